"""Takes numbering and bullets off titles, and tells a list from the chat around it."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from shared.bingo.rules import CELLS
from shared.bingo.task_lists.rows import Row, Unreadable, left_out, quoted

_TIME, _DATE = r"\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?", r"\d\d?[-/.]\d\d?(?:[-/.]\d{2,4})?"
_WHEN = rf"(?:{_TIME},? {_DATE}|{_DATE},? {_TIME})"
_SENDER = re.compile(rf"^(?:\[{_WHEN}\]|{_WHEN} -) [^:]{{1,50}}:\s+", re.IGNORECASE)
_BULLET = re.compile(
    r"(?:[-–—*+>]\s+|-(?=[^\W\d])|[•◦‣⁃·▪▫●○■□☐☑✓✔➤\uf0b7]\ufe0f?\s*)(?:\[[ xX]?\]\s+)?"
    r"|\[[ xX]?\]\s+"
)
_NUMBER = re.compile(
    r"(?:\(?(\d{1,2})(?:\.?\)|\.(?![\d.]))-?|((?:\d\d?\ufe0f?\u20e3){1,2}|🔟))\s*(?:[-–—]\s+)?"
)
# These can also begin a title, as in "3 people in hats", so a whole list must count with them.
_LOOSE_NUMBER = re.compile(r"#?(\d{1,2})[ºª°]?(?:\s*[-–—:]\s+|[-–—:.])")
_BARE_NUMBER = re.compile(r"#?(\d{1,2})[ºª°]?\s+")
_LETTER = re.compile(r"\(?([a-zA-Z])[.)]\s+")
_FEWEST_TO_COUNT = {_LOOSE_NUMBER: 2, _BARE_NUMBER: 5, _LETTER: 2}


class Item(NamedTuple):
    row: Row
    title: str
    is_marked: bool = False
    number: int | None = None


def read_items(rows: Sequence[Row], column: int) -> list[Item]:
    plain = [Item(row, _SENDER.sub("", row.read(column))) for row in rows]
    items = [_without_mark(item) for item in plain]
    for pattern, fewest in _FEWEST_TO_COUNT.items():
        counted = [
            marked if marked.number is not None else _without_count(item, pattern) or marked
            for item, marked in zip(plain, items, strict=True)
        ]
        changed = sum(new != old for new, old in zip(counted, items, strict=True))
        if changed >= fewest and _counts_up(counted):
            return counted
    return items


def titles_in_a_table(rows: Sequence[Row], column: int) -> list[Item]:
    """A lone "1. FC Köln" in a table is a title."""
    items = read_items(rows, column)
    if sum(item.is_marked for item in items) > len(items) / 2:
        return items
    return [Item(row, row.read(column)) for row in rows]


def without_chatter(items: list[Item], warnings: list[str]) -> list[Item]:
    """For a list with no header, whose caption and closing words look like any other line."""
    marked = [index for index, item in enumerate(items) if item.is_marked]
    caption = _caption_lines(items)
    kept = []
    for index, item in enumerate(items):
        if item.is_marked or not _is_chatter(items, index, marked, caption):
            kept.append(item)
        else:
            warnings.append(left_out(item.row, "it is not one of the list's items"))
    for before, item, after in zip(kept, kept[1:], kept[2:], strict=False):
        if not item.is_marked and before.number is not None and after.number == before.number + 1:
            problem = "has no number. Number it, or join it to the line above."
            raise Unreadable(f"{quoted(item.title)} {problem}", item.row.number)
    if _caption_lines(kept):
        warnings.append(f"Row {kept[0].row.number} ({quoted(kept[0].title)}) was read as a task.")
    return kept


def _is_chatter(items: Sequence[Item], index: int, marked: Sequence[int], caption: int) -> bool:
    title = items[index].title
    if re.match("#+ ", title) or (title.endswith(":") and (index == 0 or index + 1 in marked)):
        return True
    if not marked:
        return index < len(items) - CELLS == caption
    if index < marked[0]:
        return len(marked) == CELLS or (len(marked) > 1 and items[marked[0]].number == 1)
    return index > marked[-1] and len(marked) == CELLS


def _caption_lines(items: Sequence[Item]) -> int:
    """How many lines at the top stand apart from a list that has no other gap."""
    gaps = [
        index
        for index, (above, below) in enumerate(pairwise(items), 1)
        if below.row.number > above.row.number + 1 + above.title.count("\n")
    ]
    is_caption = gaps and gaps[-1] <= 3 and len(items) > 3 * gaps[-1] and not items[0].is_marked
    return gaps[-1] if is_caption else 0


def _without_mark(item: Item) -> Item:
    if bullet := _BULLET.match(item.title):
        item = Item(item.row, item.title[bullet.end() :], True)
    if mark := _NUMBER.match(item.title):
        number = int(re.sub(r"\D", "", mark[1] or mark[2])[:2] or 10)
        item = Item(item.row, item.title[mark.end() :], True, number)
    return item


def _without_count(item: Item, pattern: re.Pattern[str]) -> Item | None:
    if not (mark := pattern.match(item.title)):
        return None
    number = int(mark[1]) if mark[1].isdigit() else ord(mark[1].lower()) - ord("a") + 1
    return Item(item.row, item.title[mark.end() :], True, number)


def _counts_up(items: Sequence[Item]) -> bool:
    numbers = [item.number for item in items if item.number is not None]
    if len(numbers) <= len(items) / 2:
        return False
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    # Someone who numbers by hand skips or repeats a number now and then.
    return numbers[0] in (0, 1) and steps >= 0.8 * (len(numbers) - 1)
