"""Who is listening where. A private topic and a public one of the same name never meet."""

from collections.abc import Callable
from typing import Any, NamedTuple

Listener = Callable[[dict[str, Any]], None]


class Topic(NamedTuple):
    name: str
    is_private: bool


class Topics:
    def __init__(self) -> None:
        self._listeners: dict[Topic, set[Listener]] = {}

    def add(self, topic: Topic, listener: Listener) -> None:
        self._listeners.setdefault(topic, set()).add(listener)

    def remove(self, topic: Topic, listener: Listener) -> None:
        self._listeners[topic].remove(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]

    def publish(self, topic: Topic, message: dict[str, Any], skip: Listener | None = None) -> None:
        for listener in self._listeners.get(topic, set()) - {skip}:
            listener(message)
