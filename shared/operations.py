"""Operation ids, which let any write be sent twice."""

import hashlib
import re
from dataclasses import dataclass
from typing import Self
from uuid import UUID, uuid4

from shared.errors import InvalidInput


@dataclass(frozen=True)
class Operation:
    """The database stores it with the effect, under the caller that it has verified."""

    id: UUID
    fingerprint: str = ""
    has_key: bool = False

    @classmethod
    def once(cls) -> Self:
        """Covers our own resends to the database when the caller sent no key."""
        return cls(uuid4())

    @classmethod
    def from_key(cls, key: str, route: str, body: bytes) -> Self:
        if not re.fullmatch("[ -~]{1,255}", key):
            raise InvalidInput("Idempotency-Key", "must be 1 to 255 printable ASCII characters")
        digest = hashlib.sha256(f"{route}\n{key}".encode()).digest()
        return cls(UUID(bytes=digest[:16]), hashlib.sha256(body).hexdigest(), has_key=True)
