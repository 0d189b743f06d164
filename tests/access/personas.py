"""Who takes part. All but `nobody` and `server` have a user's token."""

NOBODY = frozenset({"nobody"})  # Has only the publishable key.
OUTSIDER = frozenset({"outsider"})  # A guest who has joined nothing.
PLAYER = frozenset({"player"})  # The guest whose board, photo, seat and click are the targets.
FELLOW = frozenset({"fellow"})  # A guest in the same event, game and round.
REMOVED = frozenset({"removed"})  # A guest whom the owner has removed from both.
OWNER = frozenset({"owner"})  # The account that has the event, the game and the cards.
RIVAL = frozenset({"rival"})  # Another owner, with an event, a game and a card of their own.
SERVER = frozenset({"server"})  # Has the secret key.

NO_ONE = frozenset()
MEMBERS = PLAYER | FELLOW | OWNER
ACCOUNTS = OWNER | RIVAL
USERS = MEMBERS | OUTSIDER | REMOVED | RIVAL
CLIENTS = USERS | NOBODY
EVERYONE = CLIENTS | SERVER


def role_of(persona):
    return {"nobody": "anon", "server": "service_role"}.get(persona, "authenticated")


def claims_of(persona, user_id):
    user = {"sub": user_id, "is_anonymous": persona not in ACCOUNTS} if persona in USERS else {}
    return {"role": role_of(persona), **user}
