"""A slow network: a TCP relay on loopback that holds everything back in both directions."""

import socket
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Thread


@contextmanager
def delayed(port, one_way_seconds):
    """Yields the port of a relay to `port`."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        _start(_accept, listener, port, one_way_seconds)
        try:
            yield listener.getsockname()[1]
        finally:
            with suppress(OSError):
                listener.shutdown(socket.SHUT_RDWR)


def _start(work, *arguments):
    thread = Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def _accept(listener, port, seconds):
    with suppress(OSError):
        while True:
            _start(_relay, listener.accept()[0], port, seconds)


def _relay(near, port, seconds):
    with suppress(OSError), near, socket.create_connection(("127.0.0.1", port)) as far:
        back = _start(_carry, far, near, seconds)
        _carry(near, far, seconds)
        back.join()


def _carry(source, sink, seconds):
    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    in_flight = SimpleQueue()
    delivery = _start(_deliver, in_flight, sink)
    with suppress(OSError):
        while chunk := source.recv(65536):
            in_flight.put((time.monotonic() + seconds, chunk))
    in_flight.put(None)
    delivery.join()


def _deliver(in_flight, sink):
    with suppress(OSError):
        for due, chunk in iter(in_flight.get, None):
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(chunk)
        sink.shutdown(socket.SHUT_WR)
