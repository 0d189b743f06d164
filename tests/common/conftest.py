import pytest

from tests.support.bingo import Event


@pytest.fixture(scope="module")
def event(people, host):
    return Event(people, host)
