"""What a board earns."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from shared.errors import InvalidInput

SIDE = 5
CELLS = SIDE * SIDE

# Pink 0, blue 1, yellow 2, orange 3, green 4. The first row, the first column and the stars
# each hold all five, so finishing one of them earns that bonus alone.
COLORS = (
    *(0, 1, 2, 3, 4),
    *(1, 4, 0, 2, 3),
    *(2, 0, 3, 1, 4),
    *(3, 2, 4, 0, 1),
    *(4, 3, 1, 2, 0),
)
STARS = frozenset({2, 6, 12, 19, 24})
ROWS = [frozenset(range(row * SIDE, (row + 1) * SIDE)) for row in range(SIDE)]
COLUMNS = [frozenset(range(column, CELLS, SIDE)) for column in range(SIDE)]

BonusType = Literal["four_same_color", "five_same_color", "row", "column", "five_stars"]


class Earned(NamedTuple):
    type: BonusType
    color: int | None
    points: int


def earned_bonuses(completed: Collection[int]) -> list[Earned]:
    """Depends on the board alone, never on the order in which it was filled."""
    done = frozenset(completed)
    earned = []
    for color, count in sorted(Counter(COLORS[position] for position in done).items()):
        if count >= 4:
            earned.append(Earned("four_same_color", color, 30))
        if count == 5:
            earned.append(Earned("five_same_color", color, 25))
    if any(row <= done for row in ROWS):
        earned.append(Earned("row", None, 35))
    if any(column <= done for column in COLUMNS):
        earned.append(Earned("column", None, 35))
    if done >= STARS:
        earned.append(Earned("five_stars", None, 50))
    return earned


def place_tasks(wanted: Sequence[int | None], field: str) -> list[int]:
    """Tasks without a position take the free cells in reading order."""
    taken = Counter(position for position in wanted if position is not None)
    for position, count in taken.items():
        if count > 1:
            raise InvalidInput(field, f"position {position} is given more than once")
    free = (position for position in range(CELLS) if position not in taken)
    return [next(free) if position is None else position for position in wanted]
