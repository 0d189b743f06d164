"""Where Supabase Lite, left alone, would differ from PostgREST."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor

import httpx
import psycopg
import pytest

from tests.support.stack import child_pid, eventually

LITE_POOL = 10
PROBES = """
    create function probe_json(value jsonb) returns text language sql
      as 'select jsonb_typeof(value)';
    create function probe_times() returns table (zoned timestamptz, zoneless timestamp)
      language sql as $$ values (timestamptz '2030-01-02 03:04+01', timestamp '2030-01-02') $$;
    create function probe_error(code text) returns void language plpgsql
      as $$ begin raise using errcode = code, message = 'm', detail = 'd', hint = 'h'; end $$;
    create function probe_wait() returns void language sql
      as 'select pg_advisory_xact_lock_shared(1)';
"""


@pytest.fixture(scope="module")
def rpc(spare):
    with psycopg.connect(spare.info.db_url) as db:
        db.execute(PROBES)
    comebacks = spare.output().count("lite is back")
    os.kill(child_pid(spare.info, "lite"), signal.SIGKILL)  # It reads the schema only once.
    eventually(lambda: spare.output().count("lite is back") > comebacks)
    with httpx.Client(
        base_url=f"{spare.info.supabase_url}/rest/v1/rpc",
        headers={"apikey": spare.info.secret_key},
        timeout=30,
    ) as client:
        yield lambda name, **arguments: client.post(name, json=arguments)


@pytest.mark.parametrize("base", ["url", "supabase_url"])
def test_a_request_without_a_key_gets_401(spare, base):
    assert httpx.get(f"{getattr(spare.info, base)}/rest/v1/bingo_tasks").status_code == 401


def test_a_bearer_that_is_not_a_token_gets_401(spare):
    headers = {"apikey": spare.info.publishable_key, "authorization": "Bearer junk"}
    reply = httpx.get(f"{spare.info.supabase_url}/rest/v1/bingo_tasks", headers=headers)
    assert (reply.status_code, reply.json()["code"]) == (401, "PGRST301")


@pytest.mark.parametrize(("value", "kind"), [({"a": 1}, "object"), ([{}], "array"), (1, "number")])
def test_json_arguments_arrive_as_json(rpc, value, kind):
    assert rpc("probe_json", value=value).json() == kind


def test_times_are_iso_8601(rpc):
    assert rpc("probe_times").json() == [
        {"zoned": "2030-01-02T02:04:00+00:00", "zoneless": "2030-01-02T00:00:00"}
    ]


@pytest.mark.parametrize(
    ("code", "status"), [("PT409", 409), ("P0001", 400), ("23514", 400), ("40P01", 500)]
)
def test_errors_keep_their_sqlstate(rpc, code, status):
    reply = rpc("probe_error", code=code)
    assert reply.status_code == status
    assert reply.json() == {"code": code, "message": "m", "details": "d", "hint": "h"}


def test_lost_connections_fail_their_own_requests_and_no_others(spare, rpc):
    waiting = "from pg_locks where locktype = 'advisory' and objid = 1 and not granted"
    with (
        ThreadPoolExecutor(3 * LITE_POOL) as threads,
        psycopg.connect(spare.info.admin_db_url, autocommit=True) as db,
    ):
        db.execute("select pg_advisory_lock(1)")
        calls = [threads.submit(rpc, "probe_wait") for _ in range(3 * LITE_POOL)]
        eventually(lambda: db.execute(f"select count(*) {waiting}").fetchone() == (LITE_POOL,))
        db.execute(f"select pg_terminate_backend(pid, 10000) {waiting}")

    statuses = sorted(call.result().status_code for call in calls)
    assert statuses == [204] * 2 * LITE_POOL + [503] * LITE_POOL
