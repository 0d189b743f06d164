"""Points and positions, as spreadsheets and people write them."""

import re
from collections.abc import Sequence
from decimal import Decimal

from shared.bingo.rules import CELLS
from shared.bingo.task_lists.rows import Row, Unreadable, quoted

MOST_POINTS = 1000

_NUMBER = re.compile(
    r"['+#]?(\d{1,9}(?:[.,]\d{1,20})?(?:e[+-]?\d\d?)?)\)?"
    r" ?(?:p|pts?|pnt|points?|punt(?:en)?|pontos?)?\.?",
    re.IGNORECASE,
)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]000(?![\deE])")


def read_points(row: Row, column: int | None) -> int | None:
    return _whole_number(row, column, "points", MOST_POINTS)


def read_positions(rows: Sequence[Row], columns: dict[str, int]) -> dict[int, int | None]:
    """By row number, and counted from 0."""
    column = columns.get("position", columns.get("number"))
    given = [_whole_number(row, column, "position", CELLS) for row in rows]
    from_one = 0 not in given and (CELLS in given or "number" in columns)
    seen: dict[int, int] = {}
    for row, position in zip(rows, given, strict=True):
        if position == CELLS and not from_one:
            raise Unreadable("positions run from 0 to 24 or from 1 to 25, not 0 to 25.", row.number)
        if position is not None and seen.setdefault(position, row.number) != row.number:
            raise Unreadable(f"position {position} is also in row {seen[position]}.", row.number)
    return {
        row.number: position and position - from_one
        for row, position in zip(rows, given, strict=True)
    }


def _whole_number(row: Row, column: int | None, name: str, most: int) -> int | None:
    cell = row.read(column)
    if not cell:
        return None
    if _THOUSANDS_OR_DECIMALS.match(cell):
        problem = f"{name} {quoted(cell)} can be read in two ways. Write only digits."
        raise Unreadable(problem, row.number)
    match = _NUMBER.fullmatch(cell.replace("1 000", "1000"))
    if not match or (number := Decimal(match[1].replace(",", "."))) > most or number % 1:
        problem = f"{name} must be a whole number from 0 to {most}, not {quoted(cell)}."
        raise Unreadable(problem, row.number)
    return int(number)
