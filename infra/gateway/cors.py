"""CORS for the replies that no function writes: preflights and the gateway's own errors."""

from starlette.requests import Request
from starlette.responses import Response

from infra.manifest import Manifest
from shared.cors import preflight_headers, reply_headers


def is_preflight(request: Request) -> bool:
    return (
        request.method == "OPTIONS"
        and "origin" in request.headers
        and "access-control-request-method" in request.headers
    )


class Cors:
    def __init__(self, manifest: Manifest) -> None:
        origins = manifest.environment.get("CORS_ORIGINS", "*").split(",")
        self._origins = [origin.strip() for origin in origins if origin.strip()]

    def preflight(self, request: Request) -> Response:
        """Like the HTTP API, it refuses an origin by leaving the headers out, not by its status."""
        response = self.allow(request, Response(status_code=204))
        if "access-control-allow-origin" in response.headers:
            response.headers.update(preflight_headers())
        return response

    def allow(self, request: Request, response: Response) -> Response:
        response.headers.update(reply_headers(request.headers.get("origin"), self._origins))
        return response
