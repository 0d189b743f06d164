"""Rules of hosted Supabase that the local stack does not enforce, held against the catalogue."""

import re

import pytest

from infra.migrate import migrate
from tests.support.sql import Sql
from tests.support.stack import cloned_database

OURS = "pronamespace in ('public'::regnamespace, 'partyline'::regnamespace)"
GRANT_EVERYTHING = """
    alter default privileges in schema public grant all on {} to anon, authenticated, service_role
"""
GRANTS = """
    select oid::regclass::text as name, (aclexplode(relacl)).* from pg_class
    where relnamespace = 'public'::regnamespace
    union all
    select oid::regprocedure::text, (aclexplode(proacl)).* from pg_proc
    where pronamespace = 'public'::regnamespace
"""
_WRITE = re.compile(r"\b(update\s+[\w.%$]+(\s+\w+)?\s+set|delete\s+from)\b", re.IGNORECASE)


def writes_without_where(source):
    source = re.sub("--.*", "", source)
    for write in _WRITE.finditer(source):
        rest, nested = source[write.start() :], 1
        while nested:
            rest, nested = re.subn(r"\([^()]*\)", "", rest)
        statement = re.split("[;)]", rest)[0]
        if not re.search(r"\bwhere\b", statement, re.IGNORECASE):
            yield " ".join(statement.split())


@pytest.fixture(scope="module")
def new_project(stack):
    """Migrated, with what the Data API was told meanwhile."""
    with cloned_database(stack) as url, Sql(url) as sql:
        sql.run("listen pgrst")
        migrate(url, report=lambda _: None)
        sql.told = [each.payload for each in sql.connection.notifies(timeout=20, stop_after=1)]
        yield sql


@pytest.fixture(scope="module")
def sources(new_project):
    return new_project.column(
        f"select pg_get_functiondef(oid) from pg_proc where {OURS} and prokind = 'f'"
    )


def test_a_migration_has_the_data_api_read_the_schema_again(new_project):
    assert new_project.told == ["reload schema"]


def test_every_update_and_delete_has_the_where_that_safeupdate_demands(sources):
    sample = "update a set b = (select c where d); with e as (delete from f) select where g;"
    assert list(writes_without_where(sample)) == ["update a set b =", "delete from f"]
    assert sum(len(_WRITE.findall(source)) for source in sources) > 50
    assert [write for source in sources for write in writes_without_where(source)] == []


def test_nothing_deletes_from_storages_tables_which_a_trigger_there_forbids(sources):
    assert not any(re.search(r"delete\s+from\s+storage\.", source) for source in sources)


def test_no_entry_point_is_run_read_only_or_shares_its_name(new_project):
    """PostgREST makes the transaction of a stable function read-only, even for a POST."""
    rows = new_project.rows(
        "select proname, provolatile from pg_proc where pronamespace = 'public'::regnamespace"
    )
    assert {row["provolatile"] for row in rows} == {"v"}
    assert len({row["proname"] for row in rows}) == len(rows)


def test_an_older_project_that_grants_everything_new_ends_with_the_same_grants(
    new_project, blank_database
):
    def grants(sql):
        query = f"select name, grantee::regrole::text, privilege_type from ({GRANTS}) grants"
        return {tuple(row.values()) for row in sql.rows(f"{query} where grantee <> grantor")}

    with Sql(blank_database) as older_project:
        for kind in ("tables", "sequences", "functions"):
            older_project.run(GRANT_EVERYTHING.format(kind))
        migrate(blank_database, report=lambda _: None)
        assert grants(older_project) - grants(new_project) == set()
