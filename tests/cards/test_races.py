from functools import partial

import pytest

from tests.support.cards import Card, picture
from tests.support.people import at_once, ok


def test_twenty_simultaneous_adds_fill_exactly_eight_places(host):
    card, contents = Card(host, "....*...."), "abcdefghijklmnopqrst"
    replies = at_once(partial(card.do, "add", {"content": content}) for content in contents)

    added = [c for c, reply in zip(contents, replies, strict=True) if reply.status_code == 201]
    assert sorted(item["content"] for item in card.stored()["items"]) == added
    assert [reply.json().get("code") for reply in replies].count("card_full") == 12


@pytest.mark.parametrize(
    "cells", ["abc*", "abcd*efgh", "abcdefg*hijklmno", "abcdefghijkl*mnopqrstuvwx"]
)
def test_racing_edits_and_a_finalize_keep_every_invariant(host, cells):
    card = Card(host, cells)
    items = f"bingo_items?card_id=eq.{card.id}"
    calls = [
        *(partial(card.do, "swap", {"position1": a, "position2": 3 - a}) for a in range(4)),
        *(partial(card.do, "config", {"has_free_space": free}) for free in (False, True)),
        *[partial(card.do, "shuffle")] * 2,
        partial(host.rest, "PATCH", f"{items}&content=eq.a", {"notes": "direct"}),
        partial(card.do, "finalize"),
    ] * 2

    for reply in at_once(calls):
        assert reply.status_code in (200, 409), reply.text
        if "card" in reply.json():
            seen = picture(reply.json()["card"])
            assert sorted(filter(str.isalpha, seen)) == sorted(cells.replace("*", ""))
            assert not (reply.json()["card"]["is_finalized"] and "." in seen)
    stored = card.stored()
    assert not (stored["is_finalized"] and "." in picture(stored))
    assert [item["notes"] for item in stored["items"] if item["content"] == "a"] == ["direct"]


def test_a_finalize_decided_before_a_removal_does_not_leave_a_hole(host, proxy, in_process):
    card = Card(host, "abc*")
    proxy.faults += [
        None,
        lambda: host.rest("DELETE", f"bingo_items?card_id=eq.{card.id}&position=eq.0"),
    ]
    reply = card.do("finalize", by=in_process(host, "cards"))

    assert ok(reply, 409)["code"] == "card_not_full"
    assert not card.stored()["is_finalized"]


def test_simultaneous_completions_announce_each_bingo_once(host):
    card = Card(host, "abcdefghi", is_finalized=True)
    replies = at_once(partial(card.do, "complete", {"position": cell}) for cell in [*range(9)] * 2)
    assert sum(len(ok(reply)["new_bingos"]) for reply in replies) == 8
