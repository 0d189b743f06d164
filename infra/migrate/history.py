"""Which migrations a database has had.

The history is our own, because entries that a project has no file for break `supabase db push`.
"""

from collections.abc import Iterable

import psycopg

from infra.migrate.files import Migration

Connection = psycopg.Connection[tuple[object, ...]]


def pending(connection: Connection, wanted: Iterable[Migration]) -> list[Migration]:
    applied = _versions(connection, "partyline.migrations") | _versions(
        connection, "supabase_migrations.schema_migrations"
    )
    return [migration for migration in wanted if migration.version not in applied]


def record(connection: Connection, applied: Iterable[Migration]) -> None:
    connection.execute("""
        create table if not exists partyline.migrations (
          version text primary key,
          name text not null,
          applied_at timestamptz not null default now()
        );
        call partyline.lock_down('partyline.migrations')
    """)
    connection.cursor().executemany(
        "insert into partyline.migrations (version, name) values (%s, %s)",
        [(migration.version, migration.name) for migration in applied],
    )


def _versions(connection: Connection, table: str) -> set[object]:
    if connection.execute("select to_regclass(%s)", [table]).fetchone() == (None,):
        return set()
    return {version for (version,) in connection.execute(f"select version from {table}")}
