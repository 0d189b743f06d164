"""Calls a function's Lambda entry point in this process, as one warm environment."""

import asyncio
import base64
import json
import time
from importlib import import_module
from uuid import uuid4

import httpx


class Context:
    def __init__(self, seconds=10):
        self.aws_request_id = str(uuid4())
        self._ends = time.monotonic() + seconds

    def get_remaining_time_in_millis(self):
        return int((self._ends - time.monotonic()) * 1000)


def invoke(function, event, seconds=10):
    return import_module(f"functions.{function}").handler(event, Context(seconds))


def http_event(method, path, headers, body=b"", query="", stage="$default"):
    path = path if stage == "$default" else f"/{stage}{path}"
    return {
        "version": "2.0",
        "rawPath": path,
        "rawQueryString": query,
        "headers": dict(headers),
        "requestContext": {
            "stage": stage,
            "http": {"method": method, "path": path, "sourceIp": "127.0.0.1"},
        },
        "body": base64.b64encode(body).decode(),
        "isBase64Encoded": True,
    }


def lambda_client(function, seconds=10, stage="$default"):
    """An httpx client whose requests go to that function's handler."""

    def handle(request):
        url = request.url
        event = http_event(
            request.method, url.path, request.headers, request.read(), url.query.decode(), stage
        )
        # Mangum needs a current loop, which other tests' `asyncio.run` takes away.
        with asyncio.Runner() as runner:
            asyncio.set_event_loop(runner.get_loop())
            reply = invoke(function, event, seconds)
        body = reply.get("body", "")
        content = base64.b64decode(body) if reply["isBase64Encoded"] else body.encode()
        return httpx.Response(reply["statusCode"], headers=reply["headers"], content=content)

    return httpx.Client(base_url="http://lambda.test", transport=httpx.MockTransport(handle))


def log_lines(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]
