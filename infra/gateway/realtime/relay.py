"""The Realtime socket. Each has its own backlog, so a slow one holds up nobody else."""

import asyncio
import contextlib

from starlette.responses import JSONResponse
from starlette.routing import BaseRoute, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from infra.gateway.realtime import feed, frames
from infra.gateway.realtime.access import Credentials, Policies
from infra.gateway.realtime.client import Client
from infra.gateway.realtime.topics import Topics

MAX_BACKLOG_BYTES = 4_000_000
INVALID_DATA, TRY_AGAIN_LATER = 1007, 1013


class Relay:
    def __init__(self, db_url: str, credentials: Credentials) -> None:
        self._db_url, self._credentials = db_url, credentials
        self._policies, self._topics = Policies(db_url), Topics()

    def routes(self) -> list[BaseRoute]:
        return [WebSocketRoute("/realtime/v1/websocket", self._serve)]

    async def run(self) -> None:
        try:
            await feed.follow(self._db_url, self._topics)
        finally:
            await self._policies.close()

    async def _serve(self, socket: WebSocket) -> None:
        api_key = socket.query_params.get("apikey") or socket.headers.get("apikey", "")
        version = socket.query_params.get("vsn", "1.0.0")
        if not self._credentials.role_of_key(api_key):
            await socket.send_denial_response(JSONResponse({"message": "Invalid API key"}, 401))
            return
        if version not in frames.VERSIONS:
            message = f"vsn must be {' or '.join(frames.VERSIONS)}"
            await socket.send_denial_response(JSONResponse({"message": message}, 400))
            return
        await socket.accept()
        backlog = _Backlog(socket, version)
        client = Client(api_key, self._credentials, self._policies, self._topics, backlog.add)
        writer = asyncio.create_task(backlog.write())
        try:
            while (received := await socket.receive())["type"] == "websocket.receive":
                data = received.get("bytes") or received.get("text") or ""
                await client.handle(frames.decode(data, version))
        except frames.BadFrame as error:
            backlog.hang_up(INVALID_DATA, str(error))
            await writer
        finally:
            client.leave_all()
            writer.cancel()


class _Backlog:
    def __init__(self, socket: WebSocket, version: str) -> None:
        self._socket, self._version = socket, version
        self._waiting: asyncio.Queue[str | tuple[int, str]] = asyncio.Queue()
        self._bytes, self._is_closing = 0, False

    def add(self, frame: frames.Frame) -> None:
        if self._is_closing:
            return
        if self._bytes > MAX_BACKLOG_BYTES:
            # Closing, unlike skipping messages, tells the client to fetch the state again.
            self.hang_up(TRY_AGAIN_LATER, "This client reads too slowly.")
            return
        text = frames.encode(frame, self._version)
        self._bytes += len(text)
        self._waiting.put_nowait(text)

    def hang_up(self, code: int, reason: str) -> None:
        self._is_closing = True
        self._waiting.put_nowait((code, reason))

    async def write(self) -> None:
        # uvicorn raises RuntimeError for a write to a socket that it has closed.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while isinstance(item := await self._waiting.get(), str):
                await self._socket.send_text(item)
                self._bytes -= len(item)
            await self._socket.close(*item)
