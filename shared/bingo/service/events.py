from uuid import UUID

from shared.bingo.models.events import Event, EventChanges, EventPage, NewEvent
from shared.bingo.models.templates import as_template
from shared.bingo.store import events as store
from shared.database import Database
from shared.models import Deleted
from shared.paging import NEWEST_FIRST, Page


def create(db: Database, event: NewEvent) -> Event:
    return store.create(db, event, as_template(event.tasks, "tasks"))


def view(db: Database, event_id: UUID) -> Event:
    return store.load(db, event_id)


def list_own(db: Database, page: Page) -> EventPage:
    page = page.of_large_rows()
    rows = store.newest(db, NEWEST_FIRST.read(page), page.rows_to_fetch)
    events, cursor = NEWEST_FIRST.cut(page, rows, lambda event: (event.created_at, event.id))
    return EventPage(events=events, next_cursor=cursor)


def update(db: Database, event_id: UUID, changes: EventChanges) -> Event:
    return store.update(db, event_id, changes)


def delete(db: Database, event_id: UUID) -> Deleted:
    return store.delete(db, event_id)
