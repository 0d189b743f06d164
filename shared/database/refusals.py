"""Turns the Data API's errors into ours. Only messages from `partyline.refuse` are passed on."""

import re
from collections.abc import Callable

import httpx

from shared.errors import (
    ApiError,
    Conflict,
    Forbidden,
    Internal,
    InvalidInput,
    NotFound,
    Stale,
    Unauthenticated,
    Unavailable,
)

_DEADLOCK, _LOCK_TIMEOUT = "40P01", "55P03"
_SQLSTATE = re.compile("[0-9A-Z]{2}[0-9P][0-9A-Z]{2}")
# Connection lost, out of resources, shut down or timed out.
_OUTAGE_CLASSES = ("08", "53", "57")
_BY_STATUS: dict[int, Callable[[str], ApiError]] = {
    401: Unauthenticated,
    403: Forbidden,
    404: NotFound,
}


class LockConflict(Stale):
    """The transaction lost a race for locks and was undone; the same call may be sent again."""


def refusal(response: httpx.Response) -> ApiError:
    error = _error_body(response)
    code, hint = str(error.get("code", "")), error.get("hint")
    cause = f"Data API {response.status_code} {code}".strip()

    if re.fullmatch(r"PT4\d\d", code) and isinstance(hint, str):
        return _our_own(int(code[2:]), hint, str(error.get("message")))
    if response.status_code == 401:
        return Unauthenticated()
    if code in (_DEADLOCK, _LOCK_TIMEOUT):
        return LockConflict()
    if not _SQLSTATE.fullmatch(code) or code.startswith(_OUTAGE_CLASSES):
        return Unavailable(cause)
    if code == "42501":
        return Forbidden("You are not allowed to do this.")
    if code == "23503":
        return NotFound("Something that this request refers to no longer exists.")
    if code == "23514" or code.startswith("22"):
        return InvalidInput("body", "holds a value that cannot be stored")
    return Internal(f"{cause}: {error.get('message')}")


def _our_own(status: int, code: str, message: str) -> ApiError:
    if code == "stale":
        return Stale()
    if status in _BY_STATUS:
        return _BY_STATUS[status](message)
    return Conflict(code, message) if status == 409 else ApiError(status, code, message)


def _error_body(response: httpx.Response) -> dict[str, object]:
    try:
        body = response.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}
