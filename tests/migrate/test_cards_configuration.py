from uuid import uuid4

from infra.migrate import history, migrate
from infra.migrate.files import migrations
from shared.cards.models import Loaded
from tests.support.sql import Sql


def test_cards_from_before_the_configuration_open_unchanged(blank_database):
    steps = migrations(["cards"])
    early = steps[: [step.name for step in steps].index("cards_configuration")]
    owner, usual, crowded = uuid4(), uuid4(), uuid4()
    with Sql(blank_database) as sql:
        for step in early:
            sql.connection.execute(step.sql)
        history.record(sql.connection, early)
        sql.run("insert into auth.users (id, email) values (%s, 'owner@example.com')", owner)
        for card_id, gap in ((usual, 12), (crowded, 0)):
            sql.run(
                "insert into bingo_cards (id, user_id, title) values (%s, %s, 'Old')",
                card_id,
                owner,
            )
            sql.run(
                """insert into bingo_items (card_id, position, content, is_completed, notes)
                   select %s, cell, 'Goal ' || cell, cell < 5, 'Note'
                   from generate_series(0, 24) cell where cell <> %s""",
                *(card_id, gap),
            )
        sql.run("update bingo_cards set is_finalized = true where id = %s", usual)
        items = sql.rows("select * from bingo_items order by id")

        migrate(blank_database, games=["cards"])

        assert sql.rows("select * from bingo_items order by id") == items
        with sql.acting_as("authenticated", owner):
            card, other = (
                Loaded(**sql.value("select card_load(null, %s)", card_id)).card
                for card_id in (usual, crowded)
            )
            sql.run("update bingo_items set is_completed = true where card_id = %s", usual)
            sql.run("select card_share(null, %s)", usual)
    assert (card.grid_size, card.header_text, card.free_space_position) == (5, "BINGO", 12)
    assert (card.title, card.is_finalized, len(card.items), card.capacity) == ("Old", True, 24, 24)
    assert (other.has_free_space, len(other.items)) == (False, 24)
