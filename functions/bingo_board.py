from typing import Annotated
from uuid import UUID

from fastapi import Path, Response

from shared.bingo.models.boards import Score
from shared.bingo.models.play import (
    BoardReply,
    Completed,
    Completion,
    JoinEvent,
    SessionReply,
    Undone,
)
from shared.bingo.rules import CELLS
from shared.bingo.service import dealing, play
from shared.http.app import create_app, lambda_handler
from shared.http.dependencies import Reader, Writer

app = create_app("Photo bingo: boards")

Cell = Annotated[int, Path(ge=0, lt=CELLS)]


@app.post("/api/events/join", status_code=201, responses={200: {"model": SessionReply}})
def join_event(wanted: JoinEvent, db: Writer, response: Response) -> SessionReply:
    """Deals a board. Joining again gives 200 and the same one."""
    joined = dealing.join(db, wanted)
    response.status_code = 201 if joined.is_new else 200
    return SessionReply(session=joined.session)


@app.get("/api/sessions/{session_id}")
def get_board(session_id: UUID, db: Reader) -> BoardReply:
    return dealing.view(db, session_id)


@app.post("/api/sessions/{session_id}/tasks/{position}/complete")
def complete_task(session_id: UUID, position: Cell, proof: Completion, db: Writer) -> Completed:
    """On a completed task this only replaces the photo."""
    return play.complete(db, session_id, position, proof)


@app.post("/api/sessions/{session_id}/tasks/{position}/undo")
def undo_task(session_id: UUID, position: Cell, db: Writer) -> Undone:
    return play.undo(db, session_id, position)


@app.post("/api/sessions/{session_id}/reset")
def reset_board(session_id: UUID, db: Writer) -> Score:
    """Clears every task. Manual points stay."""
    return play.reset(db, session_id)


handler = lambda_handler(app)
