import { Ellipsis, Users } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/States";
import { PlayerTools } from "./PlayerTools";
import type { Hosted, Player } from "./queries";
import { Columns, Panel, PlayerLine, Roster } from "./Roster";
import { Teams } from "./Teams";

export function Players(hosted: Hosted) {
  const { game } = hosted;
  const [chosen, setChosen] = useState<Player | null>(null);
  return (
    <Columns>
      <Panel title="Players">
        {game.participants.length === 0 ? (
          <Empty title="No players yet" icon={<Users />}>
            Share the code {game.token}, and watch them arrive.
          </Empty>
        ) : (
          <Roster label="Players">
            {game.participants.map((player) => (
              <li key={player.id}>
                <PlayerLine game={game} player={player} />
                <Button
                  look="quiet"
                  icon={<Ellipsis />}
                  aria-label={`Manage ${player.name}`}
                  onClick={() => setChosen(player)}
                />
              </li>
            ))}
          </Roster>
        )}
      </Panel>
      <Teams {...hosted} />
      {chosen && <PlayerTools {...hosted} player={chosen} onClose={() => setChosen(null)} />}
    </Columns>
  );
}
