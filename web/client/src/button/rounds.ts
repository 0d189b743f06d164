// Rounds arrive by fetch, broadcast, heartbeat and click, in any order. A round only moves forward.
import type { QueryClient } from "@tanstack/react-query";
import type { Schemas } from "../routes";
import { instant } from "./clock";

type Game = Schemas["Game"];
type Round = Schemas["Round"];

export const GAME_KEY = ["partyline", "game"];

const progress = (round: Round) => round.play * 2 + Number(round.status === "completed");

function withRound(game: Game, round: Round): Game {
  const known = game.rounds.find((each) => each.id === round.id);
  if (round.game_id !== game.id || (known && progress(known) > progress(round))) return game;
  // A broadcast of a running round leaves out the player's own result.
  if (known && progress(known) === progress(round) && known.results.length > round.results.length) {
    return game;
  }
  return { ...game, rounds: [round, ...game.rounds.filter((each) => each !== known)] };
}

/** A fetched game, with what has been heard since the server read it. */
export function withLaterRounds(fetched: Game, heard: Round[]): Game {
  const readAt = Date.parse(fetched.server_time) - 1_000;
  const isLater = (round: Round) => {
    const known = fetched.rounds.find((each) => each.id === round.id);
    return known ? progress(round) > progress(known) : startOf(round) > readAt;
  };
  return heard.filter(isLater).reduce(withRound, fetched);
}

export function showRound(queries: QueryClient, round: Round): void {
  queries.setQueriesData<Game>({ queryKey: GAME_KEY }, (game) => game && withRound(game, round));
}

const startOf = (round: Round) => instant(round.started_at) ?? 0;

/** The running round, or else the one played last. */
export function latestRound(game: Game): Round | null {
  const played = game.rounds.filter((round) => round.status !== "waiting");
  return played.sort((a, b) => startOf(b) - startOf(a))[0] ?? null;
}
