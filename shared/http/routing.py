"""How a route reads its body."""

import json
from collections.abc import Callable, Coroutine
from typing import Any, NoReturn

from fastapi import Request, Response
from fastapi.routing import APIRoute

from shared.errors import InvalidInput, TooLarge

LARGEST_BODY = 256 * 1024


def parse_json(body: bytes) -> Any:
    try:
        return json.loads(body.decode("utf-8-sig"), parse_constant=_refuse_constant)
    except UnicodeDecodeError:
        raise InvalidInput("body", "is not valid JSON: it is not UTF-8") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InvalidInput("body", f"is not valid JSON at {place}") from None
    except RecursionError:
        raise InvalidInput("body", "is nested too deeply") from None
    except ValueError:
        raise InvalidInput("body", "holds a number that is too large or not a number") from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


class _JsonRequest(Request):
    """A body that is JSON however it was labelled: supabase-js sends strings as text/plain."""

    def __init__(self, request: Request, body: bytes) -> None:
        headers = [header for header in request.scope["headers"] if header[0] != b"content-type"]
        request.scope["headers"] = [*headers, (b"content-type", b"application/json")]
        super().__init__(request.scope)
        self._body = body.strip() or b"{}"
        self._json = self.state.parsed_body = parse_json(self._body)


class Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def read_then_handle(request: Request) -> Response:
            body = await request.body()
            if len(body) > LARGEST_BODY:
                raise TooLarge("The request body is over 256 KB.")
            if request.method == "GET":
                return await handle(request)
            request = _JsonRequest(request, body)
            if self.body_field is None:
                _refuse_fields(await request.json())
            return await handle(request)

        return read_then_handle


def _refuse_fields(body: object) -> None:
    if not isinstance(body, dict):
        raise InvalidInput("body", "must be a JSON object")
    if body:
        raise InvalidInput(next(iter(body))[:100], "is not a known field")
