from datetime import UTC, datetime

import pytest

from tests.support.cards import Card, picture
from tests.support.people import every_row, ok, refused, round_trips


def test_an_empty_body_makes_this_years_five_by_five(host):
    card = ok(host.post("/api/cards"), 201)["card"]
    assert (card["year"], card["user_id"], card["title"]) == (datetime.now(UTC).year, host.id, None)
    assert (card["grid_size"], card["header_text"], card["free_space_position"]) == (5, "BINGO", 12)


def test_the_title_and_category_change_also_when_finalized(host):
    card = Card(host, "abc*", is_finalized=True, title="Old", category="Travel")
    renamed = ok(card.do("meta", {"title": " <b>New</b> "}))["card"]
    assert (renamed["title"], renamed["category"]) == ("<b>New</b>", "Travel")
    assert ok(card.do("meta", {"category": ""}))["card"]["category"] is None


def test_a_clone_inherits_the_year_and_category_but_no_notes(host):
    card = Card(host, "abc*", is_finalized=True, year=2020, category="Travel")
    ok(card.do("complete", {"position": 0, "notes": "Private"}))
    reply = ok(card.do("clone"), 201)
    assert (reply["card"]["year"], reply["card"]["category"]) == (2020, "Travel")
    assert (reply["message"], {item["notes"] for item in reply["card"]["items"]}) == (None, {None})


def test_notes_are_kept_unless_they_are_sent(host):
    card = Card(host, "abc*", is_finalized=True)

    def first_item(action, **body):
        return ok(card.do(action, {"position": 0, **body}))["card"]["items"][0]

    done = first_item("complete", notes="In June")
    assert done["completed_at"]
    assert first_item("complete", notes="In July") == {**done, "notes": "In July"}
    undone = first_item("uncomplete")
    assert (undone["notes"], undone["completed_at"]) == ("In July", None)
    assert first_item("complete", notes=None)["notes"] is None


def test_stats_count_by_capacity(host):
    reply = host.get(Card(host, "AbcD*fGhI", is_finalized=True).path + "/stats")
    assert ok(reply)["stats"] == {
        "capacity": 8,
        "completed_items": 4,
        "completion_rate": 50,
        "bingos": 2,
        "max_bingos": 8,
        "lines": [[0, 3, 6], [0, 4, 8]],
    }
    assert round_trips(reply) == 1


def test_an_import_places_loose_items_around_chosen_cells_and_keeps_their_progress(host):
    done = {"is_completed": True, "notes": "Yes", "completed_at": "2024-05-01T10:00:00Z"}
    items = [{"content": "a", **done}, {"content": "b", "position": 0}, {"content": "c"}]
    body = {"grid_size": 2, "items": items, "finalize": True}
    card = ok(host.post("/api/cards/import", body), 201)["card"]

    assert (picture(card)[0], sorted(picture(card))) == ("b", ["*", "A", "b", "c"])
    assert [item for item in card["items"] if done.items() <= item.items()]


def item_at(position, **fields):
    return {"content": "a", "position": position, **fields}


@pytest.mark.parametrize(
    ("body", "status", "code", "cause"),
    [
        ({"items": [item_at(4)]}, 409, "cell_occupied", "FREE"),
        ({"items": [item_at(0), item_at(0)]}, 409, "cell_occupied", "Position 0"),
        ({"items": [item_at(None)] * 9}, 409, "card_full", "9 items"),
        ({"items": [item_at(0)], "finalize": True}, 409, "card_not_full", "8 cells"),
        ({"items": [item_at(0, is_completed=True)]}, 409, "card_not_finalized", ""),
        ({"items": [item_at(9)]}, 422, "invalid_input", "items.0.position"),
        ({"items": [item_at(0, content="x" * 501)]}, 422, "invalid_input", "items.0.content"),
        ({"items": [item_at(0, notes="x" * 2001)]}, 422, "invalid_input", "items.0.notes"),
        ({"free_space_position": 9}, 422, "invalid_input", "free_space_position"),
        ({"free_space_position": 0, "has_free_space": False}, 422, "invalid_input", "free_space"),
        ({"title": "x" * 101}, 422, "invalid_input", "title:"),
        ({"grid_size": 6}, 422, "invalid_input", "grid_size"),
        ({"year": 10**12}, 422, "invalid_input", "year"),
    ],
)
def test_a_bad_import_names_its_cause_and_stores_nothing(outsider, body, status, code, cause):
    reply = outsider.post("/api/cards/import", {"grid_size": 3, "items": [], **body})
    refused(reply, status, code, cause)
    assert outsider.rows("bingo_cards") == []


def test_a_link_shows_the_card_without_notes_until_it_is_ended(host, people, sql):
    card = Card(host, "abc*", is_finalized=True)
    ok(card.do("complete", {"position": 0, "notes": "Private"}))
    tokens = [ok(card.do("share"))["token"] for _ in range(2)]

    for token in tokens:
        shown = people.http.get(f"/api/shared/{token}")
        assert picture(ok(shown)["card"]) == "Abc*"
        for text in (shown.text, people.nobody.rpc("card_shared", p_token=token).text):
            assert not any(secret in text for secret in ("Private", "notes", host.id))
        assert sql.rows("select from partyline.card_shares s where s::text ~ %s", token) == []

    assert ok(host.delete(f"{card.path}/share")) == {"deleted": True}
    for token in (*tokens, "guess"):
        refused(people.nobody.get(f"/api/shared/{token}"), 404, "not_found")


def test_an_account_pages_through_its_1000_cards_and_gets_no_more(people, sql):
    owner = people.account()
    sql.run("insert into bingo_cards (user_id) select %s from generate_series(1, 1000)", owner.id)
    refused(owner.post("/api/cards"), 409, "limit_reached", "1,000")

    assert len({card["id"] for card in every_row(owner, "/api/cards", "cards", 600)}) == 1000


def test_a_list_of_the_largest_cards_comes_in_pages_that_lambda_can_send(people):
    owner = people.account()
    items = [{"content": "🎉" * 500, "notes": "🎉" * 2000}] * 24
    created = [
        ok(owner.post("/api/cards/import", {"items": items}), 201)["card"] for _ in range(30)
    ]
    assert every_row(owner, "/api/cards", "cards", 50) == created[::-1]


def test_a_header_has_no_line_break(host):
    refused(host.post("/api/cards", {"header_text": "a\nb"}), 422, "invalid_input", "header_text")
