import pytest

from shared.database.server import secret_key
from tests.support.bingo import ROW
from tests.support.lambdas import invoke
from tests.support.people import ok, refused


def assert_unavailable(reply):
    assert "upstream" not in refused(reply, 503, "unavailable")
    assert int(reply.headers["retry-after"]) > 0


def test_with_supabase_down_every_function_answers_503(people, event, stack, proxy, in_process):
    player = event.join()
    proxy.close()
    hint = {"type": "UPDATE", "table": "bingo_tasks", "record": player.ref}
    for function, path, body in [
        ("bingo_events", "/api/events", {"name": "Party"}),
        ("bingo_board", f"{player.path}/reset", None),
        ("initialize_bingo", "/functions/v1/initialize_bingo", player.ref),
        ("award_bingo_bonus", "/functions/v1/award_bingo_bonus", player.ref),
        ("guests", "/api/guests", {"code": event.code}),
        ("bingo_webhook", "/webhooks/bingo_tasks", hint),
    ]:
        secret = {"x-webhook-secret": stack.webhook_secret}
        assert_unavailable(in_process(event.host, function).post(path, body, headers=secret))


@pytest.mark.parametrize(
    "fault",
    [
        "hang",
        (502, b"<html>upstream</html>"),
        (200, b"<html>upstream</html>"),
        (429, b'{"message": "upstream"}'),
        (503, b'{"code": "PGRST002", "message": "upstream"}'),
        (500, b'{"code": "57014", "message": "upstream"}'),
    ],
    ids=str,
)
def test_a_silent_or_broken_supabase_is_a_503(host, event, proxy, in_process, fault):
    proxy.faults.append(fault)
    assert_unavailable(in_process(host, "bingo_events", seconds=2).get(event.path))
    assert len(proxy.calls) == 1


@pytest.mark.parametrize(
    "fault", ["drop_request", "drop_reply", (500, b'{"code": "40P01"}')], ids=str
)
def test_a_write_that_is_cut_off_is_sent_again_and_lands_once(people, proxy, in_process, fault):
    host = people.account()
    proxy.faults.append(fault)
    created = ok(in_process(host, "bingo_events").post("/api/events", {"name": "Once"}), 201)
    assert ok(host.get("/api/events"))["events"] == [created["event"]]


def test_a_commit_that_keeps_losing_ends_as_busy(host, proxy, in_process):
    proxy.faults += [(500, b'{"code": "40P01"}')] * 100
    reply = in_process(host, "bingo_events", seconds=2.7).post("/api/events", {"name": "Never"})
    refused(reply, 409, "busy")


def test_a_rotated_secret_key_is_read_again_when_refused(event, in_process, monkeypatch):
    player = event.join()
    player.complete(*ROW[:4])
    monkeypatch.setattr(secret_key, "_value", "sb_secret_before_the_rotation")
    monkeypatch.setattr(secret_key, "_reread_at", 0)
    player.person = in_process(player.person, "bingo_board")
    assert player.complete(4)["points_awarded"] == 35


def test_a_secret_that_ssm_does_not_give_is_a_503(event, in_process, monkeypatch):
    player = event.join()
    player.complete(*ROW[:4])
    monkeypatch.setattr(secret_key, "_value", None)
    monkeypatch.setenv("SECRET_KEY_PARAMETER", "/partyline/local/missing")
    player.person = in_process(player.person, "bingo_board")
    assert_unavailable(player.send_completion(4))


def test_one_failing_job_does_not_stop_the_others(proxy):
    proxy.faults.append((502, b""))
    result = invoke("reconcile", {}, seconds=50)
    assert (result["ok"], list(result["errors"])) == (False, ["operations"])
    assert result["jobs"]["bingo"]["unfinished"] == 0


def test_operation_ids_are_forgotten_after_a_day(people, sql, reconcile):
    host = people.account()
    for key in ("old", "new"):
        age = (
            "update partyline.operations set created_at = now() - interval '25h' where caller = %s"
        )
        sql.run(age, host.id)
        ok(host.post("/api/events", {"name": "A"}, key=key), 201)
    reconcile()

    ok(host.post("/api/events", {"name": "B"}, key="old"), 201)
    refused(host.post("/api/events", {"name": "B"}, key="new"), 409, "idempotency_mismatch")
