"""Listens on a Realtime topic, as a phone would."""

import json
from collections import deque
from contextlib import contextmanager
from itertools import count
from uuid import uuid4

import psycopg
from websockets.sync.client import connect

SECONDS = 20
FIELDS = ("join_ref", "ref", "topic", "event", "payload")


class JoinRefused(Exception):
    pass


class ChannelClosed(Exception):
    pass


def open_socket(stack, api_key=None, version="2.0.0", **options):
    query = f"apikey={stack.publishable_key if api_key is None else api_key}&vsn={version}"
    url = f"{stack.url.replace('http', 'ws', 1)}/realtime/v1/websocket?{query}"
    return connect(url, proxy=None, open_timeout=SECONDS, max_size=None, **options)


def broadcast(stack, topic, event, payload=None, private=True):
    with psycopg.connect(stack.db_url) as db:
        arguments = [json.dumps(payload or {}), event, topic, private]
        db.execute("select realtime.send(%s::jsonb, %s, %s, %s)", arguments)


class Channel:
    def __init__(self, stack, socket, topic, version):
        self.socket, self.topic = socket, topic
        self._stack, self._version = stack, version
        self._refs, self._heard = count(1), deque()
        self._marker = f"marker-{uuid4()}"
        self._closed_because = None

    def next(self):
        """The next `(event, payload)`, waiting for it if need be."""
        while not self._heard:
            if self._closed_because:
                raise ChannelClosed(self._closed_because)
            self._receive()
        return self._heard.popleft()

    def drain(self):
        """Every `(event, payload)` not yet taken, of all that has been committed so far."""
        # Messages keep their order, so a marker sent now arrives after them all.
        broadcast(self._stack, self._marker, "mark", private=False)
        while self._receive()["topic"] != f"realtime:{self._marker}":
            pass
        heard, self._heard = list(self._heard), deque()
        return heard

    def push(self, event, payload, topic=None):
        ref = str(next(self._refs))
        values = [None, ref, topic or f"realtime:{self.topic}", event, payload]
        frame = values if self._version == "2.0.0" else dict(zip(FIELDS, values, strict=True))
        self.socket.send(json.dumps(frame))
        return ref

    def ask(self, event, payload, topic=None):
        ref = self.push(event, payload, topic)
        while (frame := self._receive())["ref"] != ref:
            pass
        return frame["payload"]

    def join(self, token, config):
        self.ask("phx_join", {}, f"realtime:{self._marker}")
        self.drain()  # What was committed before the join is not heard after it.
        reply = self.ask("phx_join", {"config": config, "access_token": token})
        if reply["status"] != "ok":
            raise JoinRefused(reply["response"]["reason"])

    def _receive(self):
        frame = json.loads(self.socket.recv(SECONDS))
        if self._version == "2.0.0":
            frame = dict(zip(FIELDS, frame, strict=True))
        if frame["topic"] == f"realtime:{self.topic}":
            if frame["event"] == "broadcast":
                self._heard.append((frame["payload"]["event"], frame["payload"]["payload"]))
            elif frame["event"] == "system":
                self._closed_because = frame["payload"]["message"]
        return frame


@contextmanager
def listen(stack, person, topic, *, version="2.0.0", private=True, **config):
    """`with listen(stack, person, "game:<id>") as channel:`, or `JoinRefused`."""
    with open_socket(stack, person.headers["apikey"], version, max_queue=None) as socket:
        channel = Channel(stack, socket, topic, version)
        channel.join(person.token, {"private": private, **config})
        yield channel
