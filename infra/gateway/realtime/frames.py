"""Phoenix channel frames: an object in protocol 1.0.0; an array, or bytes, in 2.0.0."""

import json
import math
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

VERSIONS = ("1.0.0", "2.0.0")
_FIELDS = ("join_ref", "ref", "topic", "event", "payload")
_CLIENT_BROADCAST, _JSON_PAYLOAD, _HEADER_BYTES = 3, 1, 7


class BadFrame(Exception):
    pass


@dataclass(frozen=True)
class Frame:
    join_ref: Any
    ref: Any
    topic: str
    event: str
    payload: dict[str, Any]

    def reply(self, status: str, **response: Any) -> "Frame":
        payload = {"status": status, "response": response}
        return Frame(self.join_ref, self.ref, self.topic, "phx_reply", payload)


def encode(frame: Frame, version: str) -> str:
    fields = {name: getattr(frame, name) for name in _FIELDS}
    return json.dumps(fields if version == "1.0.0" else list(fields.values()))


def decode(data: str | bytes, version: str) -> Frame:
    try:
        if isinstance(data, bytes):
            return _decode_broadcast(data)
        match version, _parse(data):
            case "1.0.0", {"topic": str(), "event": str(), "payload": dict()} as fields:
                return Frame(*map(fields.get, _FIELDS))
            case "2.0.0", [join_ref, ref, str(topic), str(event), dict(payload)]:
                return Frame(join_ref, ref, topic, event, payload)
    except (ValueError, RecursionError) as error:
        raise BadFrame("The frame cannot be read as JSON.") from error
    raise BadFrame(f"This is not a frame of protocol {version}.")


def _decode_broadcast(data: bytes) -> Frame:
    """A kind, five lengths and an encoding, then those five fields and the payload."""
    if len(data) < _HEADER_BYTES or (data[0], data[6]) != (_CLIENT_BROADCAST, _JSON_PAYLOAD):
        raise BadFrame("The local relay takes binary frames only for broadcasts of JSON.")
    edges = list(accumulate(data[1:6], initial=_HEADER_BYTES))
    join_ref, ref, topic, event, _ = (data[start:end].decode() for start, end in pairwise(edges))
    payload = {"type": "broadcast", "event": event, "payload": _parse(data[edges[-1] :])}
    return Frame(join_ref, ref, topic, "broadcast", payload)


def _parse(text: str | bytes) -> Any:
    return json.loads(text, parse_float=_finite, parse_constant=_finite)


def _finite(text: str) -> float:
    # Passed on, Python's NaN and Infinity would break every listener's JSON.parse.
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
