"""What a player can do round our routes. Lite grants all, so only RLS and triggers hold."""

from uuid import uuid4

import pytest

from tests.support.bingo import STARS, jpeg, upload
from tests.support.people import changed_nothing, ok

TABLES = ("bingo_tasks", "bingo_bonus_audits", "bingo_points")


@pytest.fixture(params=[False, True], ids=["plain", "after set_session_context"])
def rivals(request, event):
    mine, theirs = event.join(), event.join()
    theirs.complete(*STARS)
    if request.param:
        assert mine.person.rpc("set_session_context", session_id=theirs.id).is_success
    return mine, theirs


def test_a_player_sees_nothing_of_anothers_board(rivals, people, outsider):
    mine, theirs = rivals
    for table in TABLES:
        query = f"{table}?session_id=eq.{theirs.id}"
        assert theirs.person.rows(query)
        assert mine.person.rows(query) == outsider.rows(query) == []
        assert changed_nothing(people.nobody.rest("GET", query))
    assert [session["id"] for session in mine.person.rows("bingo_sessions")] == [mine.id]
    for function in ("bingo_board", "bingo_books"):
        assert mine.person.rpc(function, p_session_id=theirs.id).status_code == 404


def test_a_player_cannot_write_anything_but_their_own_completions(rivals):
    mine, theirs = rivals
    mine.complete(0)
    before = mine.board(), theirs.board(), mine.ledger()
    own_task = f"bingo_tasks?session_id=eq.{mine.id}&position=eq.0"
    own_session, own_event = f"bingo_sessions?id=eq.{mine.id}", f"id=eq.{mine.event_id}"
    elsewhere = {"event_id": str(uuid4()), "session_id": str(uuid4())}
    for method, query, body in [
        ("PATCH", own_task, {"points": 1000}),
        ("PATCH", own_task, {"title": "Easy"}),
        ("PATCH", own_task, {"position": 1}),
        ("PATCH", own_task, {"session_id": theirs.id}),
        ("PATCH", own_task, {"event_id": elsewhere["event_id"]}),
        ("DELETE", own_task, None),
        ("POST", "bingo_tasks", {**elsewhere, "position": 0, "title": "Mine"}),
        ("PATCH", f"bingo_tasks?session_id=eq.{theirs.id}", {"completed": False}),
        ("POST", "bingo_bonus_audits", {**mine.ref, "type": "row", "points_awarded": 35}),
        ("DELETE", f"bingo_bonus_audits?session_id=eq.{theirs.id}", None),
        ("POST", "bingo_points", {"session_id": mine.id, "delta": 99, "kind": "bonus"}),
        ("PATCH", f"bingo_points?session_id=eq.{mine.id}", {"delta": 99}),
        ("DELETE", f"bingo_points?session_id=eq.{mine.id}", None),
        ("PATCH", own_session, {"points_balance": 999}),
        ("DELETE", own_session, None),
        ("PATCH", f"bingo_sessions?id=eq.{theirs.id}", {"user_id": mine.person.id}),
        ("POST", "bingo_sessions", {"event_id": mine.event_id, "user_id": str(uuid4())}),
        ("PATCH", f"bingo_events?{own_event}", {"allow_external_photos": True}),
        ("PATCH", f"bingo_colors?event_{own_event}", {"color_map": {}}),
        ("POST", "bingo_colors", {"event_id": elsewhere["event_id"], "color_map": {}}),
    ]:
        assert changed_nothing(mine.person.rest(method, query, body)), (method, query, body)
    assert (mine.board(), theirs.board(), mine.ledger()) == before


