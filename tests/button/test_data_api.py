import psycopg
import pytest

from tests.support.bingo import Event
from tests.support.button import Game
from tests.support.node import run_supabase_js
from tests.support.people import changed_nothing, ok

TABLES = (
    "admins",
    "games",
    "teams",
    "participants",
    "rounds",
    "round_participants",
    "round_results",
)


def assert_all_refused(person, writes):
    for method, query, body in writes:
        assert changed_nothing(person.rest(method, query, body)), (method, query, body)


def test_the_specs_three_queries_work_through_supabase_js(stack, game, trio):
    team = game.team(trio[0])
    round = game.round(*trio).start_green()
    for player, time in zip(trio, (300, None, 200), strict=True):
        round.click(player, time)
    dashboard, presence, results = run_supabase_js(
        stack,
        {"admin": game.admin.token, "token": game.token, "game": game.id, "round": round.id},
        """
        const db = signedIn(input.admin);
        const nested = `*, participants(*, team:teams(*)), teams(*),
          rounds(*, round_participants(participant:participants(*)))`;
        const replies = await Promise.all([
          db.from("games").select(nested).eq("token", input.token).single(),
          db.from("participants").select("id, name, is_online").eq("game_id", input.game),
          db.from("round_results").select("*, participant:participants(name)")
            .eq("round_id", input.round).eq("was_eliminated", false)
            .order("reaction_time", { ascending: true }),
        ]);
        return replies.map((reply) => reply.error ?? reply.data);
        """,
    )
    assert [row["team"]["id"] for row in dashboard["participants"] if row["team"]] == [team]
    lineup = dashboard["rounds"][0]["round_participants"]
    assert {row["participant"]["id"] for row in lineup} == {player.id for player in trio}
    assert [row["is_online"] for row in presence] == [True] * 3
    assert [row["participant"]["name"] for row in results] == [
        trio[i].joined["name"] for i in (2, 0)
    ]


def test_an_outsider_sees_nothing_and_cannot_join_by_insert(people, game, trio):
    game.team(trio[0])
    round = game.round(*trio[:2]).start_green()
    assert [round.click(player, 100) for player in trio[:2]]
    for stranger in (people.account(), people.guest(game.token), people.nobody):
        assert_all_refused(stranger, [("GET", table, None) for table in TABLES])
        row = {"game_id": game.id, "name": "Crasher", "user_id": stranger.id}
        assert_all_refused(stranger, [("POST", "participants", row)])
    assert all(game.admin.rows(table) for table in TABLES)


def test_a_player_cannot_cheat(game, trio, people):
    cheat, rival, idle = trio
    team = game.team()
    round = game.round(*trio).start_green()
    round.click(cheat, 900)
    round.click(rival, 100)
    results = f"round_results?round_id=eq.{round.id}"
    faked = [
        (
            "POST",
            "round_results",
            {"round_id": round.id, "participant_id": idle.id, "reaction_time": 9},
        ),
        ("PATCH", results, {"is_winner": True}),
        ("PATCH", results, {"reaction_time": 1}),
        ("DELETE", results, None),
        ("PATCH", f"rounds?id=eq.{round.id}", {"status": "completed"}),
        ("DELETE", f"round_participants?participant_id=eq.{idle.id}", None),
    ]
    for person in (cheat.person, game.admin, people.server):
        assert_all_refused(person, faked)
    assert_all_refused(
        cheat.person,
        [
            ("PATCH", f"participants?id=eq.{cheat.id}", {"team_id": team}),
            ("PATCH", f"participants?id=eq.{idle.id}", {"user_id": cheat.person.id}),
            ("DELETE", f"participants?id=eq.{rival.id}", None),
            ("POST", "games", {"admin_id": cheat.person.id}),
            ("PATCH", f"games?id=eq.{game.id}", {"is_open": False}),
            ("GET", "admins", None),
        ],
    )
    assert [row["reaction_time"] for row in cheat.person.rows(results)] == [900]
    assert game.admin.rows(results) == []
    assert round.click(idle, 500)["round"]["winner_ids"] == [rival.id]
    assert len(cheat.person.rows(results)) == 3


