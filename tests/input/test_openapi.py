"""schemathesis sends what the document allows, and what it forbids, to every route.

PARTYLINE_FUZZ_EXAMPLES sets the number of requests for each route and mode.
"""

import os
from collections import Counter
from urllib.parse import quote

import hypothesis.core
import pytest
import requests
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.input.scene import DOCUMENT, ROUTES, Scene
from tests.support.every_route import route_keys
from tests.support.people import ok

EXAMPLES = int(os.environ.get("PARTYLINE_FUZZ_EXAMPLES", 3))
# No generator can guess these.
IDS = {"event_id", "session_id", "code", "team_id", "participant_ids", "photo_url", "play", "table"}


@pytest.fixture(scope="module")
def schemathesis():
    """It stops Hypothesis from printing failing examples, which other tests need."""
    printer = hypothesis.core.RepresentationPrinter
    import schemathesis

    schemathesis.checks.load_all_checks()
    schemathesis.serializer.alias(_file_types(), "application/octet-stream")
    yield schemathesis
    hypothesis.core.RepresentationPrinter = printer


def _file_types():
    _, _, upload = ROUTES["replace_template"]
    return [*upload["requestBody"]["content"].keys() - {"application/json", "text/plain"}]


@pytest.fixture(scope="module")
def schema(schemathesis, people):
    # The credentials are the scene's, and nothing is kept on disk.
    generation = {"with-security-parameters": False, "database": "none"}
    config = schemathesis.Config.from_dict({"generation": generation})
    return schemathesis.openapi.from_dict(ok(people.http.get("/openapi.json")), config=config)


@pytest.fixture(scope="module")
def session():
    with requests.Session() as session:
        session.trust_env = False
        yield session


@pytest.fixture
def scene(scene, people, sql):
    """A long run would fill one account to its limits."""
    return Scene(people, sql) if EXAMPLES > 20 else scene


def test_the_served_document_has_every_route(people):
    assert ok(people.http.get("/openapi.json"))["paths"].keys() == DOCUMENT["paths"].keys()
    assert {f"{method} {path}" for method, path, _ in ROUTES.values()} == route_keys()


def make_real(case, real, is_positive):
    """Puts the scene's ids in the place of made-up ones, and keeps what is of the wrong type."""
    spoiled = {place.value for place, part in case.meta.components.items() if part.mode.is_negative}
    if "path" not in spoiled:
        case.path_parameters = {name: quote(str(each)) for name, each in real.parameters.items()}
    if isinstance(case.body, dict):
        body = {**real.body, **case.body} if is_positive else dict(case.body)
        for name in IDS & body.keys() & real.body.keys():
            if type(body[name]) is type(real.body[name]):
                body[name] = real.body[name]
        case.body = body


def can_be_broken(route):
    """Not if all that it takes is text of any kind."""
    _, _, operation = ROUTES[route]
    names = {parameter["name"] for parameter in operation.get("parameters", [])}
    return "requestBody" in operation or bool(names - {"token", "idempotency-key"})


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_answers_within_its_schema(route, schemathesis, schema, scene, session, stack):
    from schemathesis.checks import not_a_server_error
    from schemathesis.specs.openapi import checks

    conformance = [
        not_a_server_error,
        checks.status_code_conformance,
        checks.content_type_conformance,
        checks.response_schema_conformance,
    ]
    operation, statuses = schema.find_operation_by_id(route), Counter()

    for mode in schemathesis.GenerationMode:
        if mode.is_negative and not can_be_broken(route):
            continue

        @given(operation.as_strategy(mode), st.integers(0, 7))
        @settings(
            max_examples=EXAMPLES,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        def send(case, chance):
            real = scene.request(route)
            is_positive = case.meta.generation.mode.is_positive
            # Now and then the ids stay made up.
            if chance < 7:
                make_real(case, real, is_positive)
            # Hypothesis begins at 0, so a success does not depend on the seed.
            if chance == 0 and is_positive and isinstance(case.body, dict):
                case.body = case.body | real.body
            headers = {**real.person.headers, **real.headers}
            response = case.call(stack.url, session, headers, timeout=60)
            statuses[response.status_code] += 1
            if response.status_code < 300:
                scene.after_success(route)
            case.validate_response(response, conformance)

        send()

    print(route, dict(statuses))
    assert statuses[200] + statuses[201] > 0, statuses
    assert statuses[401] == 0, statuses
