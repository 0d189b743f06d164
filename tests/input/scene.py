"""One host's event, cards and game, and a request that succeeds for each route.

Each part is made when it is first needed, and again after a request has used it up.
"""

from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import quote
from uuid import uuid4

from infra.gateway.openapi import combined_document
from tests.support.bingo import Event
from tests.support.button import Game
from tests.support.cards import Card
from tests.support.people import Person, ok

DOCUMENT = combined_document()
# By operation id: the method, the path and the operation's part of the document.
ROUTES = {
    operation["operationId"]: (method.upper(), path, operation)
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
}
TASK = {"position": 0, "title": "Task", "description": "Any", "points": 20}

# What a route cannot do twice with the same part, and the parts that go with that one.
_USES_UP = {
    "delete_event": "event player export_id",
    "remove_player": "player",
    "update_event": "event player export_id",
    "delete_card": "draft",
    "add_item": "draft",
    "remove_item": "draft",
    "configure_card": "draft",
    "swap_cells": "draft",
    "shuffle_card": "draft",
    "delete_game": "game pair team_id waiting running",
    "update_game": "game pair team_id waiting running",
    "delete_team": "team_id",
    "remove_participant": "pair waiting running",
    "start_round": "waiting",
    "stop_round": "running",
    "click_button": "running",
}


class Request(NamedTuple):
    person: Person
    method: str
    path: str
    parameters: dict[str, Any]
    body: dict[str, Any] | None
    headers: dict[str, str]

    def send(self, content=None, query=None, key=None, **parameters):
        """With other bytes for a body, or other values in the path."""
        values = {name: quote(str(each)) for name, each in (self.parameters | parameters).items()}
        body = {"body": self.body} if content is None else {"content": content}
        headers = {"content-type": "application/json", **self.headers}
        path = self.path.format(**values)
        return self.person.send(self.method, path, key=key, headers=headers, params=query, **body)


class Scene:
    def __init__(self, people, sql):
        self.people, self.sql, self.host = people, sql, people.account()

    def forget(self, parts):
        for part in parts.split():
            vars(self).pop(part, None)

    def after_success(self, route):
        self.forget(_USES_UP.get(route, ""))

    @cached_property
    def event(self):
        return Event(self.people, self.host)

    @cached_property
    def player(self):
        return self.event.join()

    @cached_property
    def export_id(self):
        return ok(self.host.post(f"{self.event.path}/exports"), 201)["export"]["id"]

    @cached_property
    def draft(self):
        return Card(self.host, "abc.*....")

    @cached_property
    def full_card(self):
        return Card(self.host, "abcd*efgh", is_finalized=True)

    @cached_property
    def share_token(self):
        return ok(self.host.post(f"{self.full_card.path}/share"))["token"]

    @cached_property
    def game(self):
        return Game(self.people, self.host, self.sql)

    @cached_property
    def pair(self):
        return self.game.players(2)

    @cached_property
    def team_id(self):
        return self.game.team()

    @cached_property
    def waiting(self):
        return self.game.round(*self.pair)

    @cached_property
    def running(self):
        self.end_rounds()
        return self.game.round(*self.pair).start_green()

    def end_rounds(self):
        overdue = "update rounds set deadline = now() where game_id = %s and status = 'in_progress'"
        self.sql.run(overdue, self.game.id)
        self.forget("running")

    def request(self, route):
        method, path, operation = ROUTES[route]
        if route == "reject_photo":
            ok(self.player.send_completion(0, photo_url=self.player.new_photo()))
        elif route == "start_round":
            self.end_rounds()
        parameters = {
            each["name"]: self._parameter(route, each["name"])
            for each in operation.get("parameters", [])
            if each["in"] == "path"
        }
        is_webhook = route == "bingo_task_changed"
        headers = {"x-webhook-secret": self.people.stack.webhook_secret} if is_webhook else {}
        body = self._body(route) if "requestBody" in operation else None
        return Request(self._caller(route), method, path, parameters, body, headers)

    def _caller(self, route):
        match route:
            case "complete_task" | "undo_task":
                return self.player.person
            case "click_button" | "send_heartbeat":
                return self.pair[0].person
            case "join_event" | "join_game":
                return self.people.guest(self.event.code)
            case "admit_guest" | "get_shared_card" | "bingo_task_changed":
                return self.people.nobody
        return self.host

    def _parameter(self, route, name):
        match name, route:
            case "card_id", "finalize_card" | "complete_item" | "uncomplete_item":
                return self.full_card.id
            case "card_id", _:
                return self.draft.id
            case "token", "get_shared_card":
                return self.share_token
            case "token", _:
                return self.game.token
            case "round_id", "click_button" | "stop_round":
                return self.running.id
            case "round_id", _:
                return self.waiting.id
            case "event_id", _:
                return self.player.event_id
            case "session_id", _:
                return self.player.id
            case "participant_id", _:
                return self.pair[0].id
            case "position", _:
                return 0
        return getattr(self, name)

    def _body(self, route):
        match route.removesuffix("_hyphenated"):
            case "award_bingo_bonus":
                return self.player.ref
            case "initialize_bingo":
                return {**self.player.ref, "template_tasks": [TASK]}
            case "bingo_task_changed":
                return {"type": "UPDATE", "table": "bingo_tasks", "record": self.player.ref}
            case "admit_guest":
                return {"code": self.event.code}
            case "join_event":
                return {"code": self.event.code, "name": uuid4().hex}
            case "join_game":
                return {"name": uuid4().hex}
            case "create_event":
                return {"name": "Party", "tasks": [TASK]}
            case "replace_template":
                return {"tasks": [TASK]}
            case "complete_task":
                return {"photo_url": self.player.new_photo()}
            case "adjust_points":
                return {"delta": 5, "reason": "Style"}
            case "import_card":
                return {"items": [{"content": "Swim"}]}
            case "add_item" | "edit_item":
                return {"content": "Swim"}
            case "swap_cells":
                return {"position1": 0, "position2": 1}
            case "create_team":
                return {"name": uuid4().hex, "color": "#FF0000"}
            case "set_participant_team":
                return {"team_id": self.team_id}
            case "create_round" | "set_round_players":
                return {"participant_ids": [player.id for player in self.pair]}
            case "click_button":
                return {"play": 1, "reaction_time": 250}
        return {}
