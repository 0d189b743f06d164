import os
import signal
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import httpx
import pytest

from tests.gateway.harness import (
    IN_TOTAL,
    PER_FUNCTION,
    eventually,
    has_ended,
    marks,
    running_gateway,
)


def test_a_function_has_its_own_environment_at_import_and_no_other(sample):
    echo = sample.http.get("/things/1").json()["environment"]
    other = sample.http.get("/things/special").json()["environment"]
    assert (echo["GREETING"], echo["ONLY_FOR_ECHO"]) == ("olá", "local")
    assert {name for name in other if not name.startswith(("AWS_", "LAMBDA_", "_HANDLER"))} == {
        *("CORS_ORIGINS", "GREETING"),
        *("LANG", "PATH", "TZ"),
    }
    assert other["AWS_ENDPOINT_URL"].startswith("http://127.0.0.1:")
    assert other["AWS_EC2_METADATA_DISABLED"] == "true"


def test_a_warm_worker_is_used_again_but_never_for_another_function(sample):
    first, second, rival = (sample.obey(p).json()["pid"] for p in ("/obey", "/obey", "/rival"))
    assert first == second != rival


def test_what_a_function_prints_is_in_the_log_by_the_time_it_replies(sample):
    sample.obey(print="olá, 🎉")
    assert "olá, 🎉" in sample.log_file.read_text().splitlines()


def test_a_hundred_requests_at_once_take_turns_on_a_few_workers(sample):
    with ThreadPoolExecutor(100) as threads:
        replies = list(threads.map(lambda n: sample.obey(tag=n, sleep=0.02).json(), range(100)))
    assert [reply["tag"] for reply in replies] == list(range(100))
    workers = {reply["pid"] for reply in replies}
    assert 1 < len(workers) <= PER_FUNCTION
    for pid in workers:
        spans = sorted(reply["span"] for reply in replies if reply["pid"] == pid)
        assert all(earlier[1] <= later[0] for earlier, later in pairwise(spans))


def test_a_function_that_holds_every_shared_place_cannot_starve_another(sample, tmp_path):
    stuck, rival = tmp_path / "stuck", tmp_path / "rival"
    stuck.mkdir()
    rival.mkdir()

    def hold(path, folder, count):
        order = {"mark": str(folder), "until": str(folder / "go")}
        return [threads.submit(sample.obey, path, **order) for _ in range(count)]

    with ThreadPoolExecutor(20) as threads:
        held = hold("/obey", stuck, 12)
        eventually(lambda: len(marks(stuck)) == PER_FUNCTION)
        assert sample.http.get("/things/1").status_code == 200
        held += hold("/rival", rival, 6)
        eventually(lambda: marks(rival))
        assert sample.obey("/hasty").status_code == 200
        assert len(marks(rival)) == 1

        (stuck / "go").touch()
        eventually(lambda: len(marks(rival)) > 1)
        eventually(lambda: len(sample.forker.children()) <= IN_TOTAL)
        (rival / "go").touch()
    assert {call.result().status_code for call in held} == {200}


def test_a_function_is_killed_at_its_timeout_and_replaced(sample, tmp_path):
    response = sample.obey("/hasty", mark=str(tmp_path), spin=True)
    assert (response.status_code, response.json()) == (500, {"message": "Internal Server Error"})
    assert sample.failure(response)["errorType"] == "Sandbox.Timedout"
    eventually(lambda: has_ended(*marks(tmp_path)))
    assert sample.obey("/hasty").status_code == 200


def test_a_worker_killed_while_idle_costs_no_request(sample):
    pid = sample.obey().json()["pid"]
    os.kill(pid, signal.SIGKILL)
    eventually(lambda: has_ended(pid))
    assert sample.obey().json()["pid"] != pid


def test_a_caller_who_hangs_up_leaves_no_reply_for_the_next(sample):
    with pytest.raises(httpx.ReadTimeout):
        sample.http.post("/obey", json={"sleep": 0.2, "tag": "gone"}, timeout=0.05)
    assert [sample.obey(tag=n, sleep=0.05).json()["tag"] for n in range(5)] == list(range(5))


def test_a_function_that_cannot_be_imported_fails_each_request_and_says_why(sample):
    with ThreadPoolExecutor(10) as threads:
        responses = list(threads.map(sample.http.get, ["/broken"] * 10))
    assert {response.status_code for response in responses} == {500}
    assert "sample_missing" in sample.failure(responses[0])["errorMessage"]


def test_overdue_requests_get_503_and_workers_die_with_a_killed_gateway(tmp_path):
    with running_gateway(tmp_path, request_seconds=1, workers_per_function=1) as gateway:
        assert gateway.http.get("/rest/v1/t").json()["code"] == "unavailable"
        idle = eventually(lambda: gateway.obey("/rival").json().get("pid"))
        eventually(lambda: gateway.obey().is_success)
        with ThreadPoolExecutor() as threads:
            calls = [threads.submit(gateway.obey, mark=str(tmp_path), spin=True) for _ in range(2)]
        assert [call.result().json()["code"] for call in calls] == ["unavailable"] * 2
        family = [gateway.forker.pid, idle, *marks(tmp_path)]
        assert [has_ended(pid) for pid in family] == [False] * 3

        gateway.process.kill()
        eventually(lambda: all(map(has_ended, family)))


def test_a_killed_forker_is_replaced_and_its_workers_still_die_with_the_gateway(tmp_path):
    with running_gateway(tmp_path) as gateway:
        orphan, forker = gateway.obey().json()["pid"], gateway.forker
        forker.kill()
        eventually(lambda: has_ended(forker.pid))
        family = [orphan, gateway.obey("/rival").json()["pid"], gateway.forker.pid]
        assert gateway.obey().json()["pid"] == orphan
    eventually(lambda: all(map(has_ended, family)))
