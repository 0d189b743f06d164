import hashlib
import random

import httpx
import pytest

from tests.gateway import upstream


@pytest.mark.parametrize("prefix", ["/rest/v1", "/auth/v1", "/storage/v1"])
def test_a_supabase_request_and_its_reply_pass_unchanged(sample, prefix):
    target = f"{prefix}/a%2Fb%20c?select=id,t(*)&x=eq.%22a%26b%22"
    response = sample.http.patch(target, content=b"{}", headers={"apikey": "k"})
    assert (response.status_code, response.headers["content-range"]) == (206, "0-1/2")
    assert response.json()["request"] == f"PATCH {target}"
    assert response.json()["headers"]["apikey"] == "k"


def test_supabase_answers_its_own_preflights(sample):
    headers = {"origin": "https://c.example", "access-control-request-method": "PATCH"}
    assert sample.http.options("/rest/v1/t", headers=headers).status_code == 206


def test_an_upload_is_not_held_to_lambdas_limit(sample):
    photo = random.Random(1).randbytes(10 * 1024 * 1024)
    response = sample.http.post("/storage/v1/object/photo", content=photo)
    assert response.json()["digest"] == hashlib.sha256(photo).hexdigest()


def test_a_download_starts_before_the_upstream_has_finished(sample):
    with sample.http.stream("GET", "/storage/v1/halves") as response:
        chunks = response.iter_raw()
        assert next(chunks) == b"first"
        upstream.may_finish.set()
        assert b"".join(chunks) == b"second"


def test_an_upload_refused_halfway_gets_the_refusal_and_the_next_request_works(sample):
    for _ in range(10):
        assert sample.http.post("/storage/v1/refuse", content=bytes(11_000_000)).status_code == 413
        assert sample.http.get("/rest/v1/t").status_code == 206


def test_a_dropped_connection_is_a_flat_503(sample):
    response = sample.http.get("/rest/v1/hang-up", headers={"origin": "https://a.example"})
    assert (response.status_code, response.json()["code"]) == (503, "unavailable")
    assert response.headers["retry-after"] == "1"
    assert response.headers["access-control-allow-origin"] == "https://a.example"


@pytest.mark.parametrize("path", ["/rest/v1/%2e%2e/%2E%2E/x", "/rest/v1/..%5Cx", "/rest/v1x"])
def test_nothing_outside_the_three_prefixes_is_proxied(sample, path):
    assert sample.http.get(path).json()["code"] == "not_found"


def test_lites_refusal_of_an_oversized_photo_arrives_and_the_connection_lives_on(stack):
    with httpx.Client(base_url=stack.url, headers={"apikey": stack.secret_key}, timeout=30) as http:
        refusal = http.post(
            "/storage/v1/object/bingo-photos/oversized.jpg",
            content=bytes(20_000_000),
            headers={"content-type": "image/jpeg"},
        )
        assert refusal.json()["statusCode"] == "413"
        assert http.get("/rest/v1/bingo_events?limit=1").status_code == 200