def test_neither_player_nor_organizer_can_call_what_pays(rivals, event):
    mine, _ = rivals
    mine.complete(0)
    bonuses = [{"type": "row", "color": None, "points": 35}]
    settlement = {"session_id": mine.id, "version": 1, "bonuses": bonuses}
    for person in (mine.person, event.host):
        for function, arguments in [
            ("add_points", {**mine.ref, "delta": 100}),
            ("bingo_settle", {"p_settlement": settlement, "p_announcer": None}),
            ("bingo_settle_batch", {"p_settlements": [settlement]}),
            ("bingo_unsettled", {"p_after": None, "p_limit": 10}),
            ("prune_operations", {}),
        ]:
            assert person.rpc(function, **arguments).status_code == 403, function
        hidden = person.post(
            "/rest/v1/rpc/add_points",
            {"p_session_id": mine.id, "p_delta": 9, "p_kind": "bonus", "p_reason": ""},
            headers={"content-profile": "partyline"},
        )
        assert not hidden.is_success
    assert mine.ledger() == [20]


def test_photos_are_for_their_player_and_the_organizer(rivals, event, people, outsider):
    mine, theirs = rivals
    photo = f"/storage/v1/object/bingo-photos/{theirs.photo}"
    assert theirs.person.get(photo).content == event.host.get(photo).content == jpeg()
    for stranger in (mine.person, outsider, people.nobody):
        assert not stranger.get(photo).is_success
        assert not upload(stranger, f"{theirs.id}/planted.jpg").is_success
        listing = stranger.post("/storage/v1/object/list/bingo-photos", {"prefix": theirs.id})
        assert changed_nothing(listing)


def test_a_player_cannot_overwrite_or_delete_a_photo(player):
    photo = f"/storage/v1/object/bingo-photos/{player.photo}"
    upload(player.person, player.photo, b"again")
    upload(player.person, player.photo, b"upsert", **{"x-upsert": "true"})
    upload(player.person, player.photo, b"put", method="PUT")
    player.person.delete(photo)
    player.person.send("DELETE", "/storage/v1/object/bingo-photos", {"prefixes": [player.photo]})
    assert player.person.get(photo).content == jpeg()


def test_a_signed_upload_link_stores_one_photo_and_cannot_replace_it(people, player):
    path = f"bingo-photos/{player.id}/signed.jpg"
    sign = f"/storage/v1/object/upload/sign/{path}"
    assert not player.person.send("POST", sign, {}, headers={"x-upsert": "true"}).is_success

    link = f"{sign}?token={ok(player.person.post(sign, {}))['token']}"
    headers = {"content-type": "image/jpeg", "x-upsert": "true"}
    ok(people.nobody.send("PUT", link, content=b"first", headers=headers))
    assert not people.nobody.send("PUT", link, content=b"second", headers=headers).is_success
    assert player.person.get(f"/storage/v1/object/{path}").content == b"first"


def test_the_bucket_takes_only_pictures_of_at_most_10_mb(player):
    assert not upload(player.person, f"{player.id}/a.html", b"<p>", "text/html").is_success
    assert not upload(player.person, f"{player.id}/b.jpg", bytes(10 * 2**20 + 1)).is_success
    assert not upload(player.person, "loose.jpg").is_success
    assert upload(player.person, f"{player.id}/c.webp", b"picture", "image/webp").is_success


def test_set_session_context_tells_the_signed_out_to_sign_in(people, player):
    reply = people.nobody.rpc("set_session_context", session_id=player.id)
    assert "sign in" in ok(reply, 401)["message"]


def test_a_server_adds_points_and_cannot_rewrite_the_ledger(people, player):
    assert ok(people.server.rpc("add_points", **player.ref, delta=7)) == 7
    entries = f"bingo_points?session_id=eq.{player.id}"
    assert not people.server.rest("PATCH", entries, {"delta": 1}).is_success
    assert not people.server.rest("DELETE", entries).is_success
    assert player.board()["breakdown"] == {"base": 0, "bonus": 0, "adjustments": 7}


@pytest.mark.parametrize("name", ["Twin\u00a0", "\u200b", "<b>", "e\u0301", "", None])
def test_joining_by_rpc_keeps_to_the_rules_for_names(event, people, name):
    reply = people.guest(event.code).rpc(
        "bingo_join", p_operation=None, p_code=event.code, p_name=name
    )
    assert reply.status_code in (400, 422)
