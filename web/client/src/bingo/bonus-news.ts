import type { Schemas } from "../routes";
import { stored, type Stored } from "../stored";

type Bonus = Schemas["Bonus"];

const nameOf = (bonus: Bonus) => `${bonus.type}:${bonus.color}`;
const told = new Map<string, Stored<string[]>>();

/**
 * The held bonuses that this browser has not told of yet. It goes by the board and not by replies,
 * which can be lost or repeated. What a board holds when it is first seen is no news.
 */
export function takeBonusNews(sessionId: string, held: Bonus[]): Bonus[] {
  const record = told.get(sessionId) ?? stored<string[]>(`partyline.bonuses.v1.${sessionId}`);
  told.set(sessionId, record);
  const known = record.read();
  record.write(held.map(nameOf));
  return known ? held.filter((bonus) => !known.includes(nameOf(bonus))) : [];
}
