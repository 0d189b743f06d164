import pytest

from tests.support.bingo import ROW
from tests.support.node import run_supabase_js

HELPERS = """
const connect = async (token) => {
  const client = createClient(url, publishableKey, {
    accessToken: async () => token,
    realtime: { vsn: input.version ?? "2.0.0" },
  });
  await client.realtime.setAuth();
  return client;
};
const join = async (token, topic, config = {}) => {
  const channel = (await connect(token)).channel(topic, { config: { private: true, ...config } });
  const heard = [];
  channel.on("broadcast", { event: "*" }, ({ event, payload }) => heard.push([event, payload]));
  const status = await new Promise((done) =>
    channel.subscribe((state, error) => done(error?.message ?? state)));
  const until = async (isWanted) => {
    for (let tries = 0; !heard.some(isWanted); tries++) {
      if (tries > 1000) throw new Error(`${status}; heard only ${JSON.stringify(heard)}`);
      await new Promise((done) => setTimeout(done, 20));
    }
    return heard;
  };
  return { channel, status, until };
};
const post = async (token, path, body) => {
  const reply = await fetch(url + path, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
};
"""


@pytest.mark.parametrize("version", ["1.0.0", "2.0.0"])
def test_a_bonus_reaches_its_player_and_the_organizer_only(
    stack, host, outsider, event, player, version
):
    player.complete(*ROW[:4])
    given = {
        "version": version,
        "player": player.person.token,
        "host": host.token,
        "others": [outsider.token, event.join().person.token],
        "code": event.code,
        "photo": player.photo,
        **player.ref,
    }
    body = """
    const topic = `session:${input.session_id}`;
    const board = await join(input.player, topic);
    const scores = await join(input.host, `event:${input.event_id}`);
    const refusals = [(await join(input.player, `event:${input.event_id}`)).status];
    for (const token of input.others) refusals.push((await join(token, topic)).status);
    await post(input.player, `/api/sessions/${input.session_id}/tasks/4/complete`,
      { photo_url: input.photo });
    await post(input.others[0], "/api/events/join", { code: input.code, name: "Late" });
    return {
      refusals,
      board: await board.until(([, { bonuses }]) => bonuses.length),
      scores: await scores.until(([event]) => event === "player_joined"),
      left: await board.channel.unsubscribe(),
    };
    """
    result = run_supabase_js(stack, given, HELPERS + body)
    assert ["Unauthorized" in refusal for refusal in result["refusals"]] == [True] * 3
    name, board = result["board"][-1]
    assert (name, board["total_points"]) == ("board_changed", 135)
    assert board["bonuses"] == [{"type": "row", "color": None, "points": 35}]
    assert [name for name, _ in result["scores"]] == [*["score_changed"] * 2, "player_joined"]
    assert result["left"] == "ok"


@pytest.mark.usefixtures("wide_policy")
def test_a_wide_policy_opens_the_projects_topics_and_not_ours(stack, outsider, player):
    given = {"player": player.person.token, "outsider": outsider.token, "id": player.id}
    body = """
    const config = { broadcast: { ack: true, self: true } };
    const message = { type: "broadcast", event: "hello", payload: { text: "é" } };
    const chat = await join(input.outsider, `chat:${input.id}`, config);
    const board = await join(input.player, `session:${input.id}`, config);
    return {
      sent: [await chat.channel.send(message), await board.channel.send(message)],
      heard: await chat.until(() => true),
      outsider: (await join(input.outsider, `session:${input.id}`)).status,
    };
    """
    result = run_supabase_js(stack, given, HELPERS + body)
    assert result["sent"] == ["ok", "error"]
    assert result["heard"] == [["hello", {"text": "é"}]]
    assert "Unauthorized" in result["outsider"]


def test_postgres_changes_are_refused_by_name(stack):
    body = """
    return new Promise((done) => signedOut.channel("tasks")
      .on("postgres_changes", { event: "*", schema: "public" }, () => {})
      .subscribe((state, error) => done([state, error?.message])));
    """
    state, message = run_supabase_js(stack, {}, body)
    assert state == "CHANNEL_ERROR"
    assert "postgres_changes is not provided" in message


def test_a_player_hears_a_round_start_and_its_result(stack, host, outsider, game):
    player, rival = game.players(2)
    round_ = game.round(player, rival)
    given = {
        "host": host.token,
        "player": player.person.token,
        "outsider": outsider.token,
        "id": game.id,
        "rival": rival.person.token,
        "round": round_.path,
    }
    body = """
    const phone = await join(input.player, `game:${input.id}`);
    const refusals = [
      (await join(input.outsider, `game:${input.id}`)).status,
      (await join(input.player, `lobby:${input.id}`)).status,
    ];
    await post(input.host, `${input.round}/start`, {});
    const [[, { round }]] = await phone.until(([event]) => event === "round_started");
    await new Promise((done) => setTimeout(done, round.countdown_duration + 250));
    await post(input.rival, `${input.round}/click`, { play: round.play, reaction_time: 260 });
    await post(input.player, `${input.round}/click`, { play: round.play, reaction_time: 250 });
    return { refusals, heard: await phone.until(([event]) => event === "round_completed") };
    """
    result = run_supabase_js(stack, given, HELPERS + body)
    assert ["Unauthorized" in refusal for refusal in result["refusals"]] == [True, True]
    (first, started), (second, completed) = result["heard"]
    assert (first, started["round"]["status"]) == ("round_started", "in_progress")
    assert (second, completed["round"]["status"]) == ("round_completed", "completed")
    assert started["round"]["id"] == completed["round"]["id"] == round_.id
    assert [
        (each["participant_id"], each["reaction_time"], each["is_winner"])
        for each in completed["round"]["results"]
    ] == [(player.id, 250, True), (rival.id, 260, False)]
