"""The one HTTP pool of a process. It holds no credentials and connects on first use."""

from contextlib import closing
from functools import cache
from typing import Any

import httpx

from shared.database.transport import DeadlineTransport

_PARTS = ("params", "headers", "content", "json")
_HEADERS = {"accept-encoding": "gzip", "user-agent": "partyline"}


class _Pool(httpx.Client):
    """Goes straight to the transport.

    That leaves out the cookie jar, which would send one caller's cookie for the next, and saves
    over a quarter of a request's time in this process.
    """

    def __init__(self) -> None:
        self._connections = DeadlineTransport()
        super().__init__(transport=self._connections)

    def request(self, method: str, url: httpx.URL | str, **parts: Any) -> httpx.Response:
        given = {name: parts[name] for name in _PARTS if parts.get(name)}
        request = httpx.Request(method, url, **given)
        request.headers.update(_HEADERS)
        return self.send(request)

    def send(self, request: httpx.Request, *, stream: bool = False, **_: Any) -> httpx.Response:
        response = self._connections.handle_request(request)
        response.request = request
        if not stream:
            with closing(response):
                response.read()
        return response


@cache
def pool() -> httpx.Client:
    return _Pool()
