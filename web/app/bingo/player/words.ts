import type { Schemas } from "@partyline/client";
import { suitOf } from "./suits";

export function bonusName({ type, color }: Schemas["Bonus"]): string {
  const shapes = `${suitOf(color ?? 0).name}s`;
  return {
    four_same_color: `Four ${shapes}`,
    five_same_color: `All five ${shapes}`,
    row: "A full row",
    column: "A full column",
    five_stars: "All five stars",
  }[type];
}
