"""Shares a bounded number of workers among the functions, and queues what does not fit.

Every function has one place that no other can take. The remaining places go to functions with a
queue, one cold start at a time, and pass from a function that has many to one that has few.
"""

import asyncio
import contextlib
import json
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Any, TextIO

from infra.gateway.runtime.launcher import Launcher
from infra.gateway.runtime.worker import EventNotRead, InvocationFailed, Worker
from infra.manifest import Function, Manifest

# A worker unused for this long gives way to any function with a queue.
SPARE_AFTER_SECONDS = 2


@dataclass
class Team:
    """One function's workers. `size` counts the idle, the busy and the one starting."""

    function: Function
    size: int = 0
    starting: asyncio.Task[None] | None = None
    idle: list[Worker] = field(default_factory=list)
    queue: deque[asyncio.Future[Worker]] = field(default_factory=deque)

    def has_queue(self) -> bool:
        while self.queue and self.queue[0].cancelled():
            self.queue.popleft()
        return bool(self.queue)

    def dismiss(self, worker: Worker) -> None:
        worker.kill()
        self.size -= 1


class Pool:
    def __init__(
        self, manifest: Manifest, launcher: Launcher, log: TextIO, per_function: int, in_total: int
    ) -> None:
        self._teams = {name: Team(function) for name, function in manifest.functions.items()}
        self._launcher, self._log = launcher, log
        self._per_function, self._in_total = per_function, in_total

    async def invoke(
        self, name: str, event: Any, request_id: str, queue_seconds: float | None = None
    ) -> Any:
        """Raises TimeoutError, with nothing run, if no worker comes within `queue_seconds`."""
        team = self._teams[name]

        async def attempt() -> Any:
            worker = await self._acquire(team, queue_seconds)
            try:
                return await worker.invoke(event, request_id, team.function.timeout)
            finally:
                self._release(team, worker)

        try:
            with contextlib.suppress(EventNotRead):
                return await attempt()
            return await attempt()
        except InvocationFailed as failure:
            self.log_failure(name, request_id, failure)
            raise

    def log_failure(self, name: str, request_id: str, failure: InvocationFailed) -> None:
        line = {
            "function": name,
            "request_id": request_id,
            "errorType": failure.kind,
            "errorMessage": failure.message,
            "stackTrace": failure.trace,
        }
        print(json.dumps(line), file=self._log, flush=True)

    async def _acquire(self, team: Team, seconds: float | None) -> Worker:
        while team.idle:
            worker = team.idle.pop()
            if worker.alive:
                return worker
            team.dismiss(worker)
        turn: asyncio.Future[Worker] = asyncio.get_running_loop().create_future()
        team.queue.append(turn)
        self._grow()
        try:
            async with asyncio.timeout(seconds):
                return await turn
        except (TimeoutError, asyncio.CancelledError):
            # The wait ended in the same instant that a worker was handed over.
            if turn.done() and not turn.cancelled() and turn.exception() is None:
                self._release(team, turn.result())
            raise

    def _release(self, team: Team, worker: Worker) -> None:
        if not worker.alive or self._owes_a_place(team):
            team.dismiss(worker)
        elif team.has_queue():
            team.queue.popleft().set_result(worker)
        else:
            worker.idle_since = time.monotonic()
            team.idle.append(worker)
        self._grow()

    def _wanting(self) -> list[Team]:
        """Who could use another worker now, the smallest team first."""
        teams = [
            team
            for team in self._teams.values()
            if team.has_queue() and not team.starting and team.size < self._per_function
        ]
        return sorted(teams, key=lambda team: team.size)

    def _is_full(self) -> bool:
        return sum(max(team.size, 1) for team in self._teams.values()) >= self._in_total

    def _owes_a_place(self, team: Team) -> bool:
        return any(other.size + 1 < team.size for other in self._wanting()) and self._is_full()

    def _grow(self) -> None:
        for team in self._wanting():
            if team.size == 0 or not self._is_full() or self._free_a_place_for(team):
                team.size += 1
                team.starting = asyncio.create_task(self._start(team))

    def _free_a_place_for(self, team: Team) -> bool:
        for other in sorted(self._teams.values(), key=lambda other: -other.size):
            if other.size > 1 and other.idle:
                unused_for = time.monotonic() - other.idle[0].idle_since
                if other.size > team.size + 1 or unused_for > SPARE_AFTER_SECONDS:
                    other.dismiss(other.idle.pop(0))
                    return True
        return False

    async def _start(self, team: Team) -> None:
        try:
            worker = await self._launcher.launch(team.function)
        except InvocationFailed as failure:
            self._fail_start(team, failure)
        except OSError as error:
            self._fail_start(team, InvocationFailed("Runtime.StartError", str(error)))
        else:
            team.starting = None
            self._release(team, worker)

    def _fail_start(self, team: Team, failure: InvocationFailed) -> None:
        team.starting = None
        team.size -= 1
        # Each failed start costs a request, as on Lambda, so a broken function cannot fork without
        # end. With no worker left, the whole queue would meet the same failure.
        while team.has_queue():
            team.queue.popleft().set_exception(failure)
            if team.size:
                break
        self._grow()
