from datetime import datetime, timedelta
from random import Random

import pytest

from shared.button import rules
from tests.support.button import Game
from tests.support.people import ok, refused, round_trips


def reasons(round_state):
    return {row["participant_id"]: row["elimination_reason"] for row in round_state["results"]}


def test_a_countdown_takes_any_time_from_one_to_five_seconds():
    rng = Random(1)
    assert {rules.countdown(rng) for _ in range(60_000)} == set(range(1000, 5001))


def test_a_round_waits_then_runs_with_a_deadline_13_seconds_after_green(game, trio):
    round = game.round(*trio)
    waiting = round.created
    assert (waiting["status"], waiting["play"], waiting["started_at"]) == ("waiting", 0, None)
    refused(round.send_click(trio[0], 200), 409, "round_not_running")
    refused(game.admin.post(f"{round.path}/stop"), 409, "round_not_running")

    started = round.start()
    lasts = datetime.fromisoformat(started["deadline"]) - datetime.fromisoformat(
        started["started_at"]
    )
    assert (started["status"], started["play"]) == ("in_progress", 1)
    assert lasts == timedelta(seconds=13, milliseconds=started["countdown_duration"])


@pytest.mark.parametrize(
    ("times", "outcome", "winners", "eliminated"),
    [
        ((300, 200, 10_000), "winner", [1], [None, None, None]),
        ((0, 400, 0), "tie", [0, 2], [None, None, None]),
        ((None, 900, 10_001), "winner", [1], ["false_start", None, "no_click"]),
        ((None, None, 10**30), "no_winner", [], ["false_start", "false_start", "no_click"]),
    ],
)
def test_the_last_click_decides_the_round(game, trio, times, outcome, winners, eliminated):
    round = game.round(*trio).start_green()
    replies = [round.send_click(player, time) for player, time in zip(trio, times, strict=True)]
    ended = ok(replies[-1])["round"]

    assert [ok(reply)["round"]["status"] for reply in replies] == [
        *["in_progress"] * 2,
        "completed",
    ]
    assert [round_trips(reply) for reply in replies] == [1, 1, 1]
    assert (ended["outcome"], set(ended["winner_ids"])) == (outcome, {trio[i].id for i in winners})
    assert [reasons(ended)[player.id] for player in trio] == eliminated
    for result in ended["results"]:
        assert result["was_eliminated"] == (result["reaction_time"] is None)


def test_a_click_that_arrives_before_green_is_a_false_start_whatever_it_claims(game, trio):
    round = game.round(*trio)
    round.start()
    round.move_to(-30)
    assert round.click(trio[0], 250)["result"]["elimination_reason"] == "false_start"
    round.move_to(-0.14)
    assert round.click(trio[1], 5)["result"]["reaction_time"] == 5


def test_the_first_click_counts_also_after_the_end(game, trio):
    round = game.round(*trio[:2]).start_green()
    first = round.click(trio[0], 400)["result"]
    assert round.click(trio[0], 1)["result"] == first
    round.click(trio[1], 300)
    assert round.click(trio[0], None)["result"] == first


def test_times_stay_hidden_until_the_round_completes(game, trio):
    round = game.round(*trio).start_green()
    round.click(trio[0], 111)
    mine = round.click(trio[1], 222)["round"]

    assert [result["reaction_time"] for result in mine["results"]] == [222]
    assert round.state()["results"] == game.state()["rounds"][0]["results"] == []
    assert ok(trio[2].person.post(f"{trio[2].path}/heartbeat"))["round"]["results"] == []


def test_a_replay_deletes_the_results_may_change_the_players_and_keeps_the_tally(game, trio):
    first, second, third = trio
    round = game.round(first, second).start_green()
    round.click(first, 100)
    lineup = {"participant_ids": [second.id, third.id]}
    refused(game.admin.patch(round.path, lineup), 409, "round_in_progress")
    round.click(second, 200)
    ok(game.admin.patch(round.path, lineup))
    replay = round.start_green().state()

    assert (replay["play"], replay["results"], replay["outcome"]) == (2, [], None)
    refused(round.send_click(second, 1, play=1), 409, "stale_play")
    refused(round.send_click(first, 1), 403, "forbidden")
    round.click(second, 300)
    assert round.click(third, 400)["round"]["winner_ids"] == [second.id]
    assert [
        (row["rank"], row["participant_id"], row["wins"], row["best_time"])
        for row in game.leaderboard()["players"]
    ] == [(1, first.id, 1, 100), (2, second.id, 1, 200), (3, third.id, 0, 400)]


def test_naming_a_play_that_has_started_changes_nothing(game, trio):
    round = game.round(*trio[:2])
    start = f"{round.path}/start"
    refused(game.admin.post(start, {"play": 0}), 409, "stale_play")
    started = ok(game.admin.post(start, {"play": 1}))["round"]
    assert ok(game.admin.post(start, {"play": 1}))["round"] == started
    refused(game.admin.post(start), 409, "round_in_progress")

    ok(game.admin.post(f"{round.path}/stop"))
    assert ok(game.admin.post(start, {"play": 1}))["round"]["status"] == "completed"
    refused(game.admin.post(start, {"play": 3}), 409, "stale_play")


def test_a_key_is_used_up_by_a_start_and_not_by_a_refusal(game, trio):
    running, waiting = game.round(*trio).start_green(), game.round(*trio)
    refused(game.admin.post(f"{waiting.path}/start", key="go"), 409, "round_in_progress")
    for round in (running, waiting):
        ok(game.admin.post(f"{round.path}/stop"))
        assert ok(game.admin.post(f"{waiting.path}/start", key="go"))["round"]["play"] == 1


