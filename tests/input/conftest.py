import pytest

from tests.input.scene import Scene


@pytest.fixture(scope="module")
def scene(people, sql):
    return Scene(people, sql)
