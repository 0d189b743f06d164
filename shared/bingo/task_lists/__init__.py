"""Reads the tasks in an organizer's file. What is ambiguous is refused, with its row."""

from typing import NamedTuple

from shared.bingo.models.templates import NewTask
from shared.bingo.task_lists import formats, tables, text


class Reading(NamedTuple):
    tasks: list[NewTask]
    warnings: list[str]


def read_task_list(content: bytes) -> Reading:
    warnings: list[str] = []
    if formats.is_zip(content):
        # Only a workbook pays for loading openpyxl.
        from shared.bingo.task_lists import workbooks

        rows = workbooks.read_rows(content, warnings)
    else:
        rows = text.read_rows(formats.decode(content))
    return Reading(tables.read_tasks(text.split_packed_column(rows), warnings), warnings)
