import json
import time
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from shared.errors import Unauthenticated
from shared.guests import tokens
from tests.support.people import ok, refused


def claims_of(token):
    return jwt.decode(token, options={"verify_signature": False})


def test_a_guest_is_an_anonymous_user_for_seven_days(people, event):
    guest = ok(people.nobody.post("/api/guests", {"code": event.code}), 201)
    claims = claims_of(guest["access_token"])

    assert (guest["kind"], claims["sub"]) == ("bingo", guest["user_id"])
    assert (claims["role"], claims["is_anonymous"]) == ("authenticated", True)
    assert claims["exp"] - claims["iat"] == timedelta(days=7).total_seconds()
    assert datetime.fromisoformat(guest["expires_at"]).timestamp() == claims["exp"]


def test_a_renewed_guest_keeps_their_board(people, event):
    player = event.join()
    renewed = ok(player.person.post("/api/guests", {"code": event.code}))
    assert renewed["user_id"] == player.person.id
    assert ok(people.with_token(renewed["access_token"]).get(player.path))["total_points"] == 0


def test_a_forged_or_expired_token_is_never_renewed(people, event, stack):
    genuine = people.guest(event.code).token
    claims = claims_of(genuine)
    header, _, signature = genuine.split(".")
    someone_else = jwt.encode({**claims, "sub": str(uuid4())}, "k" * 32).split(".")[1]
    for token in (
        jwt.encode(claims, "k" * 32),
        jwt.encode(claims, None, "none"),
        f"{header}.{someone_else}.{signature}",
        jwt.encode({**claims, "exp": int(time.time()) - 60}, stack.jwt_secret),
        "not-a-token",
    ):
        forger = people.with_token(token)
        refused(forger.post("/api/guests", {"code": event.code}), 401, "unauthenticated")
        refused(forger.get("/api/events"), 401, "unauthenticated")


def test_an_accounts_token_or_a_signed_out_clients_key_gets_a_new_guest(people, event, host):
    for person in (host, people.with_token(people.stack.publishable_key)):
        assert ok(person.post("/api/guests", {"code": event.code}), 201)["user_id"] != host.id


def new_jwk(kid):
    key = ec.generate_private_key(ec.SECP256R1())
    return {**jwt.algorithms.ECAlgorithm.to_jwk(key, as_dict=True), "kid": kid}, key.public_key()


def test_an_imported_key_signs_es256_with_its_id():
    jwk, public_key = new_jwk("current")
    token = tokens.sign(json.dumps(jwk), uuid4(), datetime.now(UTC))

    assert jwt.get_unverified_header(token)["kid"] == "current"
    assert jwt.decode(token, public_key, ["ES256"], audience="authenticated")["is_anonymous"]


def test_an_old_keys_tokens_are_renewable_only_while_it_is_listed():
    (old, _), (new, _), guest = new_jwk("old"), new_jwk("new"), uuid4()
    token = tokens.sign(json.dumps(old), guest, datetime.now(UTC))

    assert tokens.verified_guest(json.dumps([new, old]), token) == guest
    with pytest.raises(Unauthenticated):
        tokens.verified_guest(json.dumps([new]), token)
