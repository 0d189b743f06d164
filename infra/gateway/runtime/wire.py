"""Messages between the gateway and a worker: JSON, preceded by its length."""

import json
import struct
from typing import Any

LENGTH = struct.Struct("!I")
PAYLOAD_LIMIT = 6 * 1024 * 1024


def frame(message: Any) -> bytes:
    data = json.dumps(message, separators=(",", ":"), allow_nan=False).encode()
    return LENGTH.pack(len(data)) + data
