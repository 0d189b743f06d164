import re

from tests.support.button import Game
from tests.support.people import at_once, ok, refused

TABLES = ("teams", "participants", "rounds", "round_participants", "round_results")


def test_an_accounts_first_game_makes_it_an_admin(people, sql):
    account = people.account()
    assert account.rows("admins") == []
    games = [Game(people, account, sql) for _ in range(3)]

    assert [(row["id"], row["email"][-12:]) for row in account.rows("admins")] == [
        (account.id, "@example.com")
    ]
    assert re.fullmatch("[A-Z2-9]{6}", games[0].token)
    page = ok(account.get("/api/games?limit=2"))
    rest = ok(account.get(f"/api/games?cursor={page['next_cursor']}"))
    assert [game["id"] for game in page["games"] + rest["games"]] == [
        game.id for game in games[::-1]
    ]


def test_a_player_joins_once_under_a_name_of_their_own(game, people):
    assert ok(people.nobody.post("/api/guests", {"code": game.token}), 201)["kind"] == "button"
    guest, join = people.guest(game.token), f"/api/games/{game.token.lower()}/join"
    replies = at_once([lambda: guest.post(join, {"name": " João "})] * 5)

    assert sorted(reply.status_code for reply in replies) == [200] * 4 + [201]
    (joined,) = game.state()["participants"]
    assert (joined["name"], joined["avatar_seed"], joined["is_online"]) == ("João", "João", True)
    newcomer = people.guest(game.token)
    refused(newcomer.post(join, {"name": "JOÃO"}), 409, "name_taken")
    refused(newcomer.post(join, {"name": "<script>"}), 422, "invalid_input", "name")
    refused(newcomer.post(join, {}), 422, "invalid_input", "name")


def test_a_closed_game_refuses_only_newcomers(game, people):
    player, wanted = game.join(), {"name": "Late"}
    assert not ok(game.admin.patch(game.path, {"is_open": False}))["game"]["is_open"]
    refused(people.guest(game.token).post(f"{game.path}/join", wanted), 409, "game_closed")
    assert ok(player.person.post(f"{game.path}/join", wanted))["participant"]["id"] == player.id


def test_a_team_has_a_name_of_its_own_and_a_hex_colour(game):
    teams = f"{game.path}/teams"
    team = ok(game.admin.post(teams, {"name": " Reds ", "color": "#ff0000"}), 201)["team"]
    changed = ok(game.admin.patch(f"/api/teams/{team['id']}", {"color": "#AA0000"}))["team"]

    assert (changed["name"], changed["color"]) == ("Reds", "#AA0000")
    refused(game.admin.post(teams, {"name": "reds", "color": "#ff0000"}), 409, "name_taken")
    refused(game.admin.patch(f"/api/teams/{game.team()}", {"name": "REDS"}), 409, "name_taken")
    refused(
        game.admin.post(teams, {"name": "Blues", "color": "blue"}), 422, "invalid_input", "color"
    )
    refused(
        game.admin.post(teams, {"name": "x" * 101, "color": "#0000ff"}),
        422,
        "invalid_input",
        "name",
    )


def test_deleting_a_team_keeps_its_players(game, trio):
    ok(game.admin.delete(f"/api/teams/{game.team(*trio)}"))
    assert [player["team_id"] for player in game.state()["participants"]] == [None] * 3


def test_deleting_a_round_a_game_or_an_admin_cascades(people, sql):
    def counts():
        return [sql.value(f"select count(*) from {table}") for table in TABLES]

    def played(game):
        players = game.players(2)
        game.team(*players)
        round = game.round(*players).start_green()
        assert [round.click(player, 100) for player in players]
        return round

    admin, before = people.account(), counts()
    first, second = Game(people, admin, sql), Game(people, admin, sql)
    ok(admin.rest("DELETE", f"rounds?id=eq.{played(first).id}"))
    assert counts()[2:] == before[2:]
    played(first)
    ok(admin.delete(first.path))
    assert counts() == before
    refused(people.nobody.post("/api/guests", {"code": first.token}), 404, "not_found")
    played(second)
    sql.run("delete from admins where id = %s", admin.id)
    assert counts() == before


def test_a_silent_player_is_offline_until_their_next_heartbeat(game, trio, sql, reconcile):
    def online():
        return [player["is_online"] for player in game.state()["participants"]]

    sql.run("update participants set last_seen = now() - interval '31s' where id = %s", trio[0].id)
    assert online() == [False, True, True]
    reconcile()
    stored = "select is_online from participants where game_id = %s order by joined_at"
    assert sql.column(stored, game.id) == [False, True, True]

    assert ok(trio[0].person.post(f"{trio[0].path}/heartbeat"))["round"] is None
    assert online() == [True] * 3
    refused(trio[1].person.post(f"{trio[0].path}/heartbeat"), 403, "forbidden")


def test_only_the_admin_manages_a_game_and_only_members_see_it(game, trio, outsider, people):
    round, team, player = game.round(*trio), f"/api/teams/{game.team()}", trio[0]
    lineup = {"participant_ids": [each.id for each in trio]}
    for method, path, body in [
        ("PATCH", game.path, {}),
        ("DELETE", game.path, None),
        ("POST", f"{game.path}/teams", {"name": "Mine", "color": "#000000"}),
        ("PATCH", team, {}),
        ("DELETE", team, None),
        ("PATCH", player.path, {"team_id": None}),
        ("DELETE", trio[1].path, None),
        ("POST", f"{trio[1].path}/invite", None),
        ("POST", f"{game.path}/rounds", lineup),
        ("PATCH", round.path, lineup),
        ("POST", f"{round.path}/start", None),
        ("POST", f"{round.path}/stop", None),
    ]:
        refused(player.person.send(method, path, body), 403, "forbidden")
        refused(outsider.send(method, path, body), 404, "not_found")
    for path in (game.path, f"{game.path}/leaderboard", f"{game.path}/rounds", round.path):
        ok(player.person.get(path))
        refused(outsider.get(path), 404, "not_found")
    refused(player.person.post("/api/games"), 403, "forbidden", "Guests")
    ok(people.server.post(f"{round.path}/start"))


def test_a_claim_moves_a_player_to_a_new_phone_once(game, trio, people):
    lost, join = trio[0], f"{game.path}/join"
    claim, spare = (ok(game.admin.post(f"{lost.path}/invite")) for _ in range(2))
    ok(game.admin.patch(game.path, {"is_open": False}))
    refused(trio[1].person.post(join, claim), 409, "already_joined")

    phone = people.guest(game.token)
    assert [ok(phone.post(join, claim))["participant"]["id"] for _ in range(2)] == [lost.id] * 2
    ok(phone.post(f"{lost.path}/heartbeat"))
    refused(lost.person.post(f"{lost.path}/heartbeat"), 404, "not_found")
    assert lost.person.rows("participants") == []
    for used in (claim, spare):
        refused(lost.person.post(join, used), 404, "not_found", "invitation")
