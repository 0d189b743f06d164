"""An xlsx file into rows."""

import re
import warnings as python_warnings
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

# openpyxl parses with defusedxml when that is installed.
import defusedxml  # type: ignore[import-untyped]  # noqa: F401
from openpyxl import load_workbook
from openpyxl.reader.excel import ExcelReader

from shared.bingo.task_lists.effort import with_bounded_effort
from shared.bingo.task_lists.formats import SEND_INSTEAD
from shared.bingo.task_lists.headers import find_header
from shared.bingo.task_lists.rows import Row, Unreadable, quoted, tidy, with_content

MOST_BYTES = 4 * 1024 * 1024
MOST_TAGS = 100_000
MOST_PARTS, MOST_SHEETS, MOST_ROWS, MOST_COLUMNS = 300, 30, 2000, 100
LONGEST_CELL, MOST_CHARACTERS = 5000, 1_000_000

_COPY_THE_TASKS = "Copy the tasks to a new workbook."
_ESCAPE = re.compile("_x(000[9AD]|005F)_")


def read_rows(content: bytes, warnings: list[str]) -> list[Row]:
    try:
        with python_warnings.catch_warnings(action="ignore"):
            sheets = with_bounded_effort(lambda: _visible_sheets(_unpacked(content)))
    except Unreadable:
        raise
    except Exception as error:
        # A damaged file surfaces as whichever error zipfile, the XML parser or openpyxl meets.
        raise Unreadable("this workbook is damaged or incomplete. Save it again.") from error
    return _choose({name: rows for name, rows in sheets.items() if rows}, warnings)


def _unpacked(content: bytes) -> BytesIO:
    """An uncompressed copy. A zip can lie about its sizes, and openpyxl reads parts whole."""
    too_large = Unreadable(f"this workbook is too large once unpacked. {_COPY_THE_TASKS}")
    copy, tags = BytesIO(), 0
    with ZipFile(BytesIO(content)) as packed, ZipFile(copy, "w") as plain:
        parts = packed.infolist()
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > MOST_BYTES:
            raise too_large
        if "xl/workbook.xml" not in packed.namelist():
            raise Unreadable(f"this is a Word, ODS, Numbers or zip file, not xlsx. {SEND_INSTEAD}")
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("zipfile does not bound the other methods")
            with packed.open(part) as source:
                data = source.read(part.file_size)
            tags += data.count(b"<")
            if tags > MOST_TAGS:
                raise too_large
            plain.writestr(part.filename, data)
    return copy


def _visible_sheets(workbook: BytesIO) -> dict[str, list[Row]]:
    index = ExcelReader(workbook, read_only=True, keep_links=False)
    index.read_manifest()
    index.read_workbook()
    parts = [part.target for _, part in index.parser.find_sheets()]
    # Sheets that share a part would multiply the work that its size allows.
    if len(set(parts)) < len(parts) or len(parts) > MOST_SHEETS:
        raise Unreadable(f"this workbook has too many sheets. {_COPY_THE_TASKS}")
    results, formulas = (
        load_workbook(workbook, read_only=True, data_only=data_only, keep_links=False).worksheets
        for data_only in (True, False)
    )
    return {
        sheet.title: _rows(sheet, as_typed)
        for sheet, as_typed in zip(results, formulas, strict=True)
        if sheet.sheet_state == "visible"
    }


def _rows(sheet: Any, as_typed: Any) -> list[Row]:
    # The size that a sheet states is often wrong, either way.
    sheet.reset_dimensions()
    as_typed.reset_dimensions()
    rows, characters = [], 0
    for number, (cells, typed) in enumerate(zip(sheet.rows, as_typed.rows, strict=True), 1):
        if number > MOST_ROWS or len(cells) > MOST_COLUMNS:
            size = f"{MOST_ROWS:,} rows or {MOST_COLUMNS} columns"
            raise Unreadable(
                f"sheet {quoted(sheet.title)} is too large: over {size}. {_COPY_THE_TASKS}"
            )
        texts, faults = [""] * MOST_COLUMNS, {}
        for column, (cell, source) in enumerate(zip(cells, typed, strict=True)):
            if source.value is None:
                continue
            texts[column] = _as_text(cell.value, number)
            if fault := _fault(cell):
                texts[column] = texts[column] or "="
                faults[column] = f"cell {source.coordinate} {fault}"
        # One stored text can fill any number of cells.
        characters += sum(map(len, texts))
        if characters > MOST_CHARACTERS:
            raise Unreadable(f"sheet {quoted(sheet.title)} holds too much text. {_COPY_THE_TASKS}")
        if any(texts):
            rows.append(Row(number, texts, faults))
    return [row for row in rows if row.faults or with_content([row])]


def _as_text(value: object, row: int) -> str:
    if isinstance(value, float):
        # As many digits as Excel keeps, so that 0.1 * 3 * 100 is 30.
        return f"{value:.15g}"
    text = "" if value is None else str(value)[:LONGEST_CELL]
    return tidy(_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text), row)


def _fault(cell: Any) -> str | None:
    if cell.value is None and cell.data_type != "str":
        return "holds a formula with no saved result. Open the file in Excel and save it."
    if cell.data_type == "e":
        return f"shows the error {quoted(str(cell.value))}."
    if isinstance(cell.value, date | time | timedelta):
        return "was turned into a date or time. Format it as text and type it again."
    if isinstance(cell.value, bool):
        return "was turned into TRUE or FALSE. Format it as text and type it again."
    return None


def _choose(sheets: dict[str, list[Row]], warnings: list[str]) -> list[Row]:
    if len(sheets) <= 1:
        return next(iter(sheets.values()), [])
    lists = [name for name, rows in sheets.items() if find_header(rows)]
    if len(lists) != 1:
        names = ", ".join(map(quoted, lists or sheets))
        raise Unreadable(f"the tasks could be on any of the sheets {names}. Keep only one.")
    warnings.append(f"Only the sheet {quoted(lists[0])} was read: the others have no header.")
    return sheets[lists[0]]
