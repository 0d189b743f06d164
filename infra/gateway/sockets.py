"""Plain sockets for httpcore, which can still read a reply after a write has failed.

A server that refuses an upload replies and hangs up while the body is still being sent. asyncio's
streams then discard the reply, and "too large" would reach the caller as "unavailable".
"""

import asyncio
import socket
from collections.abc import Awaitable, Iterable
from typing import Any, TypeVar

import httpcore

T = TypeVar("T")


class PlainSockets(httpcore.AsyncNetworkBackend):
    async def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,
        local_address: str | None = None,
        socket_options: Iterable[Any] | None = None,
    ) -> httpcore.AsyncNetworkStream:
        connection = socket.socket()
        try:
            connection.setblocking(False)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            connecting = asyncio.get_running_loop().sock_connect(connection, (host, port))
            await _within(timeout, connecting, httpcore.ConnectError)
        except BaseException:
            connection.close()
            raise
        return _Stream(connection)


class _Stream(httpcore.AsyncNetworkStream):
    def __init__(self, connection: socket.socket) -> None:
        self._connection, self._loop = connection, asyncio.get_running_loop()

    async def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        reading = self._loop.sock_recv(self._connection, max_bytes)
        return await _within(timeout, reading, httpcore.ReadError)

    async def write(self, buffer: bytes, timeout: float | None = None) -> None:
        if buffer:
            writing = self._loop.sock_sendall(self._connection, buffer)
            await _within(timeout, writing, httpcore.WriteError)

    async def aclose(self) -> None:
        self._connection.close()


async def _within(seconds: float | None, step: Awaitable[T], failure: type[Exception]) -> T:
    try:
        async with asyncio.timeout(seconds):
            return await step
    except OSError as error:  # TimeoutError included
        raise failure(str(error)) from error
