from uuid import uuid4

import pytest

from tests.support.bingo import LINK, Event, Player
from tests.support.people import at_once, ok, refused

INITIALIZE = "/functions/v1/initialize_bingo"


def new_ref():
    return {"event_id": str(uuid4()), "session_id": str(uuid4())}


def test_gaps_in_a_template_come_from_the_event_and_then_the_defaults(people, host):
    event = Event(people, host, tasks=[{"title": "First"}, {"title": "Second", "points": 0}])
    template = [{"position": 0, "title": "Mine", "points": 5, "icon": "ignored"}]
    wanted = {**new_ref(), "event_id": event.id, "template_tasks": template, "more": "ignored"}
    tasks = ok(people.server.post(INITIALIZE, wanted))["tasks"]

    assert [(task["title"], task["points"]) for task in tasks[:3]] == [
        ("Mine", 5),
        ("Second", 0),
        ("Recreate a famous painting", 20),
    ]


def test_initializing_never_overwrites(people, player):
    player.complete(0)
    ok(people.server.rest("DELETE", f"bingo_tasks?session_id=eq.{player.id}&position=eq.9"))
    template = [{"position": position, "title": "New"} for position in (0, 9)]
    wanted = {**player.ref, "template_tasks": template, "user_id": str(uuid4())}
    reply = ok(people.server.post("/functions/v1/initialize-bingo", wanted))

    assert (reply["created"], reply["session"]["user_id"]) == (1, player.person.id)
    assert [task["position"] for task in reply["tasks"] if task["title"] == "New"] == [9]
    assert reply["tasks"][0]["completed"]


def test_simultaneous_initializations_deal_one_board(people):
    ref = new_ref()
    replies = at_once([lambda: ok(people.server.post(INITIALIZE, ref))] * 8)
    assert sum(reply["created"] for reply in replies) == 25
    assert {len(reply["tasks"]) for reply in replies} == {25}


def test_a_server_names_the_owner_of_the_session_it_creates(people):
    owner = people.account()
    wanted = {**new_ref(), "user_id": owner.id}
    player = Player(owner, ok(people.server.post(INITIALIZE, wanted))["session"])

    assert ok(player.send_completion(0, photo_url=LINK))["total_points"] == 20
    second = {**wanted, "session_id": str(uuid4())}
    refused(people.server.post(INITIALIZE, second), 409, "already_joined")


def test_only_a_server_creates_events_and_sessions_from_ids(event, player, people, sql):
    refused(event.host.post(INITIALIZE, new_ref()), 404, "not_found")
    elsewhere = {**player.ref, "event_id": str(uuid4())}
    refused(people.server.post(INITIALIZE, elsewhere), 404, "not_found", "not part of that event")
    assert sql.rows("select from bingo_events where id = %s", elsewhere["event_id"]) == []


def test_a_server_can_post_rows_as_the_spec_does(people):
    ref = new_ref()
    colors = {"event_id": ref["event_id"], "color_map": {"0": "#111111"}}
    rows = [{**ref, "position": position, "title": f"Task {position}"} for position in range(25)]
    ok(people.server.rest("POST", "bingo_colors", colors), 201)
    assert len(ok(people.server.rest("POST", "bingo_tasks", rows), 201)) == 25

    board = ok(people.server.get(f"/api/sessions/{ref['session_id']}"))
    assert (board["tasks"][24]["title"], board["color_map"]["0"]) == ("Task 24", "#111111")
    assert board["event"]["allow_external_photos"]


def test_a_double_tap_on_join_makes_one_session(event, people):
    guest = people.guest(event.code)
    wanted = {"code": event.code, "name": "Twice"}
    replies = at_once([lambda: guest.post("/api/events/join", wanted)] * 6)

    assert sorted(reply.status_code for reply in replies) == [200] * 5 + [201]
    assert len({reply.json()["session"]["id"] for reply in replies}) == 1
    assert len(guest.rows("bingo_tasks")) == 25


def test_a_code_is_read_in_any_case_with_spaces_and_dashes(event, people):
    typed = f" {event.code[:3].lower()} - {event.code[3:]} "
    reply = people.guest(typed).post("/api/events/join", {"code": typed, "name": "Typist"})
    assert ok(reply, 201)["session"]["event_id"] == event.id


def test_names_in_any_script_are_kept(event):
    for name in ("João", "O'Brien", "Tom & Jerry", "👩‍👩‍👧", "李雷", "é" * 100, "%s; --"):
        assert event.join(f"  {name} ").board()["session"]["name"] == name


@pytest.mark.parametrize(
    ("first", "second"), [("Zoë", "ZOË"), ("Zoë", "Zoe\u0308"), ("Straße", "STRASSE")]
)
def test_a_name_is_taken_whatever_its_case_or_encoding(event, people, first, second):
    event.join(first)
    reply = people.guest(event.code).post("/api/events/join", {"code": event.code, "name": second})
    refused(reply, 409, "name_taken")


def test_a_closed_event_lets_players_back_but_no_one_new(event, player, people):
    event.close()
    wanted = {"code": event.code, "name": "Late"}
    refused(people.guest(event.code).post("/api/events/join", wanted), 409, "event_closed")
    assert ok(player.person.post("/api/events/join", wanted))["session"]["id"] == player.id
