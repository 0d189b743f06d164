from unittest.mock import ANY
from uuid import uuid4

import pytest

from tests.support.bingo import ROW
from tests.support.live import JoinRefused, listen
from tests.support.people import ok

ADJUST = """select partyline.add_points(event_id, id, delta, 'adjustment', 'test')
            from bingo_sessions join (values (%s::uuid, %s::int)) given (id, delta) using (id)"""
SHOUT = {"type": "broadcast", "event": "board_changed", "payload": {}}


def totals(messages):
    return [payload["total_points"] for _, payload in messages]


def test_a_task_is_one_message_and_its_bonus_another(stack, player):
    player.complete(*ROW[:3])
    with listen(stack, player.person, f"session:{player.id}") as channel:
        player.complete(*ROW[3:])
        heard = channel.drain()
    assert totals(heard) == [80, 100, 135]
    assert heard[-1] == (
        "board_changed",
        {
            "id": ANY,
            "session_id": player.id,
            "version": 5,
            "completed": list(ROW),
            "bonuses": [{"type": "row", "color": None, "points": 35}],
            "total_points": 135,
            "completed_tasks": 5,
            "breakdown": {"base": 100, "bonus": 35, "adjustments": 0},
        },
    )


def test_the_organizer_hears_players_join_and_score(stack, host, event):
    with listen(stack, host, f"event:{event.id}") as channel:
        player = event.join("Zoë")
        player.complete(3)
        joined, (name, scored) = channel.drain()
    assert joined == ("player_joined", {"id": ANY, "session_id": player.id, "name": "Zoë"})
    assert (name, scored["session_id"], scored["version"]) == ("score_changed", player.id, 1)
    assert scored["total_points"] == 20


def test_a_write_of_many_tasks_is_one_message_with_the_final_state(stack, host, player):
    with listen(stack, host, f"session:{player.id}") as channel:
        query = f"bingo_tasks?session_id=eq.{player.id}&position=lt.3"
        ok(player.person.rest("PATCH", query, {"completed": True, "photo_url": player.photo}))
        ((_, board),) = channel.drain()
    assert (board["completed"], board["total_points"]) == ([0, 1, 2], 60)


def test_manual_points_are_one_message_a_board_and_transaction(stack, sql, host, event, player):
    other = event.join()
    with listen(stack, host, f"event:{event.id}") as channel:
        with sql.connection.transaction():
            for session, delta in [(player, 5), (other, 7), (player, -5), (player, 5), (other, 1)]:
                sql.run(ADJUST, session.id, delta)
        with sql.connection.transaction(force_rollback=True):
            sql.run(ADJUST, player.id, 100)
        with sql.connection.transaction():
            sql.run(ADJUST, player.id, 1)
            sql.run(ADJUST, player.id, -1)
        assert totals(channel.drain()) == [5, 8, 5]


def test_a_repeat_that_changes_nothing_sends_nothing(stack, player):
    player.complete(0)
    with listen(stack, player.person, f"session:{player.id}") as channel:
        player.complete(0)
        player.award()
        assert channel.drain() == []


def test_a_broken_broadcast_does_not_fail_the_write(stack, sql, player):
    with listen(stack, player.person, f"session:{player.id}") as channel:
        with sql.connection.transaction():
            sql.run("alter function partyline.bingo_books_of rename to gone")
            sql.run(ADJUST, player.id, 9)
            sql.run("set constraints all immediate")
            sql.run("alter function partyline.gone rename to bingo_books_of")
        assert channel.drain() == []
    assert player.ledger() == [9]


@pytest.mark.parametrize("is_wide", [False, True])
def test_nobody_else_may_join(request, stack, people, outsider, event, player, is_wide):
    if is_wide:
        request.getfixturevalue("wide_policy")
    for person in (outsider, event.join().person, people.nobody):
        for topic in (f"session:{player.id}", f"event:{event.id}", f"session:{uuid4()}"):
            with pytest.raises(JoinRefused, match="Unauthorized"), listen(stack, person, topic):
                pass


@pytest.mark.usefixtures("wide_policy")
def test_a_wide_policy_does_not_let_a_member_send(stack, host, player):
    topic = f"session:{player.id}"
    with listen(stack, host, topic) as watching, listen(stack, player.person, topic) as channel:
        assert "Unauthorized" in channel.ask("broadcast", SHOUT)["response"]["reason"]
        assert watching.drain() == []


@pytest.mark.usefixtures("wide_policy")
def test_a_wide_policy_does_not_show_stored_messages(sql, outsider, player):
    player.complete(0)
    stored = "select count(*) from realtime.messages where topic = %s"
    assert sql.value(stored, f"session:{player.id}") == 1
    with sql.acting_as("authenticated", outsider.id):
        assert sql.value(stored, f"session:{player.id}") == 0


@pytest.mark.usefixtures("wide_policy")
@pytest.mark.parametrize("name", ["chat", "session:", "session:" + "-" * 36, "event:{}:chat"])
def test_a_projects_own_topics_are_left_alone(stack, people, outsider, name):
    topic = name.format(uuid4())
    with (
        listen(stack, people.nobody, topic) as hearing,
        listen(stack, outsider, topic, broadcast={"ack": True}) as channel,
    ):
        assert channel.ask("broadcast", SHOUT)["status"] == "ok"
        assert hearing.drain() == [("board_changed", {})]
        assert channel.drain() == []
