"""Who may call each route, as (rule, body, names for its path)."""

from tests.access.expected.rules import (
    ACCOUNT_OR_SERVER,
    ANY_ACCOUNT,
    ANY_CALLER,
    ANY_MEMBER,
    ANY_USER,
    ANYONE,
    BOARD_HOST,
    BOARD_PLAYER,
    BOARD_VIEWER,
    CARD_OWNER,
    CLAIM_HOLDER,
    CODE_HOLDER,
    EXPORT_HOST,
    HOST,
    IN_THE_ROUND,
    LINK_HOLDER,
    OWN_SEAT,
    Rule,
)
from tests.access.personas import EVERYONE, MEMBERS, NO_ONE, SERVER

PATH_NAMES = {
    "event_id": "{event}",
    "session_id": "{session}",
    "export_id": "{export}",
    "card_id": "{card}",
    "team_id": "{team}",
    "participant_id": "{seat}",
    "round_id": "{running}",
    "token": "{token}",
    "position": "0",
}


def route(key, rule, body=None, headers=None, **names):
    return key, rule, body, headers, PATH_NAMES | names


BOARD = {"event_id": "{event}", "session_id": "{session}"}
EVENT, SESSION = "/api/events/{event_id}", "/api/sessions/{session_id}"
TASK = SESSION + "/tasks/{position}"
CARD = "/api/cards/{card_id}"
ITEM = CARD + "/items/{position}"
GAME, SEAT = "/api/games/{token}", "/api/participants/{participant_id}"
ROUND = "/api/rounds/{round_id}"
LINEUP = {"participant_ids": ["{quiet_seat}", "{quiet_spare_seat}"]}
WEBHOOK = {"type": "UPDATE", "table": "bingo_tasks", "record": BOARD}

