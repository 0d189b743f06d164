from pathlib import Path
from uuid import uuid4

import psycopg
import pytest

from infra.migrate import migrate
from shared.button.models.lobby import Game
from tests.support.sql import Sql

TABLES = (
    "admins",
    "games",
    "teams",
    "participants",
    "rounds",
    "round_participants",
    "round_results",
)


@pytest.fixture
def old(blank_database):
    with Sql(blank_database) as sql:
        sql.run(Path(__file__).with_name("old_button.sql").read_text())
        yield sql


def test_untidy_rows_are_kept_and_flagged_and_nothing_stays_open(blank_database, old):
    def ids():
        return [old.column(f"select id from {table} order by id") for table in TABLES]

    before, printed = ids(), []
    migrate(blank_database, games=["button"], adopt=True, report=printed.append)

    assert ids() == before
    assert sum("Dropping policy" in line for line in printed) == 3
    assert [line.split()[1] for line in printed if "Flagged" in line] == ["1", "1", "1", "3"]
    assert old.value("select created_at = '2025-06-01 12:00Z' from games")
    for table in TABLES:
        with old.acting_as("authenticated", uuid4()):
            assert old.rows(f"select from {table}") == []
        with pytest.raises(psycopg.errors.InsufficientPrivilege), old.acting_as("anon"):
            old.run(f"select from {table}")


def test_an_old_game_is_claimed_and_played_on_with_the_migrations_own_grants(blank_database, old):
    migrate(blank_database, games=["button"], adopt=True)
    admin = old.value("select id from admins")
    with old.acting_as("authenticated", admin):
        game = Game(**old.value("select button_game('A3X9K2')"))
        claims = [
            old.value("select button_invite(null, %s)", player.id)["claim"]
            for player in game.participants
        ]
        old.run("update participants set team_id = %s", game.teams[1].id)
        assert [round.outcome for round in game.rounds] == ["winner"] * 3
        old.run("select button_start(null, %s, null, 1000)", game.rounds[0].id)
    old.run("update rounds set started_at = now() - interval '2s' where status = 'in_progress'")

    for time, claim in enumerate(claims):
        with old.acting_as("authenticated", uuid4()):
            seated = old.value("select button_join(null, 'A3X9K2', null, null, %s)", claim)
            old.run("select button_heartbeat(%s)", seated["participant"]["id"])
            old.run("select button_click(null, %s, 2, %s)", game.rounds[0].id, 300 - time)
            players = old.value("select button_leaderboard('A3X9K2')")["players"]
    assert [(row["name"], row["wins"]) for row in players] == [("Twin", 3), ("<b>", 1), ("TWIN", 0)]


def test_a_provisional_winner_of_a_running_round_does_not_stay_one(blank_database, old):
    old.run("update round_results set is_winner = true")
    old.run("""insert into round_results (round_id, participant_id, reaction_time)
               select rounds.id, participants.id, 200
               from rounds, participants where name = 'TWIN'""")
    migrate(blank_database, games=["button"], adopt=True)
    old.run("select button_sweep_rounds(null)")
    assert old.column("select outcome from rounds") == ["winner"] * 3
