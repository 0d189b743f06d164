"""The spec's acceptance criteria (AC) and test cases (TC), through the whole stack."""

from datetime import datetime
from uuid import uuid4

from tests.support.bingo import COLUMN, PINK, ROW, STARS
from tests.support.people import ok, refused
from tests.support.stack import eventually


def test_ac1_tc1_initializing_an_empty_session_makes_25_titled_cells(people):
    ref = {"event_id": str(uuid4()), "session_id": str(uuid4())}
    reply = ok(people.server.post("/functions/v1/initialize_bingo", ref))

    stored = people.server.rows(f"bingo_tasks?session_id=eq.{ref['session_id']}&order=position")
    assert (reply["success"], reply["created"]) == (True, 25)
    assert [task["position"] for task in stored] == list(range(25))
    assert len({task["title"] for task in stored}) == 25
    assert [task["id"] for task in reply["tasks"]] == [task["id"] for task in stored]


def test_ac2_tc2_a_patch_with_a_photo_fills_the_time_and_counts(player):
    task = player.person.rows(f"bingo_tasks?session_id=eq.{player.id}&order=position")[7]
    changes = {"completed": True, "photo_url": player.photo}
    (row,) = ok(player.person.rest("PATCH", f"bingo_tasks?id=eq.{task['id']}", changes))

    assert datetime.fromisoformat(row["completed_at"]).tzinfo is not None
    assert player.board()["breakdown"] == {"base": 20, "bonus": 0, "adjustments": 0}


def test_ac3_the_fifth_star_pays_50_with_no_other_call(player):
    player.mark(*STARS)

    assert eventually(player.audits) == [("five_stars", 50)]
    assert player.board()["session"]["points_balance"] == 150


def test_ac4_only_the_first_row_and_the_first_column_pay(player):
    player.mark(*range(10), 10, 15, 20, 11, 16, 21)
    player.award()

    assert sorted(audit for audit in player.audits() if "color" not in audit[0]) == [
        ("column", 35),
        ("row", 35),
    ]


def test_ac5_tasks_carry_the_fixed_colours_and_stars(player):
    board = player.board()

    assert "".join(str(task["color"]) for task in board["tasks"]) == "0123414023203143240143120"
    assert tuple(task["position"] for task in board["tasks"] if task["is_star"]) == STARS
    assert (board["color_map"]["0"], board["color_map"]["4"]) == ("#ec4899", "#34d399")


def test_ac6_the_organizer_seeds_and_resets_and_a_player_cannot(event, player):
    player.complete(*STARS)
    refused(player.person.post(f"{player.path}/reset"), 403, "forbidden")
    refused(player.person.post("/functions/v1/initialize_bingo", player.ref), 403, "forbidden")

    assert ok(event.host.post("/functions/v1/initialize_bingo", player.ref))["created"] == 0
    assert ok(event.host.post(f"{player.path}/reset"))["total_points"] == 0
    assert player.audits() == []
    assert not any(task["completed"] or task["photo_url"] for task in player.board()["tasks"])


def test_tc3_a_row_makes_one_audit(player):
    player.mark(*ROW)
    player.award()
    assert player.audits() == [("row", 35)]


def test_tc4_a_column_makes_one_audit(player):
    player.mark(*COLUMN)
    player.award()
    assert player.audits() == [("column", 35)]


def test_tc5_four_of_a_colour_make_one_audit(player):
    player.mark(*PINK[:4])
    assert player.award()["bonuses"] == [{"type": "four_same_color", "color": 0, "points": 30}]
    assert player.audits() == [("four_same_color", 30)]


def test_tc6_the_stars_give_the_contracts_reply(player):
    player.mark(*STARS)
    stars = [{"type": "five_stars", "color": None, "points": 50}]

    assert player.award() == {
        "success": True,
        "points_awarded": 50,
        "bonuses_awarded": stars,
        "bonuses": stars,
        "total_points": 150,
        "completed_tasks": 5,
        "breakdown": {"base": 100, "bonus": 50, "adjustments": 0},
    }
    assert player.audits() == [("five_stars", 50)]


def test_tc7_awarding_again_adds_nothing(player):
    player.mark(*ROW)
    first, second = player.award(), player.award()

    assert (first["points_awarded"], second["points_awarded"]) == (35, 0)
    assert (second["bonuses_awarded"], second["total_points"]) == ([], 135)
    assert player.audits() == [("row", 35)]


def test_ac6_tc8_a_player_cannot_read_or_write_anothers_tasks(event, player):
    other = event.join()
    theirs = f"bingo_tasks?session_id=eq.{other.id}"

    assert player.person.rows(theirs) == []
    assert ok(player.person.rest("PATCH", theirs, {"photo_url": "x"})) == []
    assert {task["session_id"] for task in player.person.rows("bingo_tasks")} == {player.id}
    assert not any(task["photo_url"] for task in other.board()["tasks"])
