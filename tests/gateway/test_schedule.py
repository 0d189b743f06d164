import asyncio
from dataclasses import replace

import pytest

from infra.gateway.runtime.worker import InvocationFailed
from infra.gateway.schedule import Scheduler
from infra.manifest import Function, Schedule, read_manifest
from tests.gateway.harness import SAMPLE, SECRET_KEY


def invoke(sample, name, key=SECRET_KEY):
    return sample.http.post(f"/_local/invoke/{name}", headers={"apikey": key})


def test_a_scheduled_function_can_be_run_once_for_its_result(sample):
    assert invoke(sample, "tick").json() == {"source": "aws.events", "type": "Scheduled Event"}


@pytest.mark.parametrize("key", ["", "sb_secret_other", "é".encode()])
def test_only_the_secret_key_runs_it(sample, key):
    ticks = sample.log_file.read_text().count("tick\n")
    assert invoke(sample, "tick", key).status_code == 401
    assert sample.log_file.read_text().count("tick\n") == ticks


@pytest.mark.parametrize("name", ["echo", "nothing"])
def test_another_name_is_told_which_functions_are_scheduled(sample, name):
    response = invoke(sample, name)
    assert response.status_code == 404
    assert "broken, tick" in response.json()["message"]


def test_a_failed_run_names_the_cause(sample):
    response = invoke(sample, "broken")
    assert response.status_code == 500
    assert "No module named 'sample_missing'" in response.json()["message"]


def test_a_schedule_keeps_firing_after_failures_and_only_when_due():
    functions = {
        name: Function(name, "a.b", schedules=(Schedule(seconds),))
        for name, seconds in [("often", 0.01), ("hourly", 3600)]
    }
    fired = asyncio.Queue()

    class FailingPool:
        async def invoke(self, name, event, request_id):
            fired.put_nowait(name)
            raise InvocationFailed("ValueError", "no")

    async def first_three():
        manifest = replace(read_manifest(SAMPLE), functions=functions)
        running = asyncio.create_task(Scheduler(manifest, FailingPool(), SECRET_KEY).run())
        names = [await asyncio.wait_for(fired.get(), 5) for _ in range(3)]
        running.cancel()
        return names

    assert asyncio.run(first_three()) == ["often"] * 3
