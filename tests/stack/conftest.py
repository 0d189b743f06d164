import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.stack import running_stack


@pytest.fixture(scope="package")
def spare(tmp_path_factory):
    """A stack to break: without webhooks, and under a folder that only its owner may enter."""
    private = tmp_path_factory.mktemp("private")
    private.chmod(0o700)
    with running_stack(private / "party data", "--no-webhooks", "--no-schedule") as dev:
        yield dev


@pytest.fixture
def inbox():
    """A web server at `inbox.url` that keeps what is posted to it, and answers 500."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            server.received.append((self.path, self.headers["x-note"], body))
            self.send_response(500)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.received = []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()