def test_a_stopped_round_has_no_winner_and_a_late_stop_spares_the_replay(game, trio):
    round = game.round(*trio).start_green()
    round.click(trio[0], 100)
    stopped, again = (ok(game.admin.post(f"{round.path}/stop"))["round"] for _ in range(2))

    assert (stopped["status"], stopped["outcome"], stopped["winner_ids"]) == (
        "completed",
        "cancelled",
        [],
    )
    assert again == stopped
    assert {row["best_time"] for row in game.leaderboard()["players"]} == {None}
    refused(round.send_click(trio[1], 100), 409, "round_not_running")
    round.start()
    refused(game.admin.post(f"{round.path}/stop", {"play": 1}), 409, "stale_play")


def test_a_team_round_has_the_teams_players_and_a_win_stays_with_the_team_of_the_time(game, trio):
    reds, blues = game.team(trio[0]), game.team(trio[1])
    round = game.round(team_ids=[reds, blues]).start_green()
    assert set(round.created["participant_ids"]) == {trio[0].id, trio[1].id}
    round.click(trio[0], 150)
    round.click(trio[1], 250)
    ok(game.admin.patch(trio[0].path, {"team_id": blues}))

    assert [
        (row["team_id"], row["wins"], row["best_time"]) for row in game.leaderboard()["teams"]
    ] == [
        (reds, 1, 150),
        (blues, 0, 250),
    ]


@pytest.mark.parametrize(
    "touch",
    ["read", "game", "leaderboard", "heartbeat", "click", "stop", "next start", "reconcile"],
)
def test_a_round_with_a_no_show_completes_at_its_deadline(game, trio, reconcile, touch):
    round, following = game.round(*trio[:2]).start_green(), game.round(*trio)
    round.click(trio[0], 321)
    assert round.state()["status"] == "in_progress"
    round.move_to(13.01)
    {
        "read": round.state,
        "game": game.state,
        "leaderboard": game.leaderboard,
        "heartbeat": lambda: ok(trio[2].person.post(f"{trio[2].path}/heartbeat")),
        "click": lambda: refused(round.send_click(trio[1], 1), 409, "round_not_running"),
        "stop": lambda: refused(game.admin.post(f"{round.path}/stop"), 409, "round_not_running"),
        "next start": following.start,
        "reconcile": reconcile,
    }[touch]()

    assert round.stored_status() == "completed"
    ended = round.state()
    assert reasons(ended) == {trio[0].id: None, trio[1].id: "no_click"}
    assert (ended["winner_ids"], ended["completed_at"]) == ([trio[0].id], ended["deadline"])


def test_the_sweep_steps_past_a_round_that_cannot_finish(people, host, sql, reconcile):
    games = [Game(people, host, sql) for _ in range(2)]
    broken, sound = (game.round(*game.players(2)).start_green() for game in games)
    broken.move_to(14)
    sound.move_to(14)
    sql.run(f"alter table round_results add constraint jam check (round_id <> '{broken.id}')")
    try:
        result = reconcile()
    finally:
        sql.run("alter table round_results drop constraint jam")
    assert (result["ok"], result["jobs"]["rounds"]["failed"], result["errors"]) == (False, 1, {})
    assert (broken.stored_status(), sound.stored_status()) == ("in_progress", "completed")


def test_removing_the_last_player_to_click_ends_the_round(game, trio):
    round = game.round(*trio[:2]).start_green()
    round.click(trio[0], 500)
    ok(game.admin.delete(trio[1].path))

    assert (round.stored_status(), round.state()["winner_ids"]) == ("completed", [trio[0].id])
    refused(round.send_click(trio[1], 1), 404, "not_found")
    refused(game.admin.post(f"{round.path}/start"), 409, "too_few_players")


def test_a_bad_lineup_or_click_is_refused_by_name(people, game, trio, sql):
    other = Game(people, game.admin, sql)
    rounds, first = f"{game.path}/rounds", trio[0].id
    click = f"{game.round(*trio).start_green().path}/click"
    for path, body, cause in [
        (rounds, {}, "either participant_ids or team_ids"),
        (rounds, {"participant_ids": [first, first]}, "participant_ids: a round needs two"),
        (rounds, {"participant_ids": [first, other.join().id]}, "participant_ids: names one"),
        (rounds, {"team_ids": [game.team(trio[0])]}, "team_ids: a round needs two"),
        (rounds, {"team_ids": [other.team()]}, "team_ids: names one"),
        (click, {"reaction_time": 5}, "play: is required"),
        (click, {"play": 1}, "either reaction_time or false_start"),
        (click, {"play": 1, "reaction_time": 5, "false_start": True}, "either reaction_time"),
        (click, {"play": 1, "reaction_time": -1}, "reaction_time"),
        (click, {"play": 1, "reaction_time": 1.5}, "reaction_time"),
    ]:
        refused(game.admin.post(path, body), 422, "invalid_input", cause)
    assert len(ok(game.admin.get(rounds))["rounds"]) == 1


def test_a_round_whose_winner_is_removed_has_no_winner(game, trio):
    round = game.round(*trio).start_green()
    for time, player in enumerate(trio):
        round.click(player, time)
    ok(game.admin.delete(trio[0].path))
    assert (round.state()["outcome"], round.state()["winner_ids"]) == ("no_winner", [])
