"""Keyset paging. A cursor is the sort key of the last row given, made opaque."""

import base64
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import accumulate
from typing import Annotated, Generic, Protocol, Self, TypeVar
from uuid import UUID

from pydantic import Field, TypeAdapter
from pydantic_core import to_json

from shared.errors import InvalidInput
from shared.fields import Moment
from shared.models import LenientInput

Key = TypeVar("Key", bound=tuple[object, ...])
Row = TypeVar("Row")

# Lambda refuses a reply over 6 MB, and escaping can triple one.
PAGE_BYTES = 1_500_000
_LARGEST_BIGINT = 2**63 - 1


class Page(LenientInput):
    limit: Annotated[int, Field(ge=1, le=1000)] = 50
    cursor: Annotated[str, Field(max_length=500)] | None = None

    @property
    def rows_to_fetch(self) -> int:
        """One more than asked for tells whether there is a next page."""
        return self.limit + 1

    def of_large_rows(self) -> Self:
        """Bounds what is loaded when one row can be a whole card, event or round."""
        return self.model_copy(update={"limit": min(self.limit, 100)})


class Cursors(Generic[Key]):
    def __init__(self, key: TypeAdapter[Key]) -> None:
        self._key = key

    def read(self, page: Page) -> Key | None:
        if not page.cursor:
            return None
        with suppress(ValueError):
            key = self._key.validate_json(base64.urlsafe_b64decode(page.cursor + "=="))
            if all(abs(part) <= _LARGEST_BIGINT for part in key if isinstance(part, int)):
                return key
        raise InvalidInput("cursor", "is not one that this list gave out")

    def cut(
        self, page: Page, rows: list[Row], key_of: Callable[[Row], Key]
    ) -> tuple[list[Row], str | None]:
        sizes = accumulate(len(to_json(row)) for row in rows[: page.limit])
        count = max(1, sum(size <= PAGE_BYTES for size in sizes))
        if len(rows) <= count:
            return rows, None
        key = self._key.dump_json(key_of(rows[count - 1]))
        return rows[:count], base64.urlsafe_b64encode(key).decode().rstrip("=")


class Dated(Protocol):
    @property
    def id(self) -> UUID: ...
    @property
    def created_at(self) -> datetime: ...


DatedRow = TypeVar("DatedRow", bound=Dated)
Before = tuple[datetime, UUID] | None
_BY_AGE: Cursors[tuple[Moment, UUID]] = Cursors(TypeAdapter(tuple[Moment, UUID]))


def newest_first(
    page: Page, fetch: Callable[[Before, int], list[DatedRow]]
) -> tuple[list[DatedRow], str | None]:
    rows = fetch(_BY_AGE.read(page), page.rows_to_fetch)
    return _BY_AGE.cut(page, rows, lambda row: (row.created_at, row.id))
