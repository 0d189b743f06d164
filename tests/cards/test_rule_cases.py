"""Every rule at every size, on the rules alone and then through the API."""

import json
from collections import defaultdict
from pathlib import Path
from random import Random

import pytest
from pydantic import ValidationError

from shared.cards import models
from shared.cards.rules import editing, making, playing
from shared.errors import ApiError
from tests.support.cards import Card, import_body, picture
from tests.support.people import round_trips

CASES = json.loads(Path(__file__).with_name("rule_cases.json").read_text("utf-8"))["cases"]
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])


def by_the_rules(card, action, given, rng):
    notes = models.ItemNotes()
    rules = {
        "create": lambda: making.create(models.NewCard(**given), 2026, rng),
        "clone": lambda: making.clone(card, models.NewCard(**given), rng),
        "config": lambda: editing.configure(card, models.CardConfig(**given), rng),
        "swap": lambda: editing.swap(card, models.Swap(**given), rng),
        "shuffle": lambda: editing.shuffle(card, rng),
        "add": lambda: editing.add_item(card, models.NewItem(**given), rng),
        "edit": lambda: editing.edit_item(card, **given),
        "remove": lambda: editing.remove_item(card, **given),
        "finalize": lambda: editing.finalize(card),
        "complete": lambda: playing.mark(card, given["position"], True, notes),
        "uncomplete": lambda: playing.mark(card, given["position"], False, notes),
    }
    try:
        after = rules[action]()
    except ApiError as error:
        return {"code": error.code, "message": error.message}
    except ValidationError:
        return {"code": "invalid_input"}
    return {
        "card": after.model_dump(),
        "stats": playing.stats(after).model_dump(),
        "new_bingos": card and playing.new_bingos(card, after),
        "truncated_count": card and len(card.items) - len(after.items),
    }


def check(case, reply):
    """Returns where each symbol that is placed at random ended up."""
    expected = dict(case["expect"])
    reach = expected.pop("reach", {})
    if "card" not in reply:
        seen = {"error": reply["code"], "message": reply.get("message")}
    else:
        cells = picture(reply["card"])
        items = "".join(sorted(filter(str.isalpha, cells)))
        seen = {**reply, **reply.get("stats", {}), **reply["card"], "cells": cells, "items": items}
    assert {name: seen.get(name) for name in expected} == expected
    if not reach:
        return {}
    before = case.get("given", {}).get("cells", "")
    stayed = {cell: place for place, cell in enumerate(before) if cell not in (".", *reach)}
    placed = {cell: place for place, cell in enumerate(seen["cells"]) if cell != "."}
    assert {cell: place for cell, place in placed.items() if cell not in reach} == stayed
    assert all(placed[cell] in allowed for cell, allowed in reach.items())
    return {cell: placed[cell] for cell in reach}


@each_case
def test_the_rules_agree_and_reach_every_allowed_cell(case):
    rng, card, reached = Random(1), None, defaultdict(set)
    if "given" in case:
        card = making.import_card(models.ImportedCard(**import_body(**case["given"])), 2026, rng)
    reach = case["expect"].get("reach", {})
    for _ in range(300 if reach else 1):
        for cell, place in check(case, by_the_rules(card, case["do"], case["with"], rng)).items():
            reached[cell].add(place)
    assert {cell: sorted(places) for cell, places in reached.items()} == reach


@each_case
def test_the_api_agrees_and_stores_what_it_says_in_two_round_trips(host, case):
    card = Card(host, **case["given"]) if "given" in case else None
    reply = card.do(case["do"], case["with"]) if card else host.post("/api/cards", case["with"])

    check(case, reply.json())
    assert round_trips(reply) <= 2
    if card and reply.is_success and case["do"] != "clone":
        assert card.stored() == reply.json()["card"]
    elif card:
        assert card.stored() == card.created
