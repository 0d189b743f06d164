"""The one HTTP pool of a process. It holds no credentials and connects on first use."""

from contextlib import closing
from contextvars import ContextVar
from functools import cache
from typing import Any

import httpx

CONNECT_SECONDS = 1.5

# postgrest has no timeout per call, so the caller's reaches the pool this way.
call_seconds: ContextVar[float] = ContextVar("call_seconds")

_PARTS = ("params", "headers", "content", "json")
_HEADERS = {"accept-encoding": "gzip", "user-agent": "partyline"}


class _Pool(httpx.Client):
    """Goes straight to the transport.

    That leaves out the cookie jar, which would send one caller's cookie for the next, and saves
    over a quarter of a request's time in this process.
    """

    def __init__(self) -> None:
        self._connections = httpx.HTTPTransport()
        super().__init__(transport=self._connections)

    def request(self, method: str, url: httpx.URL | str, **parts: Any) -> httpx.Response:
        given = {name: parts[name] for name in _PARTS if parts.get(name)}
        request = httpx.Request(method, url, **given)
        request.headers.update(_HEADERS)
        return self.send(request)

    def send(self, request: httpx.Request, *, stream: bool = False, **_: Any) -> httpx.Response:
        seconds = call_seconds.get()
        timeout = httpx.Timeout(seconds, connect=min(seconds, CONNECT_SECONDS))
        request.extensions["timeout"] = timeout.as_dict()
        response = self._connections.handle_request(request)
        response.request = request
        if not stream:
            with closing(response):
                response.read()
        return response


@cache
def pool() -> httpx.Client:
    return _Pool()
