import pytest

from tests.support.button import Game


@pytest.fixture
def game(people, host, sql):
    return Game(people, host, sql)


@pytest.fixture
def trio(game):
    return game.players(3)
