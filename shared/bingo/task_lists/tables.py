"""Rows into tasks."""

import re
from collections.abc import Sequence

from pydantic import ValidationError

from shared.bingo.models.templates import NewTask
from shared.bingo.rules import CELLS
from shared.bingo.task_lists import marks, numbers
from shared.bingo.task_lists.headers import find_header, read_columns, role_of
from shared.bingo.task_lists.rows import Row, Unreadable, left_out, quoted
from shared.bingo.task_lists.text import too_many_cells

_TOTAL = re.compile(r"(sub|grand |eind)?(total|totaal|sum|som|soma):?", re.IGNORECASE)
_ORDINAL = re.compile(r"\d{1,2}[.)]?")
_LONGEST_CAPTION = 3


def read_tasks(rows: list[Row], warnings: list[str]) -> list[NewTask]:
    if header := find_header(rows):
        columns = read_columns(header)
        rows = _under(header, rows, columns, warnings)
    else:
        columns = _only_column(rows)
    titled = [row for row in rows if row.read(columns["title"])]
    if header and len(header.filled) > 1:
        items = marks.titles_in_a_table(titled, columns["title"])
    else:
        items = marks.read_items(titled, columns["title"])
    if not header:
        items = marks.without_chatter(items, warnings)
    items = [item for item in items if item.title]
    if not items:
        raise Unreadable("holds no tasks.")
    if len(items) > CELLS:
        problem = f"the list has {len(items)} tasks, and a board takes {CELLS}. The first is"
        raise Unreadable(f"{problem} {quoted(items[0].title)}.", items[CELLS].row.number)
    if len(columns) == 1:
        warnings.extend(
            f"Row {item.row.number} has several lines, which were read as one task."
            for item in items
            if "\n" in item.title
        )
    # Unused rows count here: theirs may be the 25 which shows that positions start at 1.
    positions = numbers.read_positions(rows, columns)
    return [_task(item, positions[item.row.number], columns) for item in items]


def _only_column(rows: Sequence[Row]) -> dict[str, int]:
    """With no header there may be titles alone, or titles beside their numbers."""
    wide = [row for row in rows if len(row.filled) > 1]
    used = sorted({column for row in rows for column in row.filled})
    if len(used) <= 1:
        return {"title": used[0] if used else 0}
    counts = [row.read(used[0]).rstrip(".)") for row in rows]
    if len(used) == 2 and counts == [str(number) for number in range(1, len(rows) + 1)]:
        return {"title": used[1]}
    raise Unreadable(
        "there are several columns and no header that names them. Add a row with title, and "
        "description, points or position as needed.",
        (wide or rows)[0].number,
    )


def _under(header: Row, rows: list[Row], columns: dict[str, int], warnings: list[str]) -> list[Row]:
    """The rows that hold a task, or only a number that was written ahead for one."""
    start = rows.index(header)
    if start > _LONGEST_CAPTION:
        warnings.append(f"The {start} rows above the header in row {header.number} were left out.")
    for row in rows[:start]:
        _check_caption(row, header, columns, warnings)
    body = [row for row in rows[start + 1 :] if not _repeats(header, row)]
    for row in body:
        if row.filled[-1] >= len(header.cells):
            raise too_many_cells(row.number)
    for column in sorted({column for row in body for column in row.filled} - {*columns.values()}):
        if role_of(name := header.cells[column]) != "number":
            warnings.append(f"Column {quoted(name) if name else column + 1} was ignored.")
    kept = []
    for row in body:
        if reason := _why_not_a_task(row, columns):
            warnings.append(left_out(row, reason))
        else:
            kept.append(row)
    notes = _footer([row for row in kept if row.read(columns["title"])])
    warnings.extend(left_out(row, "it is a note under the table") for row in notes)
    return [row for row in kept if row not in notes]


def _check_caption(row: Row, header: Row, columns: dict[str, int], warnings: list[str]) -> None:
    numeric = {columns[role] for role in ("points", "position", "number") if role in columns}
    if columns["title"] in row.filled and any(
        row.cells[column].isdecimal() for column in numeric.intersection(row.filled)
    ):
        raise Unreadable(f"looks like a task, above the header in row {header.number}.", row.number)
    if len(row.filled) >= len(header.filled):
        warnings.append(left_out(row, "it is above the header"))


def _repeats(header: Row, row: Row) -> bool:
    return all(
        column < len(row.cells) and row.cells[column].casefold() == header.cells[column].casefold()
        for column in header.filled
    )


def _why_not_a_task(row: Row, columns: dict[str, int]) -> str | None:
    if _TOTAL.fullmatch(row.cells[row.filled[0]]) and len(columns) > 1:
        return "it is a total"
    if row.read(columns["title"]):
        return None
    if row.read(columns.get("description")):
        raise Unreadable("has a description but no title.", row.number)
    is_unused = len(row.filled) == 1 and _ORDINAL.fullmatch(row.cells[row.filled[0]])
    return None if is_unused and row.filled[0] != columns.get("points") else "it has no title"


def _footer(rows: list[Row]) -> list[Row]:
    """A lone cell, set apart below rows that all have more, is a note."""
    full = [row for row in rows if len(row.filled) > 1]
    rest = rows[len(full) :]
    if len(full) < 2 or not rest or rows[: len(full)] != full:
        return []
    lines = 1 + sum(cell.count("\n") for cell in full[-1].cells)
    if rest[0].number <= full[-1].number + lines:
        return []
    if len(full) < CELLS:
        problem = "stands apart and may be a note or a task. Remove it or the empty row above it."
        raise Unreadable(problem, rest[0].number)
    return rest


def _task(item: marks.Item, position: int | None, columns: dict[str, int]) -> NewTask:
    try:
        return NewTask(
            position=position,
            title=item.title,
            description=item.row.read(columns.get("description")) or None,
            points=numbers.read_points(item.row, columns.get("points")),
        )
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ").removeprefix("String ")
        problem = problem.removeprefix("Value ").replace("items after validation", "characters")
        raise Unreadable(f"the {first['loc'][0]} {problem}.", item.row.number) from None
