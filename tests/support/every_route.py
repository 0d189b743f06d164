"""One evening that calls every route once, and deletes what it made."""

from uuid import uuid4

from infra.manifest import read_manifest
from infra.paths import ROOT
from tests.support.bingo import ROW, Event
from tests.support.button import Game
from tests.support.cards import Card, import_body
from tests.support.people import ok
from tests.support.stack import eventually

RECONCILE = "idle reconcile"


def functions():
    return read_manifest(ROOT / "serverless.yml").functions


def route_keys():
    return {route.key for function in functions().values() for route in function.routes}


def every_route(people, host, sql):
    """Yields (route key, response). Nothing runs in the background between two of them."""
    yield from _bingo(people, host)
    yield from _cards(people, host)
    yield from _button(people, host, sql)


def idle_reconcile(people):
    """The second of two sweeps, for which the first has left nothing."""
    for _ in range(2):
        response = people.server.post("/_local/invoke/reconcile")
        assert ok(response)["ok"], response.text
    return RECONCILE, response


class _Calls:
    """Fills in a route's path from the names that it has been given."""

    def __init__(self, **names):
        self.names = names

    def __call__(self, person, key, body=None, headers=None, **names):
        method, path = key.format(**self.names, **names).split()
        response = person.send(method, path, body, key=str(uuid4()), headers=headers)
        assert response.is_success, f"{key}: {response.status_code} {response.text}"
        return key, response


def _bingo(people, host):
    event = Event(people, host)
    player = event.join()
    phone, call = player.person, _Calls(event_id=event.id, session_id=player.id)
    task, proof = "/api/sessions/{session_id}/tasks/{position}", {"photo_url": player.photo}
    tasks = [{"position": cell, "title": f"Task {cell}"} for cell in range(25)]

    yield (created := call(host, "POST /api/events", {"name": "Another party"}))
    yield call(host, "GET /api/events")
    ok(host.delete(f"/api/events/{created[1].json()['event']['id']}"))
    yield call(host, "GET /api/events/{event_id}")
    yield call(host, "PATCH /api/events/{event_id}", {"name": "Renamed"})
    yield call(host, "PUT /api/events/{event_id}/template", {"tasks": tasks})
    yield (admitted := call(people.nobody, "POST /api/guests", {"code": event.code}))
    latecomer = people.with_token(admitted[1].json()["access_token"])
    yield call(latecomer, "POST /api/events/join", {"code": event.code, "name": "Late"})
    yield call(host, "POST /functions/v1/initialize_bingo", player.ref)
    yield call(host, "POST /functions/v1/initialize-bingo", player.ref)

    player.complete(*ROW[:-1])
    yield call(phone, f"POST {task}/complete", proof, position=ROW[-1])
    yield call(phone, f"POST {task}/undo", position=ROW[-1])
    player.mark(ROW[-1])
    yield call(phone, "POST /functions/v1/award_bingo_bonus", player.ref)
    yield call(phone, "POST /functions/v1/award-bingo-bonus", player.ref)
    player.mark(5)
    change = {"type": "UPDATE", "table": "bingo_tasks", "record": player.ref}
    secret = {"x-webhook-secret": people.stack.webhook_secret}
    yield call(people.nobody, "POST /webhooks/bingo_tasks", change, secret)
    yield call(phone, "GET /api/sessions/{session_id}")
    yield call(phone, "GET /api/events/{event_id}/leaderboard")
    yield call(host, "GET /api/events/{event_id}/feed")
    yield call(host, "GET /api/events/{event_id}/scores.csv")

    started = call(host, "POST /api/events/{event_id}/exports")
    export_id = started[1].json()["export"]["id"]
    eventually(lambda: ok(host.get(f"/api/exports/{export_id}"))["export"]["status"] == "ready")
    yield started
    yield call(host, "GET /api/exports/{export_id}", export_id=export_id)

    yield call(host, f"POST {task}/reject", {"reason": "Blurred"}, position=ROW[0])
    yield call(host, "POST /api/sessions/{session_id}/points", {"delta": 5, "reason": "Style"})
    yield call(host, "POST /api/sessions/{session_id}/invite")
    yield call(host, "POST /api/sessions/{session_id}/reset")
    yield call(host, "DELETE /api/sessions/{session_id}")
    yield call(host, "DELETE /api/events/{event_id}")


