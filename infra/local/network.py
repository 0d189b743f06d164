"""The stack's ports and addresses."""

import errno
import socket
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import httpx
import psutil

from infra.local.errors import StackError

LOOPBACK = "127.0.0.1"
_WILDCARDS = {"0.0.0.0": LOOPBACK, "::": "::1"}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StackError(
                f"port {port} is taken; stop what uses it or choose another --port"
            ) from error
        raise StackError(f"cannot listen on {host}:{port}: {error.strerror}") from error


@contextmanager
def reserve_port() -> Iterator[int]:
    """A free loopback port for a child to listen on."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((LOOPBACK, 0))
        port = holder.getsockname()[1]
        # Linux lets the child bind beside a socket that does not listen, and meanwhile gives the
        # port to nobody else. So it is still free when a crashed child comes back.
        if sys.platform != "linux":
            holder.close()
        yield port


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = _WILDCARDS.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_urls(listener: socket.socket) -> list[str]:
    """Where phones on the same network find a listener that is bound to every interface."""
    host, port = listener.getsockname()[:2]
    if host != "0.0.0.0":
        return []
    return [
        f"http://{address.address}:{port}"
        for addresses in psutil.net_if_addrs().values()
        for address in addresses
        if address.family == socket.AF_INET and not address.address.startswith("127.")
    ]


def answers(url: str, headers: Mapping[str, str] | None = None) -> bool:
    try:
        # Plain http: `verify=False` only spares loading the CA bundle at each poll.
        reply = httpx.get(url, headers=headers, timeout=2, trust_env=False, verify=False)
    except httpx.TransportError:
        return False
    return reply.is_success
