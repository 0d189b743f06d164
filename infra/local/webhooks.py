"""pg_net's background worker: sends each committed request once, in no order, with no retry."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

import httpx
import psycopg
from psycopg.rows import class_row
from psycopg.types.json import Jsonb

POLL_SECONDS = 0.05
RECONNECT_SECONDS = 0.5
SENDERS = 8

_TAKE = """
    delete from net.http_request_queue
    where id in (select id from net.http_request_queue order by id limit 32)
    returning id, method, url, params, headers, body, timeout_milliseconds
"""
_RECORD = """
    insert into net._http_response
      (id, status_code, content_type, headers, content, timed_out, error_msg)
    values (%(id)s, %(status_code)s, %(content_type)s, %(headers)s, %(content)s, %(timed_out)s,
      %(error_msg)s)
"""
_FORGET = "delete from net._http_response where created < now() - interval '6 hours'"


@dataclass(frozen=True)
class _Request:
    id: int
    method: str
    url: str
    params: dict[str, Any] | None
    headers: dict[str, Any] | None
    body: bytes | None
    timeout_milliseconds: int


@dataclass(frozen=True)
class _Outcome:
    id: int
    status_code: int | None = None
    content_type: str | None = None
    headers: Jsonb | None = None
    content: str | None = None
    timed_out: bool = False
    error_msg: str | None = None


def discard_queued(db_url: str) -> None:
    """Drop what an earlier run left: it may have had another port, or webhooks switched off."""
    with psycopg.connect(db_url) as db:
        if db.execute("select from pg_extension where extname = 'pg_net'").rowcount:
            db.execute("delete from net.http_request_queue")


@contextmanager
def dispatching(db_url: str, *, deliver: bool) -> Iterator[None]:
    """Empty the queue in the background; unless `deliver`, without sending anything."""
    stop = threading.Event()
    worker = threading.Thread(target=_work, args=(db_url, deliver, stop), daemon=True)
    worker.start()
    try:
        yield
    finally:
        stop.set()
        worker.join(timeout=2)


def _work(db_url: str, deliver: bool, stop: threading.Event) -> None:
    with httpx.Client(trust_env=False) as http, ThreadPoolExecutor(SENDERS) as senders:
        send = partial(_send, http, stop)
        while not stop.is_set():
            try:
                with psycopg.connect(db_url, autocommit=True, connect_timeout=2) as db:
                    for batch in _batches(db, stop):
                        if deliver:
                            outcomes = [asdict(outcome) for outcome in senders.map(send, batch)]
                            db.cursor().executemany(_RECORD, outcomes)
                            db.execute(_FORGET)
            except psycopg.Error:  # Postgres is restarting.
                stop.wait(RECONNECT_SECONDS)


def _batches(db: psycopg.Connection[Any], stop: threading.Event) -> Iterator[list[_Request]]:
    while not db.execute("select from pg_extension where extname = 'pg_net'").rowcount:
        if stop.wait(RECONNECT_SECONDS):
            return
    queue = db.cursor(row_factory=class_row(_Request))
    while not stop.is_set():
        if batch := queue.execute(_TAKE).fetchall():
            yield batch
        else:
            stop.wait(POLL_SECONDS)


def _send(http: httpx.Client, stop: threading.Event, request: _Request) -> _Outcome:
    if stop.is_set():
        return _Outcome(request.id, error_msg="the stack stopped")
    try:
        headers = httpx.Headers({"content-type": "application/json"})
        headers.update({name: str(value) for name, value in (request.headers or {}).items()})
        reply = http.request(
            request.method,
            httpx.URL(request.url).copy_merge_params(request.params)
            if request.params
            else request.url,
            headers=headers,
            content=request.body,
            timeout=request.timeout_milliseconds / 1000,
        )
    except Exception as error:  # SQL can queue any nonsense, and none of it may end the worker.
        timed_out = isinstance(error, httpx.TimeoutException)
        return _Outcome(request.id, timed_out=timed_out, error_msg=repr(error))
    return _Outcome(
        request.id,
        status_code=reply.status_code,
        content_type=reply.headers.get("content-type"),
        headers=Jsonb(dict(reply.headers)),
        content=reply.text.replace("\0", ""),
    )
