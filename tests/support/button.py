"""A button game, its players and its rounds."""

from uuid import uuid4

from tests.support.people import ok


class Game:
    def __init__(self, people, admin, sql):
        self.people, self.admin, self.sql = people, admin, sql
        self.created = ok(admin.post("/api/games"), 201)["game"]
        self.id, self.token = self.created["id"], self.created["token"]
        self.path = f"/api/games/{self.token}"

    def join(self, name=None, person=None):
        person = person or self.people.guest(self.token)
        joined = ok(person.post(f"{self.path}/join", {"name": name or uuid4().hex}), 201)
        return Participant(person, joined["participant"])

    def players(self, count):
        return [self.join() for _ in range(count)]

    def team(self, *players):
        wanted = {"name": uuid4().hex, "color": "#FF0000"}
        team_id = ok(self.admin.post(f"{self.path}/teams", wanted), 201)["team"]["id"]
        for player in players:
            ok(self.admin.patch(player.path, {"team_id": team_id}))
        return team_id

    def round(self, *players, **lineup):
        lineup = lineup or {"participant_ids": [player.id for player in players]}
        return Round(self, ok(self.admin.post(f"{self.path}/rounds", lineup), 201)["round"])

    def state(self):
        return ok(self.admin.get(self.path))["game"]

    def leaderboard(self):
        return ok(self.admin.get(f"{self.path}/leaderboard"))


class Participant:
    def __init__(self, person, joined):
        self.person, self.joined, self.id = person, joined, joined["id"]
        self.path = f"/api/participants/{self.id}"


class Round:
    def __init__(self, game, created):
        self.game, self.created, self.id = game, created, created["id"]
        self.path = f"/api/rounds/{self.id}"
        self.play = 0

    def start(self):
        started = ok(self.game.admin.post(f"{self.path}/start"))["round"]
        self.play = started["play"]
        return started

    def move_to(self, seconds_after_green, time_left=None):
        """Shifts the round's times instead of waiting for them."""
        self.game.sql.run(
            """update rounds set
                 started_at = now() - make_interval(secs => %s + countdown_duration / 1000.0),
                 deadline = now() + make_interval(secs => %s)
               where id = %s""",
            seconds_after_green,
            13 - seconds_after_green if time_left is None else time_left,
            self.id,
        )

    def start_green(self):
        """With a minute to click, so that a slow machine does not decide a test."""
        self.start()
        self.move_to(0, time_left=60)
        return self

    def send_click(self, player, reaction_time, play=None, **options):
        click = {"false_start": True} if reaction_time is None else {"reaction_time": reaction_time}
        body = {"play": play or self.play, **click}
        return player.person.post(f"{self.path}/click", body, **options)

    def click(self, player, reaction_time):
        return ok(self.send_click(player, reaction_time))

    def state(self):
        return ok(self.game.admin.get(self.path))["round"]

    def stored_status(self):
        return self.game.sql.value("select status from rounds where id = %s", self.id)
