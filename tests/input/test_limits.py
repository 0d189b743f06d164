"""Each limit holds when its last places are raced for, and however rows are written."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple
from uuid import uuid4

import psycopg
import pytest

from infra.migrate import migrate
from tests.support.bingo import Event, upload
from tests.support.button import Game
from tests.support.cards import import_body
from tests.support.people import at_once, ok, refused
from tests.support.sql import Sql
from tests.support.stack import eventually

ADD_PHOTO = "insert into storage.objects (bucket_id, name) values ('bingo-photos', %s)"


class Limit(NamedTuple):
    table: str
    owner: str
    most: int
    # What else a row needs, as SQL.
    columns: str = ""
    values: str = ""

    def insert(self):
        rows = f"select %s{self.values} from generate_series(1, %s)"
        return f"insert into {self.table} ({self.owner}{self.columns}) {rows} returning id"

    def count(self, sql, owner_id):
        return sql.value(f"select count(*) from {self.table} where {self.owner} = %s", owner_id)

    def leave(self, places, sql, owner_id):
        """Without triggers, which would count the rows again for each one."""
        missing = self.most - places - self.count(sql, owner_id)
        with sql.connection.transaction():
            sql.run("set local session_replication_role = replica")
            sql.run(self.insert(), owner_id, missing)


_UNIQUE = "upper(left(gen_random_uuid()::text, 8))"
LIMITS = {
    "players": Limit("bingo_sessions", "event_id", 2000),
    "participants": Limit("participants", "game_id", 500, ", name", f", {_UNIQUE}"),
    "teams": Limit("teams", "game_id", 50, ", name, color", f", {_UNIQUE}, '#000000'"),
    "cards": Limit("bingo_cards", "user_id", 1000, ", has_free_space", ", false"),
    "events": Limit("bingo_events", "organizer_id", 1000, ", code", f", {_UNIQUE}"),
    "games": Limit("games", "admin_id", 1000, ", token", f", {_UNIQUE}"),
}


@pytest.fixture(scope="module")
def superuser(stack):
    with Sql(stack.admin_db_url) as sql:
        yield sql


class Party:
    """One account, with an event and a game."""

    def __init__(self, people, sql):
        self.people, self.host = people, people.account()
        self.event, self.game = Event(people, self.host), Game(people, self.host, sql)

    def owner_id(self, limit):
        return {"event_id": self.event.id, "game_id": self.game.id}.get(limit.owner, self.host.id)

    def ways_to_add(self, kind):
        """Two calls that each add one: by route, and through the Data API where that can."""
        host, event, game, name = self.host, self.event, self.game, uuid4().hex
        guest = partial(self.people.guest, event.code)
        match kind:
            case "players":
                return [
                    partial(guest().post, "/api/events/join", {"code": event.code, "name": name}),
                    partial(
                        self.people.server.rest,
                        "POST",
                        "bingo_tasks",
                        {"event_id": event.id, "session_id": str(uuid4())}
                        | {"position": 0, "title": "Task"},
                    ),
                ]
            case "participants":
                nothing = dict.fromkeys(["p_operation", "p_avatar_seed", "p_claim"])
                direct = {"p_token": game.token, "p_name": name[1:], **nothing}
                return [
                    partial(guest().post, f"{game.path}/join", {"name": name}),
                    partial(guest().rpc, "button_join", **direct),
                ]
            case "teams":
                return [
                    partial(host.post, f"{game.path}/teams", {"name": name, "color": "#000000"}),
                    partial(host.rest, "POST", "teams", self.row(kind)),
                ]
            case "cards":
                return [
                    partial(host.post, "/api/cards/import", import_body("abc*")),
                    partial(host.rest, "POST", "bingo_cards", self.row(kind)),
                ]
            case "events":
                nothing = dict.fromkeys(["p_operation", "p_tasks", "p_allow_external_photos"])
                return [
                    partial(host.post, "/api/events", {"name": name}),
                    partial(host.rpc, "bingo_create_event", p_name=name, p_colors={}, **nothing),
                ]
        return [
            partial(host.post, "/api/games"),
            partial(host.rest, "POST", "games", self.row(kind)),
        ]

    def row(self, kind):
        team = {"name": uuid4().hex, "color": "#000000"} if kind == "teams" else {}
        return {"id": str(uuid4()), LIMITS[kind].owner: self.owner_id(LIMITS[kind]), **team}


@pytest.fixture(scope="module")
def two_parties(people, sql, superuser):
    parties = Party(people, sql), Party(people, sql)
    yield parties
    # Other tests list the newest events and games of all.
    for party in parties:
        with superuser.connection.transaction():
            superuser.run("delete from bingo_events where organizer_id = %s", party.host.id)
            superuser.run("delete from games where admin_id = %s", party.host.id)


@pytest.fixture
def with_room(two_parties, superuser):
    """`with_room(kind, 2)` gives a party that has room for two more of these."""

    def prepare(kind, places):
        party, limit = two_parties[0], LIMITS[kind]
        owner_id = party.owner_id(limit)
        superuser.run(
            f"""delete from {limit.table} where id in (select id from {limit.table}
                where {limit.owner} = %s and id <> all (%s::uuid[]) limit %s)""",
            owner_id,
            [party.event.id, party.game.id],
            places,
        )
        limit.leave(places, superuser, owner_id)
        return party, limit, owner_id

    return prepare


def wait_until_blocked(sql, pid):
    eventually(lambda: sql.value("select cardinality(pg_blocking_pids(%s)) > 0", pid), 10)


def race_for_the_last_place(url, sql, statement, first, second):
    """The second write begins before the first commits. Raises what the second one meets."""
    with Sql(url) as winner, Sql(url) as loser, ThreadPoolExecutor(1) as thread:
        with winner.connection.transaction():
            winner.run(statement, *first)
            late = thread.submit(loser.run, statement, *second)
            wait_until_blocked(sql, loser.connection.info.backend_pid)
        late.result()


@pytest.mark.parametrize("kind", LIMITS)
def test_the_last_places_go_to_exactly_that_many(with_room, sql, kind):
    party, limit, owner_id = with_room(kind, 2)
    replies = at_once(call for _ in range(3) for call in party.ways_to_add(kind))

    # The Data API gives our code as its hint.
    outcomes = Counter(
        "added" if reply.is_success else reply.json().get("hint") or reply.json()["code"]
        for reply in replies
    )
    assert outcomes == {"added": 2, "limit_reached": 4}
    assert limit.count(sql, owner_id) == limit.most
    by_route, _ = party.ways_to_add(kind)
    refused(by_route(), 409, "limit_reached", f"{limit.most:,}")


@pytest.mark.parametrize("kind", LIMITS)
def test_a_write_waits_for_an_uncommitted_one_and_then_counts_it(with_room, stack, sql, kind):
    _, limit, owner_id = with_room(kind, 1)
    with pytest.raises(psycopg.Error, match=f"{limit.most:,}"):
        race_for_the_last_place(stack.db_url, sql, limit.insert(), (owner_id, 1), (owner_id, 1))
    assert limit.count(sql, owner_id) == limit.most


@pytest.mark.parametrize("kind", ["teams", "cards", "games"])
def test_a_bulk_insert_or_upsert_fits_whole_or_not_at_all(with_room, sql, kind):
    party, limit, owner_id = with_room(kind, 2)
    rows = [party.row(kind) for _ in range(3)]

    def upsert(rows):
        merging = {"prefer": "resolution=merge-duplicates"}
        return party.host.post(f"/rest/v1/{limit.table}", rows, headers=merging)

    assert ok(party.host.rest("POST", limit.table, rows), 409)["hint"] == "limit_reached"
    assert ok(upsert(rows), 409)["hint"] == "limit_reached"
    assert limit.count(sql, owner_id) == limit.most - 2
    # Rows that are there already take no more room.
    assert [upsert(rows[:2]).is_success for _ in range(2)] == [True, True]
    assert ok(upsert(rows), 409)["hint"] == "limit_reached"
    assert limit.count(sql, owner_id) == limit.most


@pytest.mark.parametrize("kind", LIMITS)
def test_a_row_cannot_be_moved_to_an_owner_who_is_full(with_room, two_parties, people, sql, kind):
    _, limit, full = with_room(kind, 0)
    other = two_parties[1]
    moved = sql.value(limit.insert(), other.owner_id(limit), 1)

    for person in (other.host, people.server):
        person.rest("PATCH", f"{limit.table}?id=eq.{moved}", {limit.owner: full})
        assert limit.count(sql, full) == limit.most
    if kind == "events":
        handover = people.server.patch(f"/api/events/{moved}", {"organizer_id": full})
        refused(handover, 409, "limit_reached")


@pytest.fixture
def photographer(scene, superuser):
    """`photographer(2)` is a player whose board has room for two more photos."""

    def join(places):
        player = scene.event.join()
        fill = "select 'bingo-photos', %s || n from generate_series(1, %s) n"
        insert = f"insert into storage.objects (bucket_id, name) {fill}"
        superuser.run(insert, f"{player.id}/", 200 - places)
        return player

    return join


def photos_of(sql, player):
    return sql.value("select count(*) from storage.objects where name like %s", f"{player.id}/%")


def test_uploads_in_flight_together_stop_at_200_photos(photographer, sql):
    player = photographer(2)
    replies = at_once(partial(upload, player.person, f"{player.id}/{n}.jpg") for n in range(8))

    assert sum(reply.is_success for reply in replies) == 2
    assert all(reply.status_code < 500 for reply in replies)
    assert photos_of(sql, player) == 200


def test_the_rows_that_storage_writes_past_the_policies_stop_at_200_photos(
    photographer, stack, sql, superuser
):
    player, other = photographer(1), photographer(199)
    first, second = [f"{player.id}/first"], [f"{player.id}/second"]
    with pytest.raises(psycopg.errors.InsufficientPrivilege, match="limit_reached"):
        race_for_the_last_place(stack.admin_db_url, sql, ADD_PHOTO, first, second)

    rename = "update storage.objects set name = %s where name = %s"
    with pytest.raises(psycopg.errors.InsufficientPrivilege, match="limit_reached"):
        superuser.run(rename, *second, f"{other.id}/1")
    superuser.run(rename, *second, *first)
    assert photos_of(sql, player) == 200


def test_the_photo_policy_holds_no_lock_that_a_copy_being_stored_would_wait_for(photographer, sql):
    player = photographer(200)
    held = "select count(*) from pg_locks where locktype = 'advisory' and pid = pg_backend_pid()"
    with sql.acting_as("authenticated", player.person.id):
        assert sql.value("select partyline.bingo_may_add_photo(%s)", f"{player.id}/twice.jpg")
        assert sql.value(held) == 0


def test_a_project_that_forbids_the_trigger_is_told_and_keeps_the_policy(blank_database):
    with Sql(blank_database) as project:
        roles = "supabase_table_owner, anon, authenticated, service_role"
        project.run(f"revoke trigger on storage.objects from {roles}")
        said = []
        migrate(blank_database, ["bingo"], report=said.append)
        assert any("may not create a trigger on storage.objects" in line for line in said)

        user, event = uuid4(), project.value("insert into bingo_events default values returning id")
        seat = "insert into bingo_sessions (event_id, user_id) values (%s, %s) returning id"
        session = project.value(seat, event, user)
        for number in range(200):
            project.run(ADD_PHOTO, f"{session}/{number}")
        with (
            pytest.raises(psycopg.errors.InsufficientPrivilege, match="limit_reached"),
            project.acting_as("authenticated", user),
        ):
            project.run(ADD_PHOTO, f"{session}/one-more")
