from functools import partial

import pytest

from tests.support.bingo import STARS, expected_score
from tests.support.people import at_once, ok
from tests.support.stack import eventually

AWARD = "/functions/v1/award_bingo_bonus"


@pytest.mark.usefixtures("no_webhooks")
def test_thirty_simultaneous_awards_pay_and_announce_once(player):
    player.mark(*STARS)
    replies = at_once([player.award] * 30)

    assert sorted(reply["points_awarded"] for reply in replies) == [0] * 29 + [50]
    assert {reply["total_points"] for reply in replies} == {150}
    assert player.ledger() == [20] * 5 + [50]


def test_a_whole_board_tapped_twice_at_once_is_895(player):
    assert player.photo
    replies = at_once(partial(player.complete, position) for position in [*range(25)] * 2)

    assert sum(reply["points_awarded"] for reply in replies) == 395
    assert player.board()["total_points"] == 895
    assert len(player.ledger()) == 25 + 13


@pytest.mark.parametrize("attempt", range(4))
def test_awards_patches_a_webhook_and_a_reset_race_to_the_right_books(
    people, event, player, attempt
):
    player.mark(*range(0, 25, attempt + 1))
    done = {"completed": True, "photo_url": player.photo}
    several = f"bingo_tasks?session_id=eq.{player.id}&position=lt.15"
    hint = {"type": "UPDATE", "table": "bingo_tasks", "record": {"session_id": player.id}}
    secret = {"x-webhook-secret": people.stack.webhook_secret}
    calls = [
        *[partial(player.person.post, AWARD, player.ref)] * 30,
        *(partial(player.patch, position, **done) for position in range(25)),
        *(partial(player.patch, position, completed=False) for position in (1, 12)),
        partial(player.person.rest, "PATCH", several, done),
        partial(people.nobody.post, "/webhooks/bingo_tasks", hint, headers=secret),
    ]
    calls.insert(attempt * 18, partial(event.host.post, f"{player.path}/reset"))
    for reply in at_once(calls):
        ok(reply)

    def books_match_the_board():
        board = player.board()
        completed = [task["position"] for task in board["tasks"] if task["completed"]]
        return board["total_points"] == expected_score(completed) and board

    board = eventually(books_match_the_board)
    assert board["total_points"] == sum(player.ledger())
    assert board["breakdown"]["adjustments"] == 0
    assert len({(bonus["type"], bonus["color"]) for bonus in board["bonuses"]}) == len(
        player.audits()
    )
