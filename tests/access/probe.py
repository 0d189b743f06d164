"""A superuser's view of one database, through the instruments in probe.sql."""

from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.sql import Sql


class Probe(Sql):
    def __init__(self, url):
        super().__init__(url)
        self.url = url

    def mark(self):
        return self.value("select coalesce(max(place), 0) from probe.journal")

    def changed_since(self, mark):
        return self.value("select probe.changed_since(%s)", mark)

    def undo(self, mark):
        self.run("select probe.undo(%s)", mark)

    @contextmanager
    def undoing(self):
        """For writes that other connections commit."""
        mark = self.mark()
        try:
            yield
        finally:
            self.undo(mark)

    def rolling_back(self):
        return self.connection.transaction(force_rollback=True)


@contextmanager
def probing(stack, db_url):
    """Whatever is written meanwhile to our tables is undone at the end."""
    url = urlsplit(stack.admin_db_url)._replace(path=urlsplit(db_url).path).geturl()
    with Probe(url) as probe:
        probe.run(Path(__file__).with_suffix(".sql").read_text())
        try:
            with probe.undoing():
                yield probe
        finally:
            probe.run("drop schema probe cascade")
