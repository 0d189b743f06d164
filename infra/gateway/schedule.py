"""EventBridge: invokes functions at their rate, or once on request."""

import asyncio
import contextlib
import hmac
import time
from typing import Any
from uuid import uuid4

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from infra.gateway import errors
from infra.gateway.resources import ACCOUNT_ID
from infra.gateway.runtime.pool import Pool
from infra.gateway.runtime.worker import InvocationFailed
from infra.manifest import Manifest


class Scheduler:
    def __init__(self, manifest: Manifest, pool: Pool, secret_key: str) -> None:
        self._region, self._pool, self._secret_key = manifest.region, pool, secret_key
        self._schedules = {n: f.schedules for n, f in manifest.functions.items() if f.schedules}

    def routes(self) -> list[BaseRoute]:
        return [Route("/_local/invoke/{name}", self._invoke_on_request, methods=["POST"])]

    async def run(self) -> None:
        async with asyncio.TaskGroup() as timers:
            for name, schedules in self._schedules.items():
                for schedule in schedules:
                    timers.create_task(self._repeat(name, schedule.seconds))

    async def _repeat(self, name: str, seconds: float) -> None:
        started = time.monotonic()
        while True:
            await asyncio.sleep(seconds - (time.monotonic() - started) % seconds)
            with contextlib.suppress(InvocationFailed):  # the pool has logged it
                await self._fire(name)

    async def _invoke_on_request(self, request: Request) -> Response:
        name, key = request.path_params["name"], request.headers.get("apikey", "")
        if not hmac.compare_digest(key.encode(), self._secret_key.encode()):
            return errors.error(401, "unauthenticated", "Send the secret key as apikey.")
        if name not in self._schedules:
            known = ", ".join(self._schedules) or "none"
            message = f"{name} is not a scheduled function. Those are: {known}."
            return errors.error(404, "not_found", message)
        try:
            return JSONResponse(await self._fire(name))
        except InvocationFailed as failure:
            return errors.error(500, "function_failed", f"{name} failed with {failure}")

    async def _fire(self, name: str) -> Any:
        event = {
            "version": "0",
            "id": str(uuid4()),
            "detail-type": "Scheduled Event",
            "source": "aws.events",
            "account": ACCOUNT_ID,
            "time": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
            "region": self._region,
            "resources": [f"arn:aws:events:{self._region}:{ACCOUNT_ID}:rule/{name}"],
            "detail": {},
        }
        return await self._pool.invoke(name, event, str(uuid4()))
