"""What every format is turned into, and how a message points at a part of it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from shared.errors import InvalidInput
from shared.fields import normalized

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_RULED_LINE = re.compile(r"[-–—=_*•:;,|`\s]*")


class Unreadable(InvalidInput):
    def __init__(self, problem: str, row: int | None = None) -> None:
        super().__init__("file" if row is None else f"row {row}", problem)


@dataclass(frozen=True)
class Row:
    number: int
    cells: Sequence[str]
    # By column, why a workbook's cell cannot be used. It matters only in a column that is read.
    faults: Mapping[int, str] = field(default_factory=dict)

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    def read(self, column: int | None) -> str:
        if column is None or column >= len(self.cells):
            return ""
        if column in self.faults:
            raise Unreadable(self.faults[column], self.number)
        return self.cells[column]


def tidy(cell: str, row: int) -> str:
    try:
        lines = normalized(_INVISIBLE.sub("", cell)).splitlines()
    except ValueError as error:
        raise Unreadable(f"{error}.", row) from None
    return "\n".join(lines).replace("\xa0", " ").replace("\u202f", " ").strip()


def with_content(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if not _RULED_LINE.fullmatch("".join(row.cells))]


def quoted(text: str) -> str:
    words = " ".join(text.split())
    return f'"{words}"' if len(words) <= 40 else f'"{words[:39]}…"'


def left_out(row: Row, reason: str) -> str:
    return f"Row {row.number} ({quoted(' '.join(row.cells))}) was left out: {reason}."
