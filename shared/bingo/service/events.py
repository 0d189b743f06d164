from functools import partial
from uuid import UUID

from shared.bingo.models.events import Event, EventChanges, EventPage, NewEvent
from shared.bingo.models.templates import as_template
from shared.bingo.store import events as store
from shared.database import Database
from shared.models import Deleted
from shared.paging import Page, newest_first


def create(db: Database, event: NewEvent) -> Event:
    return store.create(db, event, as_template(event.tasks, "tasks"))


def view(db: Database, event_id: UUID) -> Event:
    return store.load(db, event_id)


def list_own(db: Database, page: Page) -> EventPage:
    events, cursor = newest_first(page.of_large_rows(), partial(store.newest, db))
    return EventPage(events=events, next_cursor=cursor)


def update(db: Database, event_id: UUID, changes: EventChanges) -> Event:
    return store.update(db, event_id, changes)


def delete(db: Database, event_id: UUID) -> Deleted:
    return store.delete(db, event_id)
