import importlib
import re
from collections import Counter

import httpx
import pytest

from infra.gateway.openapi import DocumentClash, combined_document, merge
from infra.manifest import read_manifest
from infra.paths import ROOT

SERVING = [f for f in read_manifest(ROOT / "serverless.yml").functions.values() if f.routes]


def operations(document):
    return {
        f"{method.upper()} {path}": operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def part(method, shape):
    return {"paths": {"/a": {method: {"x": shape}}}, "components": {"schemas": {"Task": shape}}}


def test_functions_may_share_a_path_and_a_schema():
    merged = merge({"one": part("get", 1), "two": part("post", 1)}, {})
    assert set(operations(merged)) == {"GET /a", "POST /a"}
    assert merged["components"] == {"schemas": {"Task": 1}}


@pytest.mark.parametrize(("method", "what"), [("post", "Task in schemas"), ("get", "get in /a")])
def test_one_name_for_two_shapes_is_an_error(method, what):
    with pytest.raises(DocumentClash, match=f"one and two define {what} differently"):
        merge({"one": part("get", 1), "two": part(method, 2)}, {})


@pytest.mark.parametrize("function", SERVING, ids=lambda function: function.name)
def test_a_functions_app_has_exactly_the_routes_that_serverless_yml_gives_it(function):
    app = importlib.import_module(function.module).app
    served = {f"{method} {route.path}" for route in app.routes for method in route.methods}
    assert served == {route.key for route in function.routes}


def test_the_served_document_has_exactly_the_routes_in_serverless_yml(stack):
    document = httpx.get(f"{stack.url}/openapi.json", timeout=30).json()
    assert set(operations(document)) == {route.key for f in SERVING for route in f.routes}
    assert document == combined_document()


def test_every_operation_has_its_own_id_and_every_reference_resolves():
    document = combined_document()
    ids = Counter(operation["operationId"] for operation in operations(document).values())
    assert [name for name, count in ids.items() if count > 1] == []
    referred_to = set(re.findall(r"#/components/schemas/([\w-]+)", str(document)))
    assert referred_to == set(document["components"]["schemas"])


def test_docs_load_everything_from_the_stack_itself(stack):
    page = httpx.get(stack.url + "/docs")
    assert "validatorUrl: null" in page.text
    assert page.headers["content-security-policy"].startswith("default-src 'self' ")
    assets = re.findall(r'(?:src|href)="(.+?)"', page.text)
    assert any(asset.endswith(".js") for asset in assets)
    for asset in assets:
        assert asset.startswith("/docs/")
        assert httpx.get(stack.url + asset).status_code == 200
