from fastapi import Depends

from shared.bingo.models.play import Heard, TaskChange
from shared.bingo.service import settling
from shared.http.app import create_app, lambda_handler
from shared.http.dependencies import ThisInvocation
from shared.http.webhooks import from_the_database

app = create_app("Webhooks")


@app.post("/webhooks/bingo_tasks", dependencies=[Depends(from_the_database)])
def bingo_task_changed(change: TaskChange, invocation: ThisInvocation) -> Heard:
    """Settles the board of a task that was changed through the Data API."""
    return Heard(settled=settling.settle_after(invocation, change))


handler = lambda_handler(app)
