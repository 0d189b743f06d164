"""Runs every minute, and finishes what a lost webhook or a cut-off request left undone."""

from shared.bingo.exports.cleanup import remove_exports, remove_photos
from shared.bingo.service.settling import settle_waiting
from shared.invocation import Invocation, LambdaContext
from shared.jobs import Job, run_jobs, sweep

JOBS: dict[str, Job] = {
    "operations": sweep("prune_operations"),
    "claims": sweep("prune_claims"),
    "rounds": sweep("button_sweep_rounds", resumes=True),
    "presence": sweep("button_sweep_presence"),
    "exports": remove_exports,
    "photos": remove_photos,
    "bingo": settle_waiting,
}


def handler(_event: object, context: LambdaContext) -> dict[str, object]:
    return run_jobs(Invocation.begin(context), JOBS)
