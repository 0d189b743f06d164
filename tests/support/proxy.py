"""Stands between a handler and Supabase, to record its calls or spoil them."""

import threading
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import httpx


class Call(NamedTuple):
    function: str
    headers: dict


class Proxy:
    """Each call takes the next of `faults`: None, `drop_request`, `drop_reply`, `hang`, a
    function to run before passing it on, or a `(status, body)` to answer with."""

    def __init__(self, upstream):
        self.calls = []
        self.faults = deque()
        self.closing = threading.Event()
        self.upstream = httpx.Client(base_url=upstream, timeout=30, trust_env=False)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Relay)
        self._server.proxy = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()
        self.upstream.close()


class _Relay(BaseHTTPRequestHandler):
    def do_POST(self):
        proxy = self.server.proxy
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        proxy.calls.append(Call(self.path.rpartition("/")[2], headers))
        fault = proxy.faults.popleft() if proxy.faults else None
        if fault == "hang":
            proxy.closing.wait(30)
        elif isinstance(fault, tuple):
            self._answer(*fault)
        elif fault != "drop_request":
            if callable(fault):
                fault()
            forwarded = {name: value for name, value in headers.items() if name != "host"}
            reply = proxy.upstream.post(self.path, content=body, headers=forwarded)
            if fault != "drop_reply":
                self._answer(reply.status_code, reply.content)

    def _answer(self, status, body):
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("content-length", str(len(body)))
            self.send_header("set-cookie", "last_caller=someone; Path=/")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass
