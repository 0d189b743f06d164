"""Signs and verifies guests' tokens."""

import json
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any
from uuid import UUID

import jwt

from shared.errors import Unauthenticated

ISSUER = "partyline-guests"
LIFETIME = timedelta(days=7)


@dataclass(frozen=True)
class _Key:
    algorithm: str
    id: str | None
    private: Any = field(repr=False)
    public: Any = field(repr=False)


@lru_cache(maxsize=1)
def _keys(secret: str) -> list[_Key]:
    """The legacy JWT secret, an ES256 JWK, or a list of JWKs of which the first signs."""
    if not secret.startswith(("{", "[")):
        return [_Key("HS256", None, secret, secret)]
    stored = json.loads(secret)
    jwks = [jwt.PyJWK(jwk, "ES256") for jwk in (stored if isinstance(stored, list) else [stored])]
    return [_Key("ES256", jwk.key_id, jwk.key, jwk.key.public_key()) for jwk in jwks]


def sign(secret: str, user_id: UUID, now: datetime) -> str:
    key = _keys(secret)[0]
    claims = {
        "iss": ISSUER,
        "sub": str(user_id),
        "aud": "authenticated",
        "role": "authenticated",
        "is_anonymous": True,
        "iat": now,
        "exp": now + LIFETIME,
    }
    return jwt.encode(claims, key.private, key.algorithm, {"kid": key.id} if key.id else None)


def claims_to_be_a_guest(token: str) -> bool:
    """Unverified, so it only chooses between verifying a token and ignoring it."""
    try:
        return jwt.decode(token, options={"verify_signature": False}).get("iss") == ISSUER
    except jwt.InvalidTokenError:
        raise Unauthenticated from None


def verified_guest(secret: str, token: str) -> UUID:
    for key in _keys(secret):
        try:
            claims = jwt.decode(
                token,
                key.public,
                [key.algorithm],
                audience="authenticated",
                issuer=ISSUER,
                # Another process, whose clock is a little ahead, may have signed it.
                options={"require": ["exp", "sub"], "verify_iat": False},
            )
            return UUID(claims["sub"])
        except (jwt.InvalidTokenError, ValueError):
            continue
    raise Unauthenticated
