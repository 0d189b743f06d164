import type { Schemas } from "@partyline/client";
import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { Empty, Failed, Loading } from "../../ui/States";
import { count } from "../../ui/wording";
import { Avatar } from "../Avatar";
import { useLeaderboard, type Hosted } from "./queries";
import { Columns, Named, Panel, Rank, Roster, Score, Swatch } from "./Roster";
import { bestTime } from "./words";

export function Leaderboard(hosted: Hosted) {
  const { data, error, refetch } = useLeaderboard(hosted);
  if (!data) return error ? <Failed error={error} onRetry={refetch} /> : <Loading />;
  if (data.players.length === 0) {
    return (
      <Empty title="No scores yet" icon={<Trophy />}>
        Wins and best times gather here, round by round.
      </Empty>
    );
  }
  return (
    <Columns>
      <Standings
        title="Top players"
        rows={data.players}
        picture={(player) => <Avatar seed={player.avatar_seed} />}
      />
      {data.teams.length > 0 && (
        <Standings
          title="Top teams"
          rows={data.teams}
          picture={(team) => <Swatch color={team.color} />}
        />
      )}
    </Columns>
  );
}

interface StandingsProps<Row> {
  title: string;
  rows: Row[];
  picture(row: Row): ReactNode;
}

function Standings<Row extends Schemas["PlayerTally" | "TeamTally"]>(props: StandingsProps<Row>) {
  return (
    <Panel title={props.title}>
      <Roster label={props.title}>
        {props.rows.map((row) => (
          <li key={row.id}>
            <Rank>{row.best_time === null ? "–" : row.rank}</Rank>
            <Named picture={props.picture(row)} name={row.name}>
              {bestTime(row)}
            </Named>
            <Score>{count(row.wins, "win")}</Score>
          </li>
        ))}
      </Roster>
    </Panel>
  );
}
