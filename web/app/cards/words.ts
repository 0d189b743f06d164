import type { Schemas } from "@partyline/client";

type Card = Schemas["SharedCard"];

export const cardName = (card: Card) => card.title ?? `${card.year} Bingo Card`;

export const sizeName = (size: number) => `${size}×${size}`;

export const placeName = (size: number, position: number) =>
  `Row ${Math.floor(position / size) + 1}, column ${(position % size) + 1}`;

export const itemAt = <Item extends { position: number }>(card: { items: Item[] }, at: number) =>
  card.items.find(({ position }) => position === at);

export function cellName(card: Card, position: number): string {
  const item = itemAt(card, position);
  const holds = position === card.free_space_position ? "FREE" : (item?.content ?? "empty");
  return `${placeName(card.grid_size, position)}: ${holds}${item?.is_completed ? ", done" : ""}`;
}

export function progressOf({ is_finalized, items, capacity }: Card) {
  const reached = items.filter((item) => !is_finalized || item.is_completed).length;
  return { reached, words: `${reached} of ${capacity} ${is_finalized ? "done" : "goals added"}` };
}

export function lineName([first = 0, second = 0]: number[], size: number): string {
  const isRow = second - first === 1 && first % size === 0;
  if (isRow) return `Row ${first / size + 1}`;
  return second - first === size ? `Column ${first + 1}` : "A diagonal";
}

export const doneOn = (moment: string) =>
  `Done on ${new Date(moment).toLocaleDateString(undefined, { dateStyle: "long" })}`;
