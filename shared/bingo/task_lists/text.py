"""Text into rows. Lines are split only where something shows that they have columns."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress

from shared.bingo.task_lists.headers import find_header, role_of, roles_in
from shared.bingo.task_lists.rows import Row, Unreadable, tidy, with_content

MOST_LINES, MOST_COLUMNS = 2000, 100
_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[;,\t]*(?=\n|\Z)', re.IGNORECASE)
# A cell that a spreadsheet has put in quotes, or else a whole line.
_LINE = re.compile(r' *"((?:[^"]|"")*+)" *(?:\n|\Z)|(.*)\n?')
# Spaces before it are skipped unless they are the delimiter, when each would begin a new search.
_QUOTED_CELL = r'((?:^|{0})(?:(?!{0}) )*"(?:[^"]|"")*+") +(?={0}|$)'
_NUMBER = re.compile(r"\d+([.,]\d+)?")
# Word puts a tab after a list's number or bullet.
_TAB_AFTER_A_MARK = re.compile(r"^[ \t]*(\d+[.)]|[a-z][.)]|[^\w\s\"])\t(?=[^\t\n]+$)", re.M)


def read_rows(text: str) -> list[Row]:
    # A spreadsheet may save thousands of empty rows under a list.
    end = text.find("\n", len(text.rstrip("\n\t ;,")))
    text = text if end < 0 else text[:end]
    if text.count("\n") >= MOST_LINES:
        raise Unreadable(f"has over {MOST_LINES:,} lines, and a board takes 25 tasks.")
    declared = _DECLARED.match(text)
    if declared:
        text = text[declared.end() :]
    for delimiter in declared[1] if declared else _DELIMITERS:
        if _has_header(text, delimiter):
            return _split(text, delimiter)
    text = _TAB_AFTER_A_MARK.sub(r"\1 ", text)
    lines = with_content(_lines(text))
    is_headed = find_header(lines) is not None
    for delimiter in declared[1] if declared else _DELIMITERS:
        if _has_columns(text, delimiter, under_a_heading=is_headed):
            return _split(text, delimiter)
    return lines


def split_packed_column(rows: list[Row]) -> list[Row]:
    """An Excel that expects semicolons keeps each line of a comma-separated file in one cell."""
    if not rows or any(len(row.filled) > 1 for row in rows):
        return rows
    lines = {row.number: row.cells[row.filled[0]] for row in rows}
    text = "\n".join(lines.get(number, "") for number in range(1, max(lines) + 1))
    for delimiter in _DELIMITERS:
        if _has_header(text, delimiter):
            for row in rows:
                row.read(row.filled[0])  # Refuses a line that Excel took for a formula.
            return _split(text, delimiter)
    return rows


def _lines(text: str) -> Iterator[Row]:
    number = 1
    for line in _LINE.finditer(text):
        if cell := tidy(line[2] if line[1] is None else line[1].replace('""', '"'), number):
            yield Row(number, [cell])
        number += line[0].count("\n")


def _preview(text: str, delimiter: str) -> list[list[str]]:
    """The rows with a word in them, forgiving bad quotes."""
    with suppress(csv.Error):
        rows = csv.reader(io.StringIO(text), delimiter=delimiter)
        return [row for row in rows if any(map(str.isalnum, "".join(row)))]
    return []


def _has_header(text: str, delimiter: str) -> bool:
    rows = _preview(text, delimiter)
    # "Name, position, and a smile" is a task if the lines around it have no columns.
    is_table = sum(len(row) > 1 for row in rows) > len(rows) / 2
    return any(
        len(roles_in(row)) >= 2 and (is_table or all(map(role_of, filter(str.strip, row))))
        for row in rows
    )


def _has_columns(text: str, delimiter: str, *, under_a_heading: bool) -> bool:
    """Whether most lines are cut in a way that no sentence is."""
    rows = _preview(text, delimiter)
    cut = [row for row in rows if len(row) > 1]
    if len(cut) <= len(rows) / 2:
        return False
    if delimiter == "\t" or all(sum(bool(cell.strip()) for cell in row) == 1 for row in cut):
        return len(cut) > 1 or delimiter == "\t"
    if roles_in(cut[0]) and not _is_spaced(cut[0]) and len(cut) > 1:
        return True
    if under_a_heading and len(cut) < len(rows) and not roles_in(cut[0]):
        return False
    numeric = sum(any(_NUMBER.fullmatch(cell.strip()) for cell in row) for row in cut)
    unspaced = sum(not _is_spaced(row) for row in cut)
    return len(cut) > 1 and max(numeric, unspaced) > 0.8 * len(cut)


def _split(text: str, delimiter: str) -> list[Row]:
    header = next((row for row in _preview(text, delimiter) if len(roles_in(row)) >= 2), [])
    text = re.sub(_QUOTED_CELL.format(re.escape(delimiter)), r"\1", text, flags=re.M)
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=_is_spaced(header)
    )
    rows: list[Row] = []
    number = 1
    try:
        for cells in reader:
            # In `Jump, then smile,` the comma has pushed half a title into the next column.
            if rows and 0 < len(header) < len(cells) and _is_spaced(cells):
                raise too_many_cells(number)
            if len(cells) == 1:
                cells = _unwrapped(cells[0], delimiter, len(header))
            if any(cells[MOST_COLUMNS:]):
                raise Unreadable(f"has over {MOST_COLUMNS} columns.", number)
            if cells:
                tidied = [cell and tidy(cell, number) for cell in cells[:MOST_COLUMNS]]
                rows.append(Row(number, tidied))
            number = reader.line_num + 1
    except csv.Error:
        problem = 'a cell opens with a quotation mark (") and does not end with one.'
        raise Unreadable(problem, number) from None
    return with_content(rows)


def _is_spaced(cells: list[str]) -> bool:
    return any(cell.startswith(" ") and cell.strip() for cell in cells[1:])


def _unwrapped(cell: str, delimiter: str, width: int) -> list[str]:
    """Saving a packed column as CSV puts quotes around some of its lines."""
    inner = _preview(cell, delimiter)
    is_a_line = len(inner) == 1 and len(inner[0]) == width and not _is_spaced(inner[0])
    return inner[0] if is_a_line else [cell]


def too_many_cells(row: int) -> Unreadable:
    return Unreadable(
        "has more cells than the header. Put text that holds the separator in quotes.", row
    )
