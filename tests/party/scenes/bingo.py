"""One photo bingo: four players on two devices each, and a host who keeps interfering."""

import time
from functools import partial
from hashlib import sha256
from threading import Event
from uuid import uuid4

from tests.party.phone import together
from tests.support.bingo import COLUMN, PINK, ROW, STARS, jpeg

PLAYERS, MOVES = 4, 20


def play(host):
    name = uuid4().hex
    event = host.send("create_event", "POST /api/events", {"name": name})["event"]
    phones = [host.guest(event["code"]) for _ in range(PLAYERS)]
    boards = together(*(partial(_join, phone, event) for phone in phones))
    players_left = Event()

    def all_play():
        try:
            together(
                *(
                    partial(board.play, device, boards[seat - 1])
                    for seat, (phone, board) in enumerate(zip(phones, boards, strict=True))
                    for device in (phone, phone.twin())
                )
            )
        finally:
            players_left.set()

    together(all_play, partial(_interfere, host, event, boards, players_left))


def _join(phone, event):
    wanted = {"code": event["code"], "name": uuid4().hex}
    session = phone.send("join_event", "POST /api/events/join", wanted)["session"]
    return Board(session, phone.rng)


class Board:
    def __init__(self, session, rng):
        self.id, self.path = session["id"], f"/api/sessions/{session['id']}"
        self._ref = {"event_id": session["event_id"], "session_id": self.id}
        # Aiming at a few lines keeps the board on the edge of a bonus.
        lines = rng.sample([ROW, COLUMN, STARS, PINK], 4)
        self._aim = list(dict.fromkeys(cell for line in lines for cell in line))
        self._believed_done = []

    def play(self, phone, neighbour):
        moves = {self._complete: 12, self._undo: 4, self._award: 2, self._look: 2}
        for _ in range(MOVES):
            phone.pick(moves)(phone)
        phone.send("peek", f"GET {neighbour.path}")

    def _complete(self, phone):
        open_cells = [cell for cell in self._aim if cell not in self._believed_done] or self._aim
        cell = phone.rng.choice(open_cells[:2])
        photo, content = f"{self.id}/{uuid4().hex}.jpg", jpeg() + uuid4().bytes
        upload = f"POST /storage/v1/object/bingo-photos/{photo}"
        digest = sha256(content).hexdigest()
        phone.send("upload", upload, content, keyed=False, photo=photo, sha256=digest)

        about = {"session": self.id, "cell": cell}
        self._believed_done.append(cell)
        way = phone.pick({"keyed": 6, "unkeyed": 1, "direct": 3})
        if way == "direct":
            self._patch(phone, "complete", {"completed": True, "photo_url": photo}, about)
        else:
            route = f"POST {self.path}/tasks/{cell}/complete"
            phone.send("complete", route, {"photo_url": photo}, keyed=way == "keyed", **about)

    def _undo(self, phone):
        cell = phone.rng.choice(self._believed_done[-2:] or self._aim)
        self._believed_done = [done for done in self._believed_done if done != cell]
        about = {"session": self.id, "cell": cell}
        if phone.rng.random() < 0.3:
            self._patch(phone, "undo", {"completed": False, "photo_url": None}, about)
        else:
            phone.send("undo", f"POST {self.path}/tasks/{cell}/undo", **about)

    def _patch(self, phone, kind, columns, about):
        row = f"session_id=eq.{self.id}&position=eq.{about['cell']}"
        phone.send(kind, f"PATCH /rest/v1/bingo_tasks?{row}", columns, keyed=False, **about)

    def _award(self, phone):
        route = "POST /functions/v1/award_bingo_bonus"
        phone.send("award", route, self._ref, keyed=phone.rng.random() < 0.5, session=self.id)

    def _look(self, phone):
        if board := phone.send("board", f"GET {self.path}", session=self.id):
            self._believed_done = [task["position"] for task in board["tasks"] if task["completed"]]


def _interfere(host, event, boards, players_left):
    while not players_left.is_set():
        board = host.rng.choice(boards)
        move = host.pick({"adjust": 8, "reject": 6, "leaderboard": 3, "reset": 1})
        if move == "adjust":
            points = {"delta": host.rng.choice([-7, 3, 11]), "reason": uuid4().hex}
            host.send("adjust", f"POST {board.path}/points", points, session=board.id)
        elif move == "reject":
            _reject_newest_photo(host, event)
        elif move == "leaderboard":
            host.send("leaderboard", f"GET /api/events/{event['id']}/leaderboard")
        else:
            host.send("reset", f"POST {board.path}/reset", session=board.id)
        time.sleep(0.05)


def _reject_newest_photo(host, event):
    for seen in host.send("feed", f"GET /api/events/{event['id']}/feed?limit=1")["feed"]:
        session, cell = seen["session_id"], seen["position"]
        route = f"POST /api/sessions/{session}/tasks/{cell}/reject"
        host.send("reject", route, {"photo_url": seen["photo_url"]}, session=session, cell=cell)
