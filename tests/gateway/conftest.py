import pytest

from tests.gateway.harness import running_gateway
from tests.gateway.upstream import running_upstream


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    with (
        running_upstream() as url,
        running_gateway(tmp_path_factory.mktemp("gateway"), url) as gateway,
    ):
        yield gateway
