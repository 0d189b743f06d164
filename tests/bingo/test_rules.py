from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shared.bingo import rules
from shared.errors import InvalidInput
from tests.support.bingo import COLUMN, PINK, ROW, STARS, expected_score


def test_each_colour_has_five_cells():
    assert Counter(rules.COLORS) == dict.fromkeys(range(5), 5)


@pytest.mark.parametrize(
    ("done", "earned"),
    [
        ((), []),
        (ROW, [("row", None, 35)]),
        (COLUMN, [("column", None, 35)]),
        (STARS, [("five_stars", None, 50)]),
        (PINK[:3], []),
        (PINK[:4], [("four_same_color", 0, 30)]),
        (PINK, [("four_same_color", 0, 30), ("five_same_color", 0, 25)]),
        (range(10), [("row", None, 35)]),
        ((0, 6, 12, 18, 24), []),
    ],
)
def test_a_board_earns(done, earned):
    assert rules.earned_bonuses(done) == earned


def test_a_full_board_earns_395_in_bonuses():
    assert sum(bonus.points for bonus in rules.earned_bonuses(range(25))) == 395


@given(st.lists(st.booleans(), min_size=25, max_size=25))
def test_any_board_scores_as_the_contract_says(cells):
    done = [position for position, is_done in enumerate(cells) if is_done]
    bonuses = sum(bonus.points for bonus in rules.earned_bonuses(done))
    assert 20 * len(done) + bonuses == expected_score(done)


def test_tasks_without_a_position_take_the_free_cells_in_order():
    assert rules.place_tasks([None, 0, None, 2], "tasks") == [1, 0, 3, 2]


def test_two_tasks_cannot_share_a_position():
    with pytest.raises(InvalidInput, match="tasks: position 3"):
        rules.place_tasks([3, None, 3], "tasks")
