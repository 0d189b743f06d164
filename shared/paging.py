"""Keyset paging. A cursor is the sort key of the last row given, made opaque."""

import base64
from collections.abc import Callable
from typing import Annotated, Generic, TypeVar
from uuid import UUID

from pydantic import Field, TypeAdapter

from shared.errors import InvalidInput
from shared.fields import Moment
from shared.models import LenientInput

Key = TypeVar("Key")
Row = TypeVar("Row")


class Page(LenientInput):
    limit: Annotated[int, Field(ge=1, le=1000)] = 50
    cursor: Annotated[str, Field(max_length=500)] | None = None

    @property
    def rows_to_fetch(self) -> int:
        """One more than asked for tells whether there is a next page."""
        return self.limit + 1


class Cursors(Generic[Key]):
    def __init__(self, key: TypeAdapter[Key]) -> None:
        self._key = key

    def read(self, page: Page) -> Key | None:
        if not page.cursor:
            return None
        try:
            return self._key.validate_json(base64.urlsafe_b64decode(page.cursor + "=="))
        except ValueError:
            raise InvalidInput("cursor", "is not one that this list gave out") from None

    def cut(
        self, page: Page, rows: list[Row], key_of: Callable[[Row], Key]
    ) -> tuple[list[Row], str | None]:
        if len(rows) <= page.limit:
            return rows, None
        key = self._key.dump_json(key_of(rows[page.limit - 1]))
        return rows[: page.limit], base64.urlsafe_b64encode(key).decode().rstrip("=")


NEWEST_FIRST: Cursors[tuple[Moment, UUID]] = Cursors(TypeAdapter(tuple[Moment, UUID]))
