"""Streams requests to another local server, so that one address serves the whole stack."""

import contextlib
import re
from collections.abc import Iterable

import httpcore
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import BaseRoute, Route
from starlette.types import Receive, Scope, Send

from infra.gateway import errors
from infra.gateway.cors import Cors
from infra.gateway.sockets import PlainSockets

SUPABASE_PREFIXES = ("/rest/v1", "/auth/v1", "/storage/v1")
NOT_FORWARDED = {b"connection", b"keep-alive", b"transfer-encoding", b"upgrade", b"expect", b"date"}
TIMEOUTS = {"connect": 3, "read": 30, "write": 30}
# The upstream would resolve these, and so be reached outside the proxied prefixes.
DOT_SEGMENT = re.compile(r"[/\\]\.\.([/\\]|$)")


class Proxy:
    def __init__(self, name: str, url: str, cors: Cors) -> None:
        self._name, self._url, self._cors = name, httpcore.URL(url), cors

    def routes(self, prefixes: Iterable[str]) -> list[BaseRoute]:
        return [Route(prefix + rest, self) for prefix in prefixes for rest in ("", "/{rest:path}")]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        with contextlib.suppress(ClientDisconnect):
            async with contextlib.AsyncExitStack() as cleanup:
                response = await self._answer(request, cleanup)
                await response(scope, receive, send)

    async def _answer(self, request: Request, cleanup: contextlib.AsyncExitStack) -> Response:
        if DOT_SEGMENT.search(request.scope["path"]):
            return self._cors.allow(request, errors.no_route(request))
        # No connection is used twice: Lite drops one after refusing an upload, and a streamed
        # request cannot be sent again.
        connection = httpcore.AsyncHTTPConnection(self._url.origin, network_backend=PlainSockets())
        cleanup.push_async_callback(connection.aclose)
        try:
            reply = await connection.handle_async_request(self._outgoing(request))
        except (httpcore.NetworkError, httpcore.RemoteProtocolError):
            refusal = errors.unavailable(f"{self._name} is not answering. Try again.")
            return self._cors.allow(request, refusal)
        cleanup.push_async_callback(reply.aclose)
        response = StreamingResponse(reply.aiter_stream(), reply.status)
        response.raw_headers = _end_to_end(reply.headers)
        return response

    def _outgoing(self, request: Request) -> httpcore.Request:
        path, query = request.scope["raw_path"], request.scope["query_string"]
        headers = _end_to_end(request.headers.raw)
        if "transfer-encoding" in request.headers:
            headers.append((b"transfer-encoding", b"chunked"))
        if "host" not in request.headers:
            headers.append((b"host", self._url.host))
        return httpcore.Request(
            request.method,
            self._url,
            headers=headers,
            content=request.stream(),
            extensions={"timeout": TIMEOUTS, "target": path + b"?" + query if query else path},
        )


def _end_to_end(headers: Iterable[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    return [(name.lower(), value) for name, value in headers if name.lower() not in NOT_FORWARDED]
