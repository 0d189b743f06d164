"""A photo bingo event and its players."""

from functools import cache
from io import BytesIO
from uuid import uuid4

from PIL import Image

from tests.support.people import ok

ROW, COLUMN, STARS = (0, 1, 2, 3, 4), (0, 5, 10, 15, 20), (2, 6, 12, 19, 24)
PINK = (0, 7, 11, 18, 24)
LINK = "https://photos.example.com/a.jpg"


@cache
def jpeg():
    picture = BytesIO()
    Image.new("RGB", (32, 24), "#ec4899").save(picture, "JPEG")
    return picture.getvalue()


def upload(person, path, content=None, content_type="image/jpeg", method="POST", **headers):
    return person.send(
        method,
        f"/storage/v1/object/bingo-photos/{path}",
        content=jpeg() if content is None else content,
        headers={"content-type": content_type, **headers},
    )


class Event:
    def __init__(self, people, host, **fields):
        self.people, self.host = people, host
        self.created = ok(host.post("/api/events", {"name": "Party", **fields}), 201)["event"]
        self.id, self.code = self.created["id"], self.created["code"]
        self.path = f"/api/events/{self.id}"

    def join(self, name=None, person=None):
        person = person or self.people.guest(self.code)
        wanted = {"code": self.code, "name": name or uuid4().hex}
        return Player(person, ok(person.post("/api/events/join", wanted), 201)["session"])

    def close(self):
        return ok(self.host.patch(self.path, {"is_open": False}))["event"]


class Player:
    def __init__(self, person, session):
        self.person = person
        self.id, self.event_id = session["id"], session["event_id"]
        self.path = f"/api/sessions/{self.id}"
        self.ref = {"event_id": self.event_id, "session_id": self.id}
        self._photo = None

    def new_photo(self, content=None):
        path = f"{self.id}/{uuid4().hex}.jpg"
        ok(upload(self.person, path, content))
        return path

    @property
    def photo(self):
        self._photo = self._photo or self.new_photo()
        return self._photo

    def send_completion(self, position, key=None, **fields):
        body = fields if "photo_url" in fields else {"photo_url": self.photo, **fields}
        return self.person.post(f"{self.path}/tasks/{position}/complete", body, key=key)

    def complete(self, *positions):
        return [ok(self.send_completion(position)) for position in positions][-1]

    def undo(self, position):
        return ok(self.person.post(f"{self.path}/tasks/{position}/undo"))

    def patch(self, position, **columns):
        query = f"bingo_tasks?session_id=eq.{self.id}&position=eq.{position}"
        return self.person.rest("PATCH", query, columns)

    def mark(self, *positions):
        """Completes tasks as the spec's frontend does, straight through the Data API."""
        for position in positions:
            assert len(ok(self.patch(position, completed=True, photo_url=self.photo))) == 1

    def award(self, **options):
        return ok(self.person.post("/functions/v1/award_bingo_bonus", self.ref, **options))

    def board(self):
        return ok(self.person.get(self.path))

    def audits(self):
        rows = self.person.rows(f"bingo_bonus_audits?session_id=eq.{self.id}&order=id")
        return [(row["type"], row["points_awarded"]) for row in rows]

    def ledger(self):
        rows = self.person.rows(f"bingo_points?session_id=eq.{self.id}&order=id")
        return [row["delta"] for row in rows]


def expected_score(done):
    """The contract's scoring, worked out from its picture of the board and not from our rules."""
    picture = ["01234", "14023", "20314", "32401", "43120"]
    cells = {divmod(position, 5) for position in done}
    per_color = [sum(picture[row][column] == color for row, column in cells) for color in "01234"]
    return (
        20 * len(cells)
        + sum({4: 30, 5: 55}.get(count, 0) for count in per_color)
        + 35 * any(all((row, column) in cells for column in range(5)) for row in range(5))
        + 35 * any(all((row, column) in cells for row in range(5)) for column in range(5))
        + 50 * all(star in done for star in STARS)
    )
