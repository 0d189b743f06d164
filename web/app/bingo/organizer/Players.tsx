import type { Schemas } from "@partyline/client";
import { Ellipsis, Users } from "lucide-react";
import { useState } from "react";
import { PagedList } from "../../host/PagedList";
import { count } from "../../ui/wording";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/States";
import styles from "./Players.module.css";
import { PlayerTools } from "./PlayerTools";
import { playerName, useStandings, type BingoEvent } from "./queries";

export function Players({ event }: { event: BingoEvent }) {
  const standings = useStandings(event.id, 50);
  const [chosen, setChosen] = useState<Schemas["Standing"] | null>(null);
  return (
    <>
      <PagedList
        query={standings}
        empty={
          <Empty title="No players yet" icon={<Users />}>
            Share the code {event.code}, and watch them arrive.
          </Empty>
        }
      >
        {(players) => (
          <ol aria-label="Players" className={styles.players}>
            {players.map((player) => (
              <li key={player.session_id}>
                <span className={styles.rank}>{player.rank}</span>
                <div>
                  <strong>{playerName(player)}</strong>
                  <p className="muted">{count(player.completed_tasks, "photo")}</p>
                </div>
                <p className={styles.score}>
                  <strong data-testid="points">{player.total_points}</strong> pts
                </p>
                <Button
                  look="quiet"
                  icon={<Ellipsis />}
                  aria-label={`Manage ${playerName(player)}`}
                  onClick={() => setChosen(player)}
                />
              </li>
            ))}
          </ol>
        )}
      </PagedList>
      {chosen && <PlayerTools event={event} player={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}
