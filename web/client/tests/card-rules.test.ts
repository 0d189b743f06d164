import { expect, test } from "vitest";
import { cases } from "../../../tests/cards/rule_cases.json";
import * as rules from "../src/cards/rules";
import { itemContent } from "../src/cards/text";

function seeded(state) {
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

function cardOf({ cells, is_finalized = false, ...fields }, random) {
  const free = cells.indexOf("*");
  const blank = rules.create(
    { ...fields, grid_size: Math.sqrt(cells.length), has_free_space: free >= 0 },
    random,
  );
  const items = Array.from(cells)
    .map((cell, position) => ({
      id: cell,
      position,
      content: cell.toLowerCase(),
      is_completed: /[A-Z]/.test(cell),
    }))
    .filter(({ content }) => /[a-z]/.test(content));
  return { ...blank, items, is_finalized, free_space_position: free >= 0 ? free : null };
}

function picture(card) {
  const cells = Array.from({ length: card.grid_size ** 2 }, (_, cell) =>
    cell === card.free_space_position ? "*" : ".",
  );
  for (const { position, content, is_completed } of card.items) {
    expect(cells[position]).toBe(".");
    cells[position] = is_completed ? content.toUpperCase() : content;
  }
  return cells.join("");
}

function play(card, action, given, random) {
  const apply = {
    create: () => rules.create(given, random),
    clone: () => rules.clone(card, given, random),
    config: () => rules.configure(card, given, random),
    swap: () => rules.swap(card, given.position1, given.position2, random),
    shuffle: () => rules.shuffle(card, random),
    add: () => rules.addItem(card, given.content, given.position, random),
    edit: () => rules.editItem(card, given.position, given.content),
    remove: () => rules.removeItem(card, given.position),
    finalize: () => rules.finalize(card),
    complete: () => rules.mark(card, given.position, true),
    uncomplete: () => rules.mark(card, given.position, false),
  }[action];
  let after;
  try {
    after = apply();
  } catch (error) {
    return { error: error.code, message: error.message };
  }
  const cells = picture(after);
  return {
    ...rules.statsOf(after),
    ...after,
    cells,
    items: (cells.match(/[a-z]/gi) ?? []).sort().join(""),
    new_bingos: card && rules.newBingos(card, after),
    truncated_count: card && card.items.length - after.items.length,
  };
}

const placesIn = (cells) =>
  Array.from(cells).flatMap((cell, place) => (cell === "." ? [] : [[cell, place]]));

test.each(cases.map((each) => [each.name, each]))(
  "%s",
  (_, { given, do: action, with: sent, expect: wanted }) => {
    const { reach, ...exact } = wanted;
    const random = seeded(20_261);
    const card = given && cardOf(given, random);
    const reached = {};
    for (let run = 0; run < (reach ? 300 : 1); run++) {
      const seen = play(card, action, sent, random);
      expect(seen).toMatchObject(exact);
      for (const [cell, place] of placesIn(seen.cells ?? ""))
        (reached[cell] ??= new Set()).add(place);
    }
    const stayed = placesIn(given?.cells ?? "").map(([cell, place]) => [cell, [place]]);
    const places = Object.entries(reached).map(([cell, found]) => [
      cell,
      [...found].sort((a, b) => a - b),
    ]);
    expect(reach && Object.fromEntries(places)).toEqual(
      reach && { ...Object.fromEntries(stayed), ...reach },
    );
  },
);

test("text with more combining marks in a row than the API takes is refused", () => {
  expect(itemContent("x" + "\u0301".repeat(100))).toHaveLength(101);
  expect(() => itemContent("x" + "\u0301".repeat(101))).toThrow("combining marks");
});
