"""The one place where an error becomes a reply."""

import json

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from shared.errors import ApiError, Internal, InvalidInput, NotFound
from shared.invocation import describe_crash

RETRY_AFTER_SECONDS = 2

_PLAIN_WORDS = {
    "missing": "is required",
    "extra_forbidden": "is not a known field",
    "model_attributes_type": "must be a JSON object",
    "model_type": "must be a JSON object",
    "uuid_parsing": "must be a UUID",
    "uuid_type": "must be a UUID",
}


class Problem(BaseModel):
    code: str
    message: str


def as_api_error(error: Exception) -> ApiError:
    if isinstance(error, ApiError):
        return error
    if isinstance(error, RequestValidationError):
        return _first_bad_field(error)
    if isinstance(error, HTTPException) and error.status_code in (404, 405):
        return NotFound("There is no such route.")
    return Internal(describe_crash(error))


def render(error: ApiError) -> Response:
    return Response(
        # json.dumps escapes a lone surrogate, which an unknown field's name may hold.
        json.dumps({"code": error.code, "message": error.message}),
        error.status,
        {"retry-after": str(RETRY_AFTER_SECONDS)} if error.status == 503 else None,
        "application/json",
    )


def _first_bad_field(error: RequestValidationError) -> InvalidInput:
    first = error.errors()[0]
    place, *path = first["loc"]
    field = ".".join(str(step) for step in path if step != "[key]") or place
    problem = _PLAIN_WORDS.get(first["type"]) or first["msg"].removeprefix("Value error, ")
    return InvalidInput(field[:100], problem.removeprefix("Input ").removeprefix("String "))
