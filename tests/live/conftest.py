import pytest

from tests.support.bingo import Event
from tests.support.button import Game


@pytest.fixture
def event(people, host):
    return Event(people, host)


@pytest.fixture
def player(event):
    return event.join()


@pytest.fixture
def wide_policy(sql):
    """A project's own policy, which lets anyone do anything on any topic."""
    sql.run("create policy wide on realtime.messages to public using (true) with check (true)")
    yield
    sql.run("drop policy wide on realtime.messages")


@pytest.fixture
def game(people, host, sql):
    return Game(people, host, sql)
