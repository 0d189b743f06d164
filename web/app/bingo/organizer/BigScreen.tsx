import { Trophy } from "lucide-react";
import { useParams } from "wouter";
import { AwaitedParty } from "../../host/PartyPage";
import { NoScores, Places, Screen } from "../../host/Screen";
import { count } from "../../ui/wording";
import { playerName, useLiveEvent, useStandings, type BingoEvent } from "./queries";

const PLACES = 8;
const CLOSED = (
  <>
    <Trophy aria-hidden size="40%" />
    <h2>Time is up</h2>
    <p>Thanks for playing!</p>
  </>
);

export default function BigScreen() {
  const { eventId } = useParams<{ eventId: string }>();
  const { event, error, refetch, isLive } = useLiveEvent(eventId);
  if (!event) return <AwaitedParty title="Big screen" error={error} onRetry={refetch} />;
  return (
    <Screen
      title={event.name}
      facts={["Photo bingo", count(event.player_count, "player")]}
      isLive={isLive && !error}
      code={event.code}
      closed={!event.is_open && CLOSED}
    >
      <Standings event={event} />
    </Screen>
  );
}

function Standings({ event }: { event: BingoEvent }) {
  const { data: players, error } = useStandings(event.id, PLACES);
  if (!players?.length) return <NoScores isLoaded={Boolean(players)} error={error} />;
  const places = players.map((player) => ({
    id: player.session_id,
    rank: player.rank,
    name: playerName(player),
    leads: player.rank === 1 && player.total_points > 0,
    detail: count(player.completed_tasks, "photo"),
    score: player.total_points,
  }));
  return <Places label="Leaderboard" places={places} />;
}
