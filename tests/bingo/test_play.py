from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.bingo import LINK, PINK, ROW, STARS, Event, expected_score
from tests.support.people import ok, refused, round_trips


def ago(**span):
    return (datetime.now(UTC) - timedelta(**span)).isoformat()


def test_a_full_board_is_895_and_each_bonus_is_announced_once(player):
    replies = [player.complete(position) for position in range(25)]

    assert replies[-1]["total_points"] == sum(player.ledger()) == 895
    assert sum(reply["points_awarded"] for reply in replies) == 395
    assert len(replies[-1]["bonuses"]) == 13


# Cells on which a row, the stars and a colour overlap, so that most runs gain and lose bonuses.
CROWDED = sorted({*ROW, *STARS, *PINK})


@settings(max_examples=12)
@given(
    opening=st.permutations(CROWDED),
    moves=st.lists(
        st.tuples(st.sampled_from(CROWDED) | st.integers(0, 24), st.booleans(), st.booleans()),
        min_size=6,
        max_size=20,
    ),
)
def test_any_order_of_completing_and_undoing_ends_on_the_final_boards_score(
    people, host, opening, moves
):
    player, done = Event(people, host).join(), set()
    for position, completes, directly in [(cell, True, False) for cell in opening] + moves:
        done = done | {position} if completes else done - {position}
        if directly:
            ok(player.patch(position, completed=completes, photo_url=player.photo))
        else:
            reply = player.complete(position) if completes else player.undo(position)
            assert reply["total_points"] == expected_score(done)

    assert player.award()["total_points"] == sum(player.ledger()) == expected_score(done)


def test_undoing_takes_back_the_bonus_and_the_ledger_keeps_the_history(player):
    player.complete(*STARS)
    reply = player.undo(12)

    assert (reply["total_points"], player.audits()) == (80, [])
    assert (reply["task"]["completed_at"], reply["task"]["photo_url"]) == (None, None)
    assert player.ledger() == [20, 20, 20, 20, 20, 50, -20, -50]
    assert player.complete(12)["points_awarded"] == 50


def test_completing_a_completed_task_only_replaces_the_photo(player):
    first = player.complete(3)["task"]
    photo = player.new_photo()
    second = ok(player.send_completion(3, photo_url=photo, completed_at=ago(days=1)))

    assert second["task"] == {**first, "photo_url": photo}
    assert player.ledger() == [20]


def test_a_move_takes_one_round_trip_and_two_when_it_pays(player):
    assert [round_trips(player.send_completion(cell)) for cell in ROW] == [1, 1, 1, 1, 2]
    assert round_trips(player.person.post("/functions/v1/award_bingo_bonus", player.ref)) == 1
    assert round_trips(player.person.get(player.path)) == 1


def test_an_offline_phones_earlier_time_is_kept(player):
    taken = ago(hours=3)
    stored = ok(player.send_completion(0, completed_at=taken))["task"]["completed_at"]
    assert datetime.fromisoformat(stored) == datetime.fromisoformat(taken)


@pytest.mark.parametrize("claimed", ["2999-01-01T00:00:00Z", "1970-01-01T00:00:09Z", "0001-01-01"])
def test_an_impossible_time_becomes_the_servers(player, claimed):
    ok(player.patch(0, completed=True, photo_url=player.photo, completed_at=claimed))
    task = player.board()["tasks"][0]
    after_dealing = datetime.fromisoformat(task["created_at"])
    assert after_dealing <= datetime.fromisoformat(task["completed_at"]) <= datetime.now(UTC)


def test_a_photo_must_be_uploaded_and_the_players_own(event, player):
    for photo, cause in [
        (f"{player.id}/missing.jpg", "no photo has been uploaded"),
        (event.join().photo, f"under {player.id}/"),
        ("javascript:alert(1)", "must be the path"),
        (LINK, "not links"),
    ]:
        refused(player.send_completion(0, photo_url=photo), 422, "invalid_input", cause)
        assert player.patch(0, completed=True, photo_url=photo).status_code == 422
        assert player.patch(0, photo_url=photo).status_code == 422
    assert player.patch(0, completed=True).status_code == 422
    assert player.ledger() == []


def test_a_completed_task_cannot_lose_its_photo(player):
    player.complete(0)
    assert player.patch(0, photo_url=None).status_code == 422


def test_an_event_can_take_links_as_photos(people, host):
    player = Event(people, host, allow_external_photos=True).join()
    assert ok(player.send_completion(0, photo_url=LINK))["task"]["photo_url"] == LINK
    refused(player.send_completion(1, photo_url="ftp://a/b"), 422, "invalid_input", "photo_url")


def test_a_closed_event_takes_only_photos_queued_before_it_closed_and_for_an_hour(
    event, player, sql
):
    player.complete(0)
    event.close()

    refused(player.send_completion(1), 409, "event_closed")
    refused(player.send_completion(0, photo_url=player.new_photo()), 409, "event_closed")
    assert player.patch(1, completed=True, photo_url=player.photo).status_code == 409
    assert player.patch(0, photo_url=player.new_photo()).status_code == 409
    assert player.patch(0, completed=False).status_code == 409
    refused(player.person.post(f"{player.path}/tasks/0/undo"), 409, "event_closed")
    assert player.complete(0)["total_points"] == 20
    assert ok(player.send_completion(1, completed_at=ago(minutes=5)))["total_points"] == 40

    sql.run("update bingo_events set closed_at = %s where id = %s", ago(minutes=61), event.id)
    event.close()
    refused(player.send_completion(2, completed_at=ago(hours=2)), 409, "event_closed")


def test_only_the_player_plays_and_a_stranger_finds_nothing(event, player, outsider):
    move, proof = f"{player.path}/tasks/0/complete", {"photo_url": player.photo}
    refused(event.host.post(move, proof), 403, "forbidden")
    assert ok(event.host.get(player.path))["session"]["id"] == player.id
    for stranger in (outsider, event.join().person):
        refused(stranger.get(player.path), 404, "not_found")
        refused(stranger.post(move, proof), 404, "not_found")
        refused(stranger.post(f"{player.path}/tasks/0/undo"), 404, "not_found")
        refused(stranger.post(f"{player.path}/reset"), 404, "not_found")
        refused(stranger.post("/functions/v1/award_bingo_bonus", player.ref), 404, "not_found")


def test_an_award_for_the_wrong_event_is_not_found(player):
    wrong = {**player.ref, "event_id": str(uuid4())}
    refused(player.person.post("/functions/v1/award_bingo_bonus", wrong), 404, "not_found")


def test_a_resent_completion_tells_the_same_news_and_does_not_undo_an_undo(player):
    player.complete(*STARS[:4])
    first = ok(player.send_completion(24, key="last-star"))
    assert ok(player.send_completion(24, key="last-star")) == first
    assert first["points_awarded"] == 50

    player.undo(24)
    assert ok(player.send_completion(24, key="last-star"))["total_points"] == 80


def test_a_resent_reset_spares_what_was_completed_since(event, player):
    ok(event.host.post(f"{player.path}/reset", key="reset"))
    player.complete(0)
    assert ok(event.host.post(f"{player.path}/reset", key="reset"))["total_points"] == 20
