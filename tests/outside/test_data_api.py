"""What the functions do when the Data API, or something in front of it, answers wrongly."""

from uuid import uuid4

import jwt
import pytest

from shared.settings import settings
from tests.exports.helpers import deliver
from tests.outside.helpers import PAGE, assert_unavailable, error
from tests.support.lambdas import invoke, log_lines
from tests.support.people import Person, ok, refused

pytestmark = pytest.mark.usefixtures("warm")

EARLY = error(401, code="PGRST303", message="JWT issued at future")
DEADLOCK = error(500, code="40P01")
FAULTS = {
    "an error page": (502, PAGE),
    "a page that calls itself a success": (200, PAGE),
    "a firewall's page": (403, PAGE),
    "a redirect": (302, b""),
    "an empty success": (200, b""),
    "half a JSON value": (200, b'{"id": "upstr'),
    "a reply that is cut off": "cut_body",
    "no reply": "drop_request",
    "a rate limit": error(429),
    "a restricted project": error(402),
    "a paused project": (540, b"upstream"),
    "no schema cache": error(503, code="PGRST002"),
    "a schema cache from before the migration": error(404, code="PGRST202"),
    "no free connection": error(504, code="PGRST003"),
    "a statement timeout": error(500, code="57014"),
    "a database that is read-only for its full disk": error(405, code="25006"),
    "an error inside Postgres": error(500, code="XX000"),
    "a clock that stays behind": EARLY,
}


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr("shared.database.client.EARLY_TOKEN_PAUSES", (0, 0, 0))


def test_with_supabase_down_every_route_answers_503(requests, proxy):
    proxy.close()
    for request in requests.values():
        assert_unavailable(request.send())


def test_no_route_passes_on_an_error_page(requests, proxy):
    proxy.always = (502, PAGE)
    for request in requests.values():
        assert_unavailable(request.send())
    assert len(proxy.calls) == len(requests)


@pytest.mark.parametrize("fault", FAULTS)
def test_every_function_answers_503_to(one_for_each_function, proxy, fault):
    proxy.always = FAULTS[fault]
    for request in one_for_each_function:
        proxy.calls.clear()
        assert_unavailable(request.send())
        assert 1 <= len(proxy.calls) <= 4


@pytest.mark.parametrize("fault", [(502, PAGE), (200, PAGE), "drop_request"], ids=str)
def test_the_jobs_report_a_broken_data_api_and_keep_their_work(proxy, fault):
    proxy.always = fault
    result = invoke("reconcile", {}, seconds=50)
    assert (result["ok"], result["jobs"]) == (False, {})
    assert all(cause.startswith("Data API") for cause in result["errors"].values())
    assert not deliver(str(uuid4()))


def test_one_failing_job_does_not_stop_the_others(proxy):
    proxy.faults.append((502, b""))
    result = invoke("reconcile", {}, seconds=50)
    assert (result["ok"], list(result["errors"])) == (False, ["operations"])
    assert result["jobs"]["bingo"]["unfinished"] == 0


@pytest.mark.parametrize(
    "fault", ["drop_request", "drop_reply", "cut_body", DEADLOCK, EARLY], ids=str
)
def test_a_write_that_is_cut_off_is_sent_again_and_lands_once(host, proxy, in_process, fault):
    name = uuid4().hex
    proxy.faults.append(fault)
    created = ok(in_process(host, "bingo_events").post("/api/events", {"name": name}), 201)
    assert host.rows(f"bingo_events?name=eq.{name}&select=id") == [{"id": created["event"]["id"]}]
    ok(host.delete(f"/api/events/{created['event']['id']}"))


def test_a_commit_that_keeps_losing_ends_as_busy(host, proxy, in_process):
    proxy.always = DEADLOCK
    reply = in_process(host, "bingo_events", seconds=2.7).post("/api/events", {"name": "Never"})
    refused(reply, 409, "busy")


def test_a_token_that_is_newer_than_the_data_apis_clock_is_sent_again(
    people, event, proxy, in_process
):
    proxy.faults += [EARLY, EARLY]
    ok(in_process(people.nobody, "guests").post("/api/guests", {"code": event.code}), 201)


def test_a_revoked_publishable_key_is_our_fault_and_signs_nobody_out(
    host, in_process, monkeypatch, capsys
):
    monkeypatch.setenv("SUPABASE_PUBLISHABLE_KEY", "sb_publishable_revoked")
    settings.cache_clear()
    keyless = Person(None, None, host.token)
    assert_unavailable(in_process(keyless, "bingo_events").get("/api/events"))
    assert_unavailable(in_process(keyless, "cards").get(f"/api/shared/{uuid4().hex}"))
    assert {line["cause"] for line in log_lines(capsys)} == {"Supabase refuses the publishable key"}

    own_key = Person(None, "sb_publishable_mistyped", host.token)
    refused(in_process(own_key, "bingo_events").get("/api/events"), 401, "unauthenticated")


def test_only_a_legacy_key_is_also_sent_as_the_bearer(stack, proxy, in_process):
    legacy = jwt.encode({"role": "service_role"}, stack.jwt_secret)
    for key in (stack.secret_key, legacy):
        in_process(Person(None, key, key), "bingo_events").get("/api/events")
    assert [call.headers.get("authorization") for call in proxy.calls] == [None, f"Bearer {legacy}"]
