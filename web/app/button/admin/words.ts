import type { Schemas } from "@partyline/client";
import type { Game, Round } from "./queries";

const REASONS = { false_start: "Too early", no_click: "Too slow" };
const LONGEST_NAME = 24;

function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join("")}…` : name;
}

/** It stays the same for as long as a round runs, so that it cannot give away green. */
export function headline(game: Game, round: Round | null): string {
  if (!round) return "No rounds yet";
  if (round.status === "in_progress") return "Round on. Eyes on your phones!";
  if (round.outcome === "cancelled") return "Round stopped";
  const winners = game.participants.filter((player) => round.winner_ids.includes(player.id));
  if (winners.length > 1) return `${winners.length} players tie`;
  return winners[0] ? `${shortened(winners[0].name)} wins` : "Nobody wins this one";
}

export function resultsOf(game: Game, round: Round | null) {
  if (round?.status !== "completed") return [];
  return round.results.flatMap((result) => {
    const player = game.participants.find(({ id }) => id === result.participant_id);
    if (!player) return [];
    const { elimination_reason: reason, reaction_time: time } = result;
    const faster = round.results.filter((other) => (other.reaction_time ?? Infinity) < (time ?? 0));
    const rank = reason ? "–" : faster.length + 1;
    return { player, rank, won: result.is_winner, time: reason ? REASONS[reason] : `${time} ms` };
  });
}

export function bestTime({ best_time }: Pick<Schemas["PlayerTally"], "best_time">): string {
  return best_time === null ? "No time yet" : `Best ${best_time} ms`;
}
