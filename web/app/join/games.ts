import type { Connection, Schemas } from "@partyline/client";
import { Camera, Zap, type LucideIcon } from "lucide-react";

type Entry = { name: string } | { claim: string };

interface Joinable {
  title: string;
  Icon: LucideIcon;
  welcome: string;
  /** What a claim brings to this phone. */
  belongings: string;
  join(
    call: Connection["call"],
    code: string,
    entry: Entry,
  ): Promise<{ path: string; playerName: string | null }>;
}

export const JOINABLE: Record<Schemas["Guest"]["kind"], Joinable> = {
  bingo: {
    title: "Photo bingo",
    Icon: Camera,
    welcome: "It is photo bingo: 25 little missions, one photo each.",
    belongings: "all its photos and points",
    async join(call, code, entry) {
      const { session } = await call("POST /api/events/join", { body: { code, ...entry } });
      return { path: `/bingo/${session.id}`, playerName: session.name };
    },
  },
  button: {
    title: "Button game",
    Icon: Zap,
    welcome: "It is the button game: wait for green, and the fastest finger wins.",
    belongings: "your team and your wins",
    async join(call, token, body) {
      const { participant } = await call("POST /api/games/{token}/join", { path: { token }, body });
      return { path: `/play/${token}`, playerName: participant.name };
    },
  },
};
