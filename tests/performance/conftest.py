import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.performance.plans import PlanLog
from tests.support.crowd import add_crowd
from tests.support.every_route import every_route, idle_reconcile
from tests.support.people import People
from tests.support.sql import Sql
from tests.support.stack import running_stack


@pytest.fixture(scope="session")
def crowded():
    """A stack of its own, so that the shared one stays small."""
    with (
        tempfile.TemporaryDirectory(prefix="partyline-test-") as directory,
        running_stack(directory, "--no-webhooks", "--no-schedule") as dev,
        Sql(dev.info.admin_db_url) as sql,
    ):
        add_crowd(dev.info, tasks=25_000, cards=4_000, results=12_500)
        plans = PlanLog(sql, Path(directory) / "logs" / "postgres.log")
        people = People(dev.info)
        with people.http:
            yield SimpleNamespace(people=people, host=people.account(), sql=sql, plans=plans)


@pytest.fixture(scope="session")
def evening(crowded):
    """By route: its response, and the plans that ran for it and for the steps leading up to it."""
    crowded.plans.take()
    calls = {
        route: SimpleNamespace(response=response, plans=crowded.plans.take())
        for route, response in every_route(crowded.people, crowded.host, crowded.sql)
    }
    route, response = idle_reconcile(crowded.people)
    return calls | {route: SimpleNamespace(response=response, plans=crowded.plans.take())}
