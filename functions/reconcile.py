"""Runs every minute, and finishes what a lost webhook or a cut-off request left undone."""

from shared.bingo.service.settling import settle_waiting
from shared.invocation import Invocation, LambdaContext
from shared.jobs import Job, prune_operations, run_jobs

JOBS: dict[str, Job] = {
    "operations": prune_operations,
    "bingo": settle_waiting,
}


def handler(_event: object, context: LambdaContext) -> dict[str, object]:
    return run_jobs(Invocation.begin(context), JOBS)
