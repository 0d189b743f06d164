from contextlib import closing

import pytest

from infra.local.aws import client
from shared.bingo.exports import aws
from tests.exports.helpers import environment
from tests.support.bingo import Event
from tests.support.people import ok


@pytest.fixture
def event(people, host):
    event = Event(people, host, allow_external_photos=True)
    yield event
    host.delete(event.path)


@pytest.fixture(scope="module", autouse=True)
def _leave_no_files(people):
    yield
    ok(people.server.post("/_local/invoke/reconcile"))


@pytest.fixture(scope="session")
def s3(stack):
    with closing(client("s3", stack.aws_url)) as s3:
        yield s3


@pytest.fixture(scope="session")
def sqs(stack):
    with closing(client("sqs", stack.aws_url)) as sqs:
        yield sqs


@pytest.fixture
def here(stack, proxy, monkeypatch):
    """Lets the export functions run in this process, straight on Supabase."""
    for name, value in environment(stack).items():
        monkeypatch.setenv(name, value)
    aws._s3.cache_clear()
    aws._sqs.cache_clear()
