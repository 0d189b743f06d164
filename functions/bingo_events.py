from uuid import UUID

from shared.bingo.models.events import EventChanges, EventPage, EventReply, NewEvent
from shared.bingo.service import events
from shared.http.app import create_app, lambda_handler
from shared.http.dependencies import PageQuery, Reader, Writer
from shared.models import Deleted

app = create_app("Photo bingo: events")


@app.post("/api/events", status_code=201)
def create_event(event: NewEvent, db: Writer) -> EventReply:
    """Tasks and colours that are left out come from the defaults."""
    return EventReply(event=events.create(db, event))


@app.get("/api/events")
def list_events(page: PageQuery, db: Reader) -> EventPage:
    return events.list_own(db, page)


@app.get("/api/events/{event_id}")
def get_event(event_id: UUID, db: Reader) -> EventReply:
    return EventReply(event=events.view(db, event_id))


@app.patch("/api/events/{event_id}")
def update_event(event_id: UUID, changes: EventChanges, db: Writer) -> EventReply:
    return EventReply(event=events.update(db, event_id, changes))


@app.delete("/api/events/{event_id}")
def delete_event(event_id: UUID, db: Writer) -> Deleted:
    return events.delete(db, event_id)


handler = lambda_handler(app)
