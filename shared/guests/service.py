from datetime import UTC, datetime
from uuid import UUID, uuid4

from shared.caller import Credentials
from shared.database import Database
from shared.errors import Unauthenticated, Unavailable
from shared.guests import tokens
from shared.guests.models import CodeKind, Guest
from shared.invocation import Invocation
from shared.secrets import Secret
from shared.settings import settings

signing_key = Secret("GUEST_KEY_PARAMETER")


def returning_guest(token: str | None) -> UUID | None:
    """Who to renew. A signed-out client's key and an account's token name no guest."""
    if token in (None, settings().publishable_key) or not tokens.claims_to_be_a_guest(token):
        return None
    try:
        return tokens.verified_guest(signing_key.value, token)
    except Unauthenticated:
        if not signing_key.was_rotated():
            raise
    return tokens.verified_guest(signing_key.value, token)


def admit(invocation: Invocation, code: str, user_id: UUID | None) -> Guest:
    user_id = user_id or uuid4()
    now = datetime.now(UTC).replace(microsecond=0)
    token = tokens.sign(signing_key.value, user_id, now)
    # Asking as the new guest also proves that Supabase accepts the token.
    db = Database(Credentials(settings().publishable_key, token), invocation)
    try:
        found = db.call("join_code_kind", CodeKind, p_code=code)
    except Unauthenticated:
        if not signing_key.was_rotated():
            raise Unavailable("Supabase refuses tokens signed with the guest key") from None
        return admit(invocation, code, user_id)
    return Guest(
        access_token=token, user_id=user_id, expires_at=now + tokens.LIFETIME, kind=found.kind
    )
