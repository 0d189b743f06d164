from types import SimpleNamespace

from infra.doctor import database
from tests.access.lints import LINTS


def test_the_migrated_schema_breaks_no_rule(fresh):
    assert {name: found for name, lint in LINTS.items() if (found := lint.offenders(fresh))} == {}


def test_each_rule_finds_its_bad_example_and_nothing_else(fresh):
    missed = {}
    for name, lint in LINTS.items():
        with fresh.rolling_back():
            fresh.run(lint.example)
            found = lint.offenders(fresh)
        if ["bad" in offender for offender in found] != [True]:
            missed[name] = found
    assert missed == {}


def test_the_doctor_finds_a_points_manager_that_only_the_signed_out_can_call(fresh):
    fresh.run("""create function add_points(who uuid) returns int security definer return 1;
                 revoke all on function add_points(uuid) from public;
                 grant execute on function add_points(uuid) to anon""")
    try:
        (fault,) = database.points_for_servers_only(SimpleNamespace(db_url=fresh.url))
    finally:
        fresh.run("drop function add_points(uuid)")
    assert "revoke execute on function add_points(uuid) from public, anon" in fault
