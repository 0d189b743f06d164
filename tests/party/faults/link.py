"""A bad connection: an HTTP relay on loopback that spoils a share of what it carries."""

import threading
import time
from collections import Counter
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from urllib.parse import urlsplit

LONGEST_DELAY_SECONDS = 0.3
LONGEST_DETOUR_SECONDS = 2.0
_PER_HOP = {"connection", "content-length", "host", "keep-alive", "transfer-encoding"}


class Link:
    """`odds` gives the chance of each fault:

    delay         the request and its reply are held up
    drop_request  the sender is cut off, and nothing arrives
    drop_reply    the request arrives, and the sender is cut off
    detour        the sender is cut off, and the request arrives after later ones
    double        the request arrives, and later again

    `intercept(path, sender_port)` may name a fault of its own choosing.
    """

    def __init__(self, upstream_url):
        self.odds, self.intercept = {}, None
        self.counts = Counter()
        self._upstream_port = urlsplit(upstream_url).port
        self._rng, self._lock, self._detours = Random(0), threading.Lock(), []
        self._server = _Server(("127.0.0.1", 0), _Relay)
        self._server.link = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def spoil(self, odds, rng, intercept=None):
        self.odds, self._rng, self.intercept, self.counts = odds, rng, intercept, Counter()

    def heal(self):
        """Returns when the last request on a detour has been answered."""
        self.odds, self.intercept = {}, None
        while self._detours:
            self._detours.pop().join()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def connect(self):
        return HTTPConnection("127.0.0.1", self._upstream_port, timeout=40)

    def draw_fault(self, path, sender_port):
        intercept = self.intercept
        if intercept and (chosen := intercept(path, sender_port)):
            return chosen, self._rng.random()
        with self._lock:
            odds = self.odds
            (fault,) = self._rng.choices([*odds, None], [*odds.values(), 1 - sum(odds.values())])
            self.counts[fault or "passed"] += 1
            return fault, self._rng.random()

    def send_later(self, request, seconds):
        def send():
            with suppress(OSError, HTTPException), closing(self.connect()) as upstream:
                _exchange(upstream, request)

        detour = threading.Timer(seconds, send)
        detour.start()
        with self._lock:
            self._detours[:] = [*filter(threading.Thread.is_alive, self._detours), detour]


def _exchange(upstream, request):
    upstream.request(*request)
    reply = upstream.getresponse()
    return reply.status, reply.getheaders(), reply.read()


def _end_to_end(headers):
    return {name: value for name, value in headers if name.lower() not in _PER_HOP}


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, *_):
        """A sender that was killed, or gave up."""


class _Relay(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def handle(self):
        with closing(self.server.link.connect()) as self.upstream:
            super().handle()

    def relay(self):
        link = self.server.link
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        request = (self.command, self.path, body, _end_to_end(self.headers.items()))
        fault, severity = link.draw_fault(self.path, self.client_address[1])
        pause = severity * LONGEST_DELAY_SECONDS / 2 if fault == "delay" else 0

        self.close_connection = True
        if fault in ("detour", "double"):
            link.send_later(request, severity * LONGEST_DETOUR_SECONDS)
        if fault in ("detour", "drop_request"):
            return
        time.sleep(pause)
        try:
            status, headers, content = _exchange(self.upstream, request)
        except (OSError, HTTPException):
            return
        if fault == "drop_reply":
            return
        time.sleep(pause)
        self.close_connection = False
        self.send_response_only(status)
        for header in _end_to_end(headers).items():
            self.send_header(*header)
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = relay  # noqa: N815
