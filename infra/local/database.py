"""Makes an empty Postgres look like a new Supabase project."""

from collections.abc import Callable, Mapping
from pathlib import Path

import psycopg
from psycopg import sql

from infra.local.postgres import DATABASE, MIGRATION_ROLE, Postgres

# A project without Partyline's migrations, which Lite never serves. Tests clone it.
TEMPLATE = "blank_project"

_SQL = Path(__file__).parent / "sql"
_STAND_INS = ("project.sql", "vault.sql", "realtime.sql", "ownership.sql")


def prepare(postgres: Postgres, create_lite_schemas: Callable[[str], None]) -> None:
    """Every step can be repeated, so an interrupted start is finished by the next one."""
    with psycopg.connect(postgres.admin_url("postgres"), autocommit=True) as server:
        server.execute((_SQL / "roles.sql").read_bytes())
        server.execute(
            sql.SQL("alter role {} password {}").format(
                sql.Identifier(MIGRATION_ROLE), postgres.keys.db_password
            )
        )
        is_new = not server.execute(
            "select from pg_database where datname = %s", [DATABASE]
        ).rowcount
        if is_new:
            server.execute(f"drop database if exists {TEMPLATE} with (force)")
            server.execute(f"create database {TEMPLATE} owner {MIGRATION_ROLE}")
            create_lite_schemas(postgres.admin_url(TEMPLATE))
        _install_stand_ins(postgres.admin_url(TEMPLATE))
        if is_new:
            server.execute(f"create database {DATABASE} template {TEMPLATE} owner {MIGRATION_ROLE}")
        else:
            _install_stand_ins(postgres.admin_url())


def store_in_vault(db_url: str, secrets: Mapping[str, str]) -> None:
    with psycopg.connect(db_url) as db:
        for name, secret in secrets.items():
            db.execute("delete from vault.secrets where name = %s", [name])
            db.execute("select vault.create_secret(%s, %s)", [secret, name])


def _install_stand_ins(db_url: str) -> None:
    with psycopg.connect(db_url) as db:
        for name in _STAND_INS:
            db.execute((_SQL / name).read_bytes())