def _cards(people, owner):
    card = Card(owner, "abcd*efg.")
    call, path = _Calls(card_id=card.id), "/api/cards/{card_id}"
    item = path + "/items/{position}"

    others = [
        call(owner, "POST /api/cards", {"title": "Empty"}),
        call(owner, "POST /api/cards/import", import_body("abcd*efgh", title="Imported")),
        call(owner, f"POST {path}/clone", {"title": "Copy"}),
    ]
    yield from others
    yield call(owner, "GET /api/cards")
    for _, response in others:
        ok(owner.delete(f"/api/cards/{response.json()['card']['id']}"))
    yield call(owner, f"PUT {path}/meta", {"title": "Goals"})
    yield call(owner, f"PUT {path}/config", {"header_text": "YES"})
    yield call(owner, f"DELETE {item}", position=0)
    yield call(owner, f"POST {path}/items", {"content": "Swim", "position": 0})
    ok(card.do("add", {"content": "Run"}), 201)
    yield call(owner, f"PUT {item}", {"content": "Dive"}, position=0)
    yield call(owner, f"POST {path}/swap", {"position1": 0, "position2": 1})
    yield call(owner, f"POST {path}/shuffle")
    yield call(owner, f"POST {path}/finalize")
    yield call(owner, f"PUT {item}/complete", {"notes": "Done"}, position=0)
    yield call(owner, f"PUT {item}/uncomplete", {}, position=0)
    yield call(owner, f"GET {path}")
    yield call(owner, f"GET {path}/stats")
    yield (shared := call(owner, f"POST {path}/share"))
    yield call(people.nobody, "GET /api/shared/{token}", token=shared[1].json()["token"])
    yield call(owner, f"DELETE {path}/share")
    yield call(owner, f"DELETE {path}")


def _button(people, admin, sql):
    game = Game(people, admin, sql)
    player, slow = game.players(2)
    played = game.round(player, slow)
    call = _Calls(token=game.token, participant_id=player.id, round_id=played.id)
    path, seat = "/api/games/{token}", "/api/participants/{participant_id}"
    lineup = {"participant_ids": [player.id, slow.id]}

    yield (created := call(admin, "POST /api/games"))
    yield call(admin, "GET /api/games")
    ok(admin.delete(f"/api/games/{created[1].json()['game']['token']}"))
    yield call(people.guest(game.token), f"POST {path}/join", {"name": "Late"})
    yield call(admin, f"PATCH {path}", {"is_open": False})
    yield (formed := call(admin, f"POST {path}/teams", {"name": "Red", "color": "#FF0000"}))
    team_id = formed[1].json()["team"]["id"]
    yield call(admin, "PATCH /api/teams/{team_id}", {"name": "Crimson"}, team_id=team_id)
    yield call(admin, f"PATCH {seat}", {"team_id": team_id})
    yield call(player.person, f"POST {seat}/heartbeat")

    yield call(admin, f"POST {path}/rounds", lineup)
    yield call(admin, "PATCH /api/rounds/{round_id}", lineup)
    yield call(admin, "POST /api/rounds/{round_id}/start", {})
    played.move_to(1, time_left=60)
    click = {"play": 1, "reaction_time": 250}
    yield call(player.person, "POST /api/rounds/{round_id}/click", click)
    yield call(admin, "POST /api/rounds/{round_id}/stop", {})
    yield call(player.person, "GET /api/rounds/{round_id}")
    yield call(player.person, f"GET {path}/rounds")
    yield call(player.person, f"GET {path}")
    yield call(player.person, f"GET {path}/leaderboard")

    yield call(admin, f"POST {seat}/invite")
    yield call(admin, "DELETE /api/teams/{team_id}", team_id=team_id)
    yield call(admin, f"DELETE {seat}")
    yield call(admin, f"DELETE {path}")
