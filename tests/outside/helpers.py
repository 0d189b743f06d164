import json
from typing import NamedTuple

import httpx

from tests.support.lambdas import lambda_client
from tests.support.people import refused

PAGE = b"<html>upstream</html>"


class Recorded(NamedTuple):
    function: str
    request: httpx.Request

    def send(self, seconds=10):
        """Through the function's Lambda entry point."""
        return lambda_client(self.function, seconds).send(self.request)


def error(status, **body):
    return status, json.dumps({"message": "upstream", **body}).encode()


def assert_unavailable(reply):
    assert reply.status_code == 503, f"{reply.request}: {reply.status_code} {reply.text}"
    assert "upstream" not in refused(reply, 503, "unavailable")
    assert int(reply.headers["retry-after"]) > 0