ROUTES = [
    route("POST /api/guests", ANYONE, {"code": "{code}"}),
    route("POST /functions/v1/initialize_bingo", BOARD_HOST, BOARD),
    route("POST /functions/v1/initialize-bingo", BOARD_HOST, BOARD),
    route("POST /functions/v1/award_bingo_bonus", BOARD_VIEWER, BOARD),
    route("POST /functions/v1/award-bingo-bonus", BOARD_VIEWER, BOARD),
    # Its secret alone opens the webhook, and no key or token does.
    route(
        "POST /webhooks/bingo_tasks", Rule(NO_ONE, otherwise=dict.fromkeys(EVERYONE, 401)), WEBHOOK
    ),
    route("POST /webhooks/bingo_tasks", ANYONE, WEBHOOK, {"x-webhook-secret": "{webhook_secret}"}),
    route("POST /api/events", ACCOUNT_OR_SERVER, {"name": "New"}),
    route("GET /api/events", ANY_CALLER),
    route("POST /api/events/join", CODE_HOLDER, {"code": "{code}", "name": "New"}),
    route("POST /api/events/join", CLAIM_HOLDER, {"code": "{code}", "claim": "{session_claim}"}),
    route(f"GET {EVENT}", HOST),
    route(f"PATCH {EVENT}", HOST, {"is_open": False}),
    route(f"PATCH {EVENT}", Rule(SERVER, see=MEMBERS), {"organizer_id": "{rival}"}),
    route(f"DELETE {EVENT}", HOST),
    route(f"PUT {EVENT}/template", HOST, {"tasks": [{"position": 9, "title": "New"}]}),
    route(f"GET {EVENT}/leaderboard", ANY_MEMBER),
    route(f"GET {EVENT}/feed", HOST),
    route(f"GET {EVENT}/scores.csv", HOST),
    route(f"POST {EVENT}/exports", HOST),
    route("GET /api/exports/{export_id}", EXPORT_HOST),
    route(f"GET {SESSION}", BOARD_VIEWER),
    route(f"DELETE {SESSION}", BOARD_HOST),
    route(f"POST {SESSION}/reset", BOARD_HOST),
    route(f"POST {SESSION}/points", BOARD_HOST, {"delta": 5, "reason": "Style"}),
    route(f"POST {SESSION}/invite", BOARD_HOST),
    route(f"POST {TASK}/complete", BOARD_PLAYER, {"photo_url": "{new_photo}"}, position="5"),
    route(f"POST {TASK}/undo", BOARD_PLAYER),
    route(f"POST {TASK}/reject", BOARD_HOST, {"reason": "Blurred"}),
    route("POST /api/cards", ANY_ACCOUNT, {"title": "New"}),
    route("POST /api/cards/import", ANY_ACCOUNT, {"items": [{"content": "Swim"}]}),
    route("GET /api/cards", ANY_USER),
    route(f"GET {CARD}", CARD_OWNER),
    route(f"DELETE {CARD}", CARD_OWNER),
    route(f"GET {CARD}/stats", CARD_OWNER),
    route(f"PUT {CARD}/meta", CARD_OWNER, {"title": "New"}),
    route(f"PUT {CARD}/config", CARD_OWNER, {"header_text": "NO"}),
    route(f"POST {CARD}/swap", CARD_OWNER, {"position1": 0, "position2": 1}),
    route(f"POST {CARD}/clone", CARD_OWNER, {}),
    route(f"POST {CARD}/shuffle", CARD_OWNER),
    route(f"POST {CARD}/finalize", CARD_OWNER, card_id="{full_card}"),
    route(f"POST {CARD}/items", CARD_OWNER, {"content": "New"}),
    route(f"PUT {ITEM}", CARD_OWNER, {"content": "New"}),
    route(f"DELETE {ITEM}", CARD_OWNER),
    route(f"PUT {ITEM}/complete", CARD_OWNER, {}, card_id="{final_card}"),
    route(f"PUT {ITEM}/uncomplete", CARD_OWNER, {}, card_id="{final_card}", position="1"),
    route(f"POST {CARD}/share", CARD_OWNER),
    route(f"DELETE {CARD}/share", CARD_OWNER, card_id="{final_card}"),
    route("GET /api/shared/{token}", LINK_HOLDER, token="{share_token}"),
    # A game needs an admin, which a server is not.
    route("POST /api/games", ANY_ACCOUNT),
    route("GET /api/games", ANY_CALLER),
    route(f"GET {GAME}", ANY_MEMBER),
    route(f"PATCH {GAME}", HOST, {"is_open": False}),
    route(f"DELETE {GAME}", HOST),
    route(f"GET {GAME}/leaderboard", ANY_MEMBER),
    route(f"POST {GAME}/join", CODE_HOLDER, {"name": "New"}),
    route(f"POST {GAME}/join", CLAIM_HOLDER, {"claim": "{seat_claim}"}),
    route(f"POST {GAME}/teams", HOST, {"name": "New", "color": "#ffffff"}),
    route("PATCH /api/teams/{team_id}", HOST, {"name": "New"}),
    route("DELETE /api/teams/{team_id}", HOST),
    route(f"PATCH {SEAT}", HOST, {"team_id": "{team}"}),
    route(f"DELETE {SEAT}", HOST),
    route(f"POST {SEAT}/invite", HOST),
    route(f"POST {SEAT}/heartbeat", OWN_SEAT),
    route(f"POST {GAME}/rounds", HOST, LINEUP, token="{quiet_token}"),
    route(f"GET {GAME}/rounds", ANY_MEMBER),
    route(f"GET {ROUND}", ANY_MEMBER),
    route(f"PATCH {ROUND}", HOST, LINEUP, round_id="{waiting}"),
    route(f"POST {ROUND}/start", HOST, {}, round_id="{waiting}"),
    route(f"POST {ROUND}/click", IN_THE_ROUND, {"play": 1, "reaction_time": 250}),
    # Stopping completes the round, and so shows its times.
    route(f"POST {ROUND}/stop", Rule(HOST.allowed, see=MEMBERS, reveals="running_time"), {}),
]
