"""API Gateway's payload format 2.0: a request as an event, and a function's result as a reply."""

import base64
import contextlib
import json
import re
import time
from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import Response

from infra.gateway.resources import ACCOUNT_ID
from infra.gateway.routing import Match
from infra.gateway.runtime.worker import InvocationFailed

TEXT_TYPES = ("text/", "application/json", "application/xml", "application/javascript")
FRAMING_HEADERS = ("connection", "content-length", "transfer-encoding")
HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
HEADER_VALUE = re.compile(r"[^\x00-\x08\x0a-\x1f\x7f]*")


def to_event(request: Request, body: bytes, match: Match, request_id: str) -> dict[str, Any]:
    path = request.scope["raw_path"].decode("latin-1")
    query = request.scope["query_string"].decode("latin-1")
    source_ip = request.client.host if request.client else ""
    headers = _joined(pair for pair in request.headers.items() if pair[0] not in FRAMING_HEADERS)
    headers.pop("cookie", None)
    headers |= {
        "content-length": str(len(body)),
        "x-forwarded-for": ", ".join(filter(None, [headers.get("x-forwarded-for"), source_ip])),
        "x-forwarded-port": str(request.scope["server"][1]),
        "x-forwarded-proto": "http",
    }
    cookies = [c.strip() for line in request.headers.getlist("cookie") for c in line.split(";")]
    text, is_base64 = _encoded(body, headers.get("content-type", ""))
    left_out_when_empty = {
        "cookies": cookies,
        "queryStringParameters": _joined(parse_qsl(query, keep_blank_values=True)),
        "pathParameters": match.parameters,
        "body": text,
    }
    now = time.time()
    return {
        "version": "2.0",
        "routeKey": match.route.key,
        "rawPath": path,
        "rawQueryString": query,
        "headers": headers,
        "requestContext": {
            "accountId": ACCOUNT_ID,
            "apiId": "local",
            "domainName": headers.get("host", ""),
            "domainPrefix": headers.get("host", "").partition(".")[0],
            "http": {
                "method": request.method,
                "path": path,
                "protocol": f"HTTP/{request.scope['http_version']}",
                "sourceIp": source_ip,
                "userAgent": headers.get("user-agent", ""),
            },
            "requestId": request_id,
            "routeKey": match.route.key,
            "stage": "$default",
            "time": time.strftime("%d/%b/%Y:%H:%M:%S +0000", time.gmtime(now)),
            "timeEpoch": int(now * 1000),
        },
        "isBase64Encoded": is_base64,
        **{key: value for key, value in left_out_when_empty.items() if value},
    }


def to_response(result: Any) -> Response:
    if not isinstance(result, dict) or "statusCode" not in result:
        body = result if isinstance(result, str) else json.dumps(result)
        result = {"statusCode": 200, "body": body, "headers": {"content-type": "application/json"}}
    try:
        return _response(result)
    except (AttributeError, TypeError, ValueError) as error:
        raise InvocationFailed("Gateway.MalformedReply", str(error)) from error


def _response(result: dict[str, Any]) -> Response:
    status, body = int(result["statusCode"]), result.get("body") or ""
    if not 200 <= status <= 599:
        raise ValueError(f"{status} is not a status that can be sent.")
    content = base64.b64decode(body) if result.get("isBase64Encoded") else body.encode()
    response = Response(b"" if status in (204, 304) else content, status)
    headers = [(name.lower(), str(value)) for name, value in (result.get("headers") or {}).items()]
    for name, value in headers + [("set-cookie", each) for each in result.get("cookies") or []]:
        if not (HEADER_NAME.fullmatch(name) and HEADER_VALUE.fullmatch(value)):
            raise ValueError(f"The header {name!r} cannot be sent.")
        if name not in FRAMING_HEADERS:
            response.raw_headers.append((name.encode(), value.encode()))
    return response


def _joined(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    joined: dict[str, str] = {}
    for name, value in pairs:
        joined[name] = f"{joined[name]},{value}" if name in joined else value
    return joined


def _encoded(body: bytes, content_type: str) -> tuple[str, bool]:
    if not body or content_type.lower().startswith(TEXT_TYPES):
        with contextlib.suppress(UnicodeDecodeError):
            return body.decode(), False
    return base64.b64encode(body).decode(), True
