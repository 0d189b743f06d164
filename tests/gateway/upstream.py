"""A server to proxy to, which misbehaves on request."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

may_finish = threading.Event()


class Upstream(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def answer(self):
        if self.path.endswith("/hang-up"):
            self.close_connection = True
        elif self.path.endswith("/refuse"):
            self.begin(413, 2)
            self.wfile.write(b"{}")
            self.close_connection = True
        elif self.path.endswith("/halves"):
            self.begin(200, 11)
            self.wfile.write(b"first")
            self.wfile.write(b"second" if may_finish.wait(10) else b"waited")
        else:
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            seen = {
                "request": f"{self.command} {self.path}",
                "headers": {name.lower(): value for name, value in self.headers.items()},
                "digest": hashlib.sha256(body).hexdigest(),
            }
            reply = json.dumps(seen).encode()
            self.begin(206, len(reply))
            self.wfile.write(reply)

    do_GET = do_POST = do_PATCH = do_OPTIONS = answer  # noqa: N815

    def begin(self, status, length):
        self.send_response(status)
        self.send_header("Content-Length", str(length))
        self.send_header("Content-Range", "0-1/2")
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def running_upstream():
    with ThreadingHTTPServer(("127.0.0.1", 0), Upstream) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
