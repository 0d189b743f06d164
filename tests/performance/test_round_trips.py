"""On AWS a route's time is mostly its round trips to Supabase."""

from tests.support.every_route import route_keys
from tests.support.people import round_trips

# In the scenario, completing, undoing and rejecting a task each change the board's bonuses.
ROUND_TRIPS = {
    "POST /functions/v1/initialize_bingo": 1,
    "POST /functions/v1/initialize-bingo": 1,
    "POST /functions/v1/award_bingo_bonus": 2,  # It pays.
    "POST /functions/v1/award-bingo-bonus": 1,  # Nothing is left to pay.
    "POST /api/events/join": 1,
    "GET /api/sessions/{session_id}": 1,
    "POST /api/sessions/{session_id}/tasks/{position}/complete": 2,
    "POST /api/sessions/{session_id}/tasks/{position}/undo": 2,
    "POST /api/sessions/{session_id}/reset": 1,
    "POST /api/sessions/{session_id}/tasks/{position}/reject": 2,
    "POST /api/sessions/{session_id}/points": 1,
    "POST /api/sessions/{session_id}/invite": 1,
    "DELETE /api/sessions/{session_id}": 1,
    "POST /api/events": 1,
    "GET /api/events": 1,
    "GET /api/events/{event_id}": 1,
    "PATCH /api/events/{event_id}": 1,
    "DELETE /api/events/{event_id}": 1,
    "GET /api/events/{event_id}/leaderboard": 1,
    "GET /api/events/{event_id}/feed": 1,
    "PUT /api/events/{event_id}/template": 1,
    "GET /api/events/{event_id}/scores.csv": 1,
    "POST /api/events/{event_id}/exports": 1,
    "GET /api/exports/{export_id}": 1,
    "POST /api/cards": 1,
    "GET /api/cards": 1,
    "POST /api/cards/import": 1,
    "GET /api/cards/{card_id}": 1,
    "DELETE /api/cards/{card_id}": 1,
    "PUT /api/cards/{card_id}/meta": 2,
    "POST /api/cards/{card_id}/items": 2,
    "PUT /api/cards/{card_id}/items/{position}": 2,
    "DELETE /api/cards/{card_id}/items/{position}": 2,
    "POST /api/cards/{card_id}/shuffle": 2,
    "POST /api/cards/{card_id}/finalize": 2,
    "PUT /api/cards/{card_id}/items/{position}/complete": 2,
    "PUT /api/cards/{card_id}/items/{position}/uncomplete": 2,
    "GET /api/cards/{card_id}/stats": 1,
    "POST /api/cards/{card_id}/share": 1,
    "DELETE /api/cards/{card_id}/share": 1,
    "GET /api/shared/{token}": 1,
    "PUT /api/cards/{card_id}/config": 2,
    "POST /api/cards/{card_id}/swap": 2,
    "POST /api/cards/{card_id}/clone": 2,
    "POST /api/games": 1,
    "GET /api/games": 1,
    "GET /api/games/{token}": 1,
    "PATCH /api/games/{token}": 1,
    "DELETE /api/games/{token}": 1,
    "GET /api/games/{token}/leaderboard": 1,
    "POST /api/games/{token}/join": 1,
    "POST /api/games/{token}/teams": 1,
    "PATCH /api/teams/{team_id}": 1,
    "DELETE /api/teams/{team_id}": 1,
    "PATCH /api/participants/{participant_id}": 1,
    "DELETE /api/participants/{participant_id}": 1,
    "POST /api/participants/{participant_id}/invite": 1,
    "POST /api/participants/{participant_id}/heartbeat": 1,
    "POST /api/games/{token}/rounds": 1,
    "GET /api/games/{token}/rounds": 1,
    "GET /api/rounds/{round_id}": 1,
    "PATCH /api/rounds/{round_id}": 1,
    "POST /api/rounds/{round_id}/start": 1,
    "POST /api/rounds/{round_id}/click": 1,
    "POST /api/rounds/{round_id}/stop": 1,
    "POST /api/guests": 1,
    "POST /webhooks/bingo_tasks": 1,
}


def test_the_table_covers_every_route():
    assert set(ROUND_TRIPS) == route_keys()


def test_each_route_makes_exactly_its_round_trips(evening):
    assert {route: round_trips(evening[route].response) for route in ROUND_TRIPS} == ROUND_TRIPS
