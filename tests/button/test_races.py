from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from tests.support.people import at_once, ok
from tests.support.sql import Sql
from tests.support.stack import eventually


def test_100_players_join_and_click_twice_at_once(game, sql):
    players = at_once([game.join] * 100)
    times = Random(1).sample(range(100, 5000), 100)
    round = game.round(*players).start_green()
    replies = at_once(
        [partial(round.click, player, time) for player, time in zip(players, times, strict=True)]
        * 2
    )

    ended = round.state()
    assert [reply["result"]["reaction_time"] for reply in replies] == times * 2
    assert [result["reaction_time"] for result in ended["results"]] == sorted(times)
    assert ended["winner_ids"] == [players[times.index(min(times))].id]
    assert sum(row["wins"] for row in game.leaderboard()["players"]) == 1
    sent = "select event from realtime.messages where topic = %s order by inserted_at"
    assert sql.column(sent, f"game:{game.id}") == ["round_started", "round_completed"]


def test_ten_simultaneous_starts_leave_one_round_running(game, trio):
    rounds = [game.round(*trio) for _ in range(10)]
    replies = at_once(partial(game.admin.post, f"{round.path}/start") for round in rounds)

    assert [reply.json().get("code") for reply in replies].count("round_in_progress") == 9
    assert [round.stored_status() for round in rounds].count("in_progress") == 1


def test_clicks_racing_a_stop_and_a_replay_never_land_in_the_replay(game):
    players = game.players(12)
    round = game.round(*players).start_green()

    def stop_and_replay():
        ok(game.admin.post(f"{round.path}/stop"))
        return game.admin.post(f"{round.path}/start")

    clicks = [partial(round.send_click, player, 100) for player in players[1:]] * 3
    replies = at_once([*clicks[:5], stop_and_replay, *clicks[5:]])

    assert {reply.status_code for reply in replies} <= {200, 409}
    assert round.state()["play"] == 2
    assert game.sql.rows("select from round_results where round_id = %s", round.id) == []


def test_removals_racing_the_other_clicks_do_not_hang_the_round(game):
    players = game.players(10)
    round = game.round(*players).start_green()
    replies = at_once(
        partial(game.admin.delete, player.path)
        if index % 2
        else partial(round.send_click, player, 100 + index)
        for index, player in enumerate(players)
    )

    assert [reply.status_code for reply in replies] == [200] * 10
    assert (round.stored_status(), round.state()["winner_ids"]) == ("completed", [players[0].id])


def test_clicks_that_arrive_in_time_count_although_they_wait_past_the_deadline(stack, game, sql):
    slow, fast = game.players(2)
    round = game.round(slow, fast).start_green()
    waiting = "select count(*) from pg_locks where not granted"
    with Sql(stack.db_url) as holder, ThreadPoolExecutor() as threads:
        with holder.connection.transaction():
            holder.run("select from rounds where id = %s for update", round.id)
            clicks = [threads.submit(round.click, slow, 900)]
            eventually(lambda: sql.value(waiting) == 1)
            clicks.append(threads.submit(round.click, fast, 100))
            eventually(lambda: sql.value(waiting) == 2)
            holder.run("update rounds set deadline = clock_timestamp() where id = %s", round.id)
        assert [click.result()["result"]["reaction_time"] for click in clicks] == [900, 100]
    assert round.state()["winner_ids"] == [fast.id]
