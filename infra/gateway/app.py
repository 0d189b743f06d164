"""Puts the gateway together. Each part is a module that offers routes, a background job or both."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from pathlib import Path
from typing import TextIO

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from infra.gateway import docs, errors
from infra.gateway.config import Config
from infra.gateway.cors import Cors
from infra.gateway.downloads import Downloads
from infra.gateway.http_api import HttpApi
from infra.gateway.proxy import SUPABASE_PREFIXES, Proxy
from infra.gateway.queues import Poller
from infra.gateway.realtime.access import Credentials
from infra.gateway.realtime.relay import Relay
from infra.gateway.resources import Resources
from infra.gateway.runtime.launcher import Launcher
from infra.gateway.runtime.pool import Pool
from infra.gateway.schedule import Scheduler
from infra.gateway.web import WebApp
from infra.manifest import read_manifest


def create_app(config: Config, log: TextIO) -> Starlette:
    manifest = read_manifest(Path(config.manifest), config.variables, config.stage)
    cors = Cors(manifest)
    launcher = Launcher(manifest, config.aws_url, log)
    pool = Pool(manifest, launcher, log, config.workers_per_function, config.workers_in_total)
    scheduler = Scheduler(manifest, pool, config.secret_key)
    resources = Resources(manifest, config.aws_url)
    downloads = Downloads(resources, cors, config.secret_key)

    # The first match wins.
    routes = [
        *Proxy("Supabase", config.supabase_url, cors).routes(SUPABASE_PREFIXES),
        HttpApi(manifest, pool, cors, downloads, config.request_seconds),
        *downloads.routes(),
        Route("/_local/health", lambda _: JSONResponse({"status": "ok"})),
        *scheduler.routes(),
        *docs.routes(manifest, config.swagger_dir),
        *WebApp(config, manifest).routes(),
    ]
    jobs = [Poller(resources, pool).run, *([scheduler.run] if config.schedule else [])]
    if config.publishable_key and config.jwt_secret:
        credentials = Credentials(config.publishable_key, config.secret_key, config.jwt_secret)
        relay = Relay(config.db_url, credentials)
        routes = [*relay.routes(), *routes]
        jobs.append(relay.run)

    @contextlib.asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with contextlib.closing(launcher):
            await launcher.ready()
            async with asyncio.TaskGroup() as group:
                running = [group.create_task(job()) for job in jobs]
                yield
                for task in running:
                    task.cancel()

    async def no_route(request: Request, _: Exception) -> Response:
        return cors.allow(request, errors.no_route(request))

    app = Starlette(
        routes=routes, lifespan=lifespan, exception_handlers={404: no_route, 405: no_route}
    )
    app.router.redirect_slashes = False
    return app
