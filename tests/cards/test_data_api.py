import pytest

from tests.support.bingo import Event
from tests.support.cards import Card
from tests.support.people import changed_nothing, ok, refused


def assert_all_refused(person, card, writes):
    names = {"card": f"bingo_cards?id=eq.{card.id}", "new item": "bingo_items"}
    names["item"] = f"bingo_items?card_id=eq.{card.id}&position=eq.0"
    for method, target, body in writes:
        row = {"card_id": card.id, "content": "z", **body} if target == "new item" else body
        assert changed_nothing(person.rest(method, names[target], row)), (method, target, body)
    assert card.stored() == card.created


def test_the_owner_cannot_alter_a_finalized_card(host):
    card = Card(host, "abc*", is_finalized=True)
    assert_all_refused(
        host,
        card,
        [
            ("PATCH", "card", {"is_finalized": False}),
            ("PATCH", "card", {"header_text": "NO"}),
            ("PATCH", "card", {"grid_size": 3}),
            ("PATCH", "card", {"has_free_space": False, "free_space_position": None}),
            ("PATCH", "card", {"has_free_space": False}),
            ("PATCH", "item", {"content": "easier"}),
            ("PATCH", "item", {"position": 3}),
            ("PATCH", "item", {"card_id": Card(host, "....").id}),
            ("DELETE", "item", None),
            ("POST", "new item", {"position": 3}),
        ],
    )
    for change in ({"is_finalized": False}, {"items": []}):
        commit = {"p_card_id": card.id, "p_version": card.created["version"], "p_outcome": {}}
        reply = host.rpc("card_commit", p_operation=None, p_card=card.created | change, **commit)
        assert reply.status_code == 409


def test_the_owner_cannot_break_a_draft(host, outsider):
    assert_all_refused(
        host,
        Card(host, "ab.*"),
        [
            ("POST", "new item", {"position": 3}),
            ("POST", "new item", {"position": 0}),
            ("POST", "new item", {"position": 4}),
            ("POST", "new item", {"position": 2, "content": " "}),
            ("PATCH", "item", {"position": 3}),
            ("PATCH", "item", {"is_completed": True}),
            ("PATCH", "card", {"free_space_position": 0}),
            ("PATCH", "card", {"free_space_position": 4}),
            ("PATCH", "card", {"free_space_position": None}),
            ("PATCH", "card", {"header_text": "ABC"}),
            ("PATCH", "card", {"header_text": " "}),
            ("PATCH", "card", {"is_finalized": True}),
            ("PATCH", "card", {"user_id": outsider.id}),
        ],
    )
    assert changed_nothing(host.rest("POST", "bingo_cards", {"is_finalized": True}))


def test_the_owner_can_make_lawful_changes_directly(host):
    (card,) = ok(host.rest("POST", "bingo_cards", {"header_text": " go "}), 201)
    assert (card["header_text"], card["free_space_position"]) == ("GO", 12)
    ok(
        host.rest("POST", "bingo_items", {"card_id": card["id"], "position": 0, "content": "a"}),
        201,
    )
    assert ok(host.get(f"/api/cards/{card['id']}"))["card"]["version"] > card["version"]


def test_nobody_else_sees_or_touches_a_card(people, host, outsider):
    card = Card(host, "ab.*")
    guest = people.guest(Event(people, host).code)
    for stranger in (outsider, guest, people.nobody):
        assert_all_refused(
            stranger,
            card,
            [
                ("GET", "card", None),
                ("GET", "item", None),
                ("PATCH", "card", {"title": "Mine"}),
                ("DELETE", "card", None),
                ("DELETE", "item", None),
                ("POST", "new item", {"position": 2}),
            ],
        )
    for action in ("shuffle", "finalize", "clone", "share", "meta", "config"):
        refused(card.do(action, by=outsider), 404, "not_found")
    for method, tail in [("GET", ""), ("GET", "/stats"), ("DELETE", ""), ("DELETE", "/share")]:
        refused(outsider.send(method, card.path + tail), 404, "not_found")
    refused(guest.post("/api/cards"), 403, "forbidden", "Guests")
    assert changed_nothing(guest.rest("POST", "bingo_cards", {"title": "Mine"}))


@pytest.mark.parametrize("route", ["/api/cards/{}", "/rest/v1/bingo_cards?id=eq.{}"])
def test_a_finalized_card_can_be_deleted(host, sql, route):
    card = Card(host, "Abc*", is_finalized=True)
    assert host.delete(route.format(card.id)).is_success
    refused(host.get(card.path), 404, "not_found")
    assert sql.rows("select from bingo_items where card_id = %s", card.id) == []
