"""Which browsers' requests are let in. API Gateway is given the same lists."""

from collections.abc import Sequence

ALLOWED_HEADERS = (
    "apikey",
    "authorization",
    "content-type",
    "idempotency-key",
    "x-client-info",
    "x-region",
    "x-retry-count",
)
ALLOWED_METHODS = ("DELETE", "GET", "PATCH", "POST", "PUT")
EXPOSED_HEADERS = ("content-disposition", "retry-after", "server-timing", "x-request-id")


def reply_headers(origin: str | None, allowed_origins: Sequence[str]) -> dict[str, str]:
    exposed = {"access-control-expose-headers": ", ".join(EXPOSED_HEADERS)}
    if "*" in allowed_origins:
        return {"access-control-allow-origin": "*", **exposed}
    if origin is not None and origin in allowed_origins:
        return {"access-control-allow-origin": origin, "vary": "origin", **exposed}
    return {"vary": "origin"}


def preflight_headers() -> dict[str, str]:
    return {
        "access-control-allow-headers": ", ".join(ALLOWED_HEADERS),
        "access-control-allow-methods": ", ".join(ALLOWED_METHODS),
        "access-control-max-age": "7200",
    }
