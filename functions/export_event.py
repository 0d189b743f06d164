"""Takes one message from the export queue, and builds that zip."""

from typing import Any

from shared.bingo.exports import job
from shared.invocation import Invocation, LambdaContext


def handler(event: dict[str, Any], context: LambdaContext) -> dict[str, object]:
    kept = [
        {"itemIdentifier": record["messageId"]}
        for record in event["Records"]
        if not job.handle(Invocation.begin(context), record)
    ]
    return {"batchItemFailures": kept}
