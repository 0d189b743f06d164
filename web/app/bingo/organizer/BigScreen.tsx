import { Crown, Trophy } from "lucide-react";
import { useParams } from "wouter";
import { count } from "../../ui/wording";
import { joinLink, settings } from "../../settings";
import { Page } from "../../ui/Page";
import { Qr } from "../../ui/Qr";
import { Failed, Loading } from "../../ui/States";
import styles from "./BigScreen.module.css";
import { playerName, useLiveEvent, useStandings, type BingoEvent } from "./queries";

const PLACES = 8;

export default function BigScreen() {
  const { eventId } = useParams<{ eventId: string }>();
  const { event, error, refetch, isLive } = useLiveEvent(eventId);
  if (!event) {
    return (
      <Page title="Big screen" hideTitle back={{ to: "/host", label: "Parties" }}>
        {error ? <Failed error={error} onRetry={refetch} /> : <Loading />}
      </Page>
    );
  }
  return (
    <main className={styles.screen}>
      <title>{`${event.name} · Big screen`}</title>
      <header>
        <h1>{event.name}</h1>
        <p className={styles.facts}>
          Photo bingo · {count(event.player_count, "player")} ·{" "}
          {isLive && !error ? "Live" : "Connecting…"}
        </p>
      </header>
      <Standings event={event} />
      <aside className={styles.join}>
        {event.is_open ? (
          <>
            <h2>Scan to play</h2>
            <Qr link={joinLink(event.code)} label="QR code to join" />
            <p>or go to {new URL(settings().shareUrl).host} with</p>
            <p className={styles.code}>{event.code}</p>
          </>
        ) : (
          <>
            <Trophy aria-hidden size="40%" />
            <h2>Time is up</h2>
            <p>Thanks for playing!</p>
          </>
        )}
      </aside>
    </main>
  );
}

function Standings({ event }: { event: BingoEvent }) {
  const { data: players, error } = useStandings(event.id, PLACES);
  if (!players?.length) {
    const waiting = error ? "The scores did not load. Trying again…" : "Loading the scores…";
    return <output className={styles.waiting}>{players ? "Who will be first?" : waiting}</output>;
  }
  return (
    <ol aria-label="Leaderboard" className={styles.standings}>
      {players.map((player) => {
        const leads = player.rank === 1 && player.total_points > 0;
        return (
          <li key={player.session_id} className={leads ? styles.leader : undefined}>
            <span>{player.rank}</span>
            <span className={styles.name} data-testid="name">
              {playerName(player)}
            </span>
            {leads && <Crown aria-hidden size="1em" />}
            <span className={styles.photos}>{count(player.completed_tasks, "photo")}</span>
            {/* A new key replays the animation. */}
            <strong key={player.total_points} data-testid="points">
              {player.total_points}
            </strong>
          </li>
        );
      })}
    </ol>
  );
}
