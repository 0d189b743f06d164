// A person tries a write again, after the automatic retries have given up.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { caller } from "../src/call";
import { remoteActions } from "../src/cards/remote";
import { config, json } from "./network";

const MINUTE = 60_000;
const POINTS = "POST /api/sessions/{session_id}/points";
const board = { session_id: "s", position: 3 };

let server, call, card;

/** Keeps keys as the API does. While `isDeaf`, writes land and their replies do not. */
function fakeServer() {
  const bodies = new Map();
  const state = { effects: [], isDeaf: false };
  vi.stubGlobal("fetch", async (url, { method, headers, body }) => {
    const key = `${method} ${url} ${headers.get("idempotency-key")}`;
    if (body?.includes("invalid")) return json({ code: "invalid_input", message: "No" }, 422);
    if (!bodies.has(key)) {
      bodies.set(key, body);
      state.effects.push(body ?? url.split("/").at(-1));
    }
    if (state.isDeaf) throw new TypeError("Failed to fetch");
    return bodies.get(key) === body
      ? json({ card: {} })
      : json({ code: "idempotency_mismatch", message: "Jargon" }, 409);
  });
  return state;
}

async function lose(write) {
  server.isDeaf = true;
  const outcome = write().catch((error) => error);
  await vi.runAllTimersAsync();
  expect(await outcome).toMatchObject({ code: "offline" });
  server.isDeaf = false;
}

const give = (delta, reason = "Dance") =>
  call(POINTS, { path: board, body: { delta, reason }, once: true });
const undo = () => call("POST /api/sessions/{session_id}/tasks/{position}/undo", { path: board });

beforeEach(() => {
  vi.useFakeTimers();
  server = fakeServer();
  call = caller(config, async () => "token");
  card = remoteActions({ call }, "c", () => undefined);
});
afterEach(() => void vi.useRealTimers());

test.each([
  ["an added goal", () => card.addItem("Run")],
  ["a removed goal", () => card.removeItem(1)],
  ["a swap", () => card.swap(0, 1)],
  ["a shuffle", () => card.shuffle()],
  ["a clone", () => card.clone({})],
  ["a new game", () => call("POST /api/games")],
  ["a gift of points", () => give(10)],
])("%s lands once however often it is tried, and again when it is meant", async (_, write) => {
  await lose(write);
  await lose(write);
  await write();
  expect(server.effects).toHaveLength(1);
  await write();
  expect(server.effects).toHaveLength(2);
});

test("a goal lands once although others are added before it is tried again", async () => {
  await lose(() => card.addItem("Run"));
  await card.addItem("Read");
  await give(10);
  await card.addItem("Run");
  expect(server.effects).toHaveLength(3);
});

test("an undo after a new photo, or much later, is a new undo", async () => {
  await lose(undo);
  await call("POST /api/sessions/{session_id}/tasks/{position}/complete", {
    path: board,
    key: "photo",
  });
  await lose(undo);
  vi.advanceTimersByTime(11 * MINUTE);
  await undo();
  expect(server.effects).toEqual(["undo", "complete", "undo", "undo"]);
});

test("a setting that is changed and changed back ends as it was last set", async () => {
  await lose(() => card.setMeta({ title: "A" }));
  await card.setMeta({ title: "B" });
  await card.setMeta({ title: "A" });
  expect(server.effects.at(-1)).toBe('{"title":"A"}');
});

test("points that are corrected, refused or much delayed are not paid on top", async () => {
  await lose(() => give(10));
  await call("POST /api/sessions/{session_id}/invite", { path: board });
  vi.advanceTimersByTime(60 * MINUTE);
  await expect(give(15, "invalid")).rejects.toThrow("No");
  await expect(give(15)).rejects.toThrow("Your earlier try did go through");
  await expect(give(15)).rejects.toThrow("Your earlier try did go through");
  expect(server.effects).toHaveLength(2);
  vi.advanceTimersByTime(2_000);
  await give(15);
  expect(server.effects).toHaveLength(3);
});

test("two writes at the same time are one only if they ask for that", async () => {
  await Promise.all([give(10), give(10)]);
  expect(server.effects).toHaveLength(1);
  await Promise.all([call("POST /api/games"), call("POST /api/games")]);
  expect(server.effects).toHaveLength(3);
});