def test_an_admin_cannot_mix_games_or_bend_the_rules(people, game, trio, sql, host):
    other = Game(people, people.account(), sql)
    stranger, their_team = other.join(), other.team()
    round, team = game.round(*trio), game.team()
    assert_all_refused(
        game.admin,
        [
            ("POST", "round_participants", {"round_id": round.id, "participant_id": stranger.id}),
            ("POST", "round_participants", {"round_id": round.id, "participant_id": trio[0].id}),
            ("PATCH", f"participants?id=eq.{trio[0].id}", {"team_id": their_team}),
            ("PATCH", f"participants?id=eq.{stranger.id}", {"team_id": team}),
            ("PATCH", f"participants?id=eq.{trio[0].id}", {"user_id": game.admin.id}),
            ("PATCH", f"teams?id=eq.{team}", {"game_id": other.id}),
            ("PATCH", f"teams?id=eq.{team}", {"color": "red"}),
            ("PATCH", f"teams?id=eq.{team}", {"name": " "}),
            ("POST", "teams", {"game_id": other.id, "name": "Mine", "color": "#000000"}),
            ("POST", "rounds", {"game_id": other.id}),
            ("POST", "rounds", {"game_id": game.id, "status": "in_progress"}),
            ("POST", "rounds", {"game_id": game.id, "countdown_duration": 999}),
            ("PATCH", f"rounds?id=eq.{round.id}", {"countdown_duration": 5001}),
            ("PATCH", f"rounds?id=eq.{round.id}", {"status": "in_progress"}),
            ("POST", "games", {"token": "abc"}),
            ("POST", "games", {"token": Event(people, host).code}),
            ("POST", "games", {"admin_id": other.admin.id}),
        ],
    )


def test_an_admin_can_set_a_game_up_directly(people):
    admin = people.account()
    (game,) = ok(
        admin.rest("POST", "games", {"admin_id": admin.id, "token": admin.id[:8].upper()}), 201
    )
    (team,) = ok(
        admin.rest("POST", "teams", {"game_id": game["id"], "name": "A", "color": "#000000"}), 201
    )
    (round,) = ok(admin.rest("POST", "rounds", {"game_id": game["id"]}), 201)
    for name in ("One", "Two"):
        joined = people.guest(game["token"]).post(
            f"/api/games/{game['token']}/join", {"name": name}
        )
        player_id = ok(joined, 201)["participant"]["id"]
        assert ok(admin.rest("PATCH", f"participants?id=eq.{player_id}", {"team_id": team["id"]}))
        ok(
            admin.rest(
                "POST", "round_participants", {"round_id": round["id"], "participant_id": player_id}
            ),
            201,
        )
    assert ok(admin.post(f"/api/rounds/{round['id']}/start"))["round"]["play"] == 1


@pytest.mark.parametrize(
    "values",
    [
        "10001, false, false",
        "-1, false, false",
        "null, false, false",
        "5, true, false",
        "null, true, true",
    ],
)
def test_the_database_itself_refuses_an_impossible_result(game, trio, sql, values):
    columns = "round_id, participant_id, reaction_time, was_eliminated, is_winner"
    round = game.round(*trio)
    with pytest.raises(psycopg.Error, match=r"reaction_time: must be|elimination_check"):
        sql.run(
            f"insert into round_results ({columns}) values (%s, %s, {values})", round.id, trio[0].id
        )


def test_an_odd_time_or_an_upsert_from_the_admin_breaks_nothing(game, people):
    ok(game.admin.rest("POST", "rounds", {"game_id": game.id, "created_at": "infinity"}), 201)
    for token, how in ((game.token, "merge"), ("ORPHAN22", "ignore")):
        prefer = {"prefer": f"resolution={how}-duplicates"}
        row = {"id": game.id, "token": token}
        assert game.admin.post("/rest/v1/games", row, headers=prefer).is_success
    assert len(game.state()["rounds"]) == 1
    assert people.nobody.post("/api/guests", {"code": "ORPHAN22"}).status_code == 404
