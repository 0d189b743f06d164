from uuid import uuid4

import pytest

from tests.support.bingo import Event
from tests.support.people import refused

ID = str(uuid4())
REF = {"event_id": ID, "session_id": ID}
EVENTS, JOIN = "/api/events", "/api/events/join"
INITIALIZE, AWARD = "/functions/v1/initialize_bingo", "/functions/v1/award_bingo_bonus"
COMPLETE = f"/api/sessions/{ID}/tasks/0/complete"


def with_task(**fields):
    return {"name": "Party", "tasks": [{"title": "Task", **fields}]}


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        (EVENTS, {}, "name: is required"),
        (EVENTS, {"name": "Party", "colour": 1}, "colour: is not a known field"),
        (EVENTS, {"name": 7}, "name: must be text"),
        (EVENTS, {"name": "Party", "allow_external_photos": "yes"}, "allow_external_photos"),
        (EVENTS, {"name": "Party", "color_map": {"0": "pink"}}, "color_map.0"),
        (EVENTS, {"name": "Party", "color_map": {"5": "#000000"}}, "color_map.5"),
        (EVENTS, {"name": "Party", "tasks": [{"title": "Task"}] * 26}, "tasks: List should have"),
        (EVENTS, with_task(title="  "), "tasks.0.title"),
        (EVENTS, with_task(title="x" * 201), "tasks.0.title"),
        (EVENTS, with_task(description="a\0b"), "tasks.0.description: must not contain NUL"),
        (EVENTS, with_task(points=1001), "tasks.0.points"),
        (EVENTS, with_task(points=-1), "tasks.0.points"),
        (EVENTS, with_task(points=True), "tasks.0.points"),
        (EVENTS, with_task(position=25), "tasks.0.position"),
        *(
            (JOIN, {"code": "ABCDEF", "name": name}, "name: ")
            for name in ("", " ", "é" * 101, "<b>", "a>b", "a\nb", "a\0", "a\u202eb", "\u200b")
        ),
        (JOIN, {"code": "ABC", "name": "Player"}, "code: must be 6 to 8"),
        ("/api/guests", {"code": "ABCDEÉ"}, "code: must be 6 to 8"),
        ("/api/guests", {}, "code: is required"),
        (AWARD, {"event_id": ID}, "session_id: is required"),
        (AWARD, {**REF, "event_id": "7"}, "event_id: must be a UUID"),
        (INITIALIZE, {**REF, "template_tasks": [{"position": 0}]}, "template_tasks.0.title"),
        (
            INITIALIZE,
            {**REF, "template_tasks": [{"position": 1, "title": "Task"}] * 2},
            "template_tasks: position 1 is given more than once",
        ),
        (COMPLETE, {}, "photo_url: is required"),
        (COMPLETE, {"photo_url": "a", "completed_at": "2026-01-01T10:00:00"}, "completed_at"),
        (COMPLETE, {"photo_url": "a", "completed_at": 1700000000}, "completed_at"),
        (COMPLETE, {"photo_url": "a", "completed_at": "0001-01-01T00:00+09:00"}, "completed_at"),
        (COMPLETE.replace("/0/", "/25/"), {"photo_url": "a"}, "position"),
        (COMPLETE.replace(ID, "mine"), {"photo_url": "a"}, "session_id: must be a UUID"),
        (f"/api/sessions/{ID}/reset", {"hard": True}, "hard: is not a known field"),
    ],
    ids=lambda value: value if isinstance(value, str) and "/" not in value else "",
)
def test_a_bad_value_is_refused_by_name(host, path, body, cause):
    refused(host.post(path, body), 422, "invalid_input", cause)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"name": ', "body: is not valid JSON at line 1"),
        (b'{"name": "\xff"}', "not UTF-8"),
        (b'{"name": "\\ud800"}', "name: must not contain NUL characters or lone surrogates"),
        (b'{"name": "a", "\\ud800": 1}', ""),
        (b'{"name": NaN}', "not a number"),
        (b'{"name": ' + b"9" * 5000 + b"}", "too large"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[]", "body: must be a JSON object"),
        (b"null", "body"),
    ],
    ids=range(9),
)
def test_a_malformed_body_is_refused_with_its_cause(host, content, cause):
    refused(host.post(EVENTS, content=content, key="k"), 422, "invalid_input", cause)


@pytest.mark.parametrize("query", ["limit=0", "limit=many", "cursor=nonsense", "cursor=WzFd"])
def test_bad_paging_is_refused_by_name(host, query):
    refused(host.get(f"{EVENTS}?{query}"), 422, "invalid_input", query.partition("=")[0])


def test_an_overlong_idempotency_key_is_refused(host):
    refused(host.post(EVENTS, {"name": "A"}, key="k" * 256), 422, "invalid_input", "Idempotency")


def test_an_unknown_code_is_not_found(people, host):
    refused(people.nobody.post("/api/guests", {"code": "00000000"}), 404, "not_found", "code")
    refused(host.post(JOIN, {"code": "00000000", "name": "Lost"}), 404, "not_found", "code")


def test_lengths_count_characters_after_normalizing_and_markup_stays_text(people, host):
    tasks = [{"title": "<img src=x> ' \" \\ $1"}]
    created = Event(people, host, name=" " + "e\u0301" * 100, tasks=tasks).created
    assert (created["name"], created["tasks"][0]["title"]) == ("é" * 100, tasks[0]["title"])
