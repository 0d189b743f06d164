"""The one HTTP pool of a process. It holds no credentials and connects on first use."""

from contextvars import ContextVar
from functools import cache
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx

CONNECT_SECONDS = 1.5

# postgrest has no timeout per call, so the caller's reaches httpx through a hook.
call_seconds: ContextVar[float] = ContextVar("call_seconds")


def _apply_timeout(request: httpx.Request) -> None:
    seconds = call_seconds.get()
    timeout = httpx.Timeout(seconds, connect=min(seconds, CONNECT_SECONDS))
    request.extensions["timeout"] = timeout.as_dict()


@cache
def pool() -> httpx.Client:
    return httpx.Client(
        # A cookie set for one caller must not be sent for the next.
        cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
        event_hooks={"request": [_apply_timeout]},
    )
