import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { connectGuest } from "../src/guests";
import { config, fakeNetwork, json } from "./network";

const DAY = 86_400_000;

function guestReply(token, user = "me") {
  const expires_at = new Date(Date.now() + 7 * DAY).toISOString();
  return json({ access_token: token, user_id: user, expires_at, kind: "bingo" });
}
const bearers = (sent) => sent.map((request) => request.headers.get("authorization"));

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

test("a double tap makes one guest, also where the browser has no storage", async () => {
  const sent = fakeNetwork(guestReply("first"), guestReply("second"));
  const guest = connectGuest(config);
  await Promise.all([guest.admit("AAAAAA"), guest.admit("AAAAAA")]);
  expect(bearers(sent)).toEqual([null, "Bearer first"]);
});

test("a token about to expire is renewed with a code that still exists", async () => {
  fakeNetwork(guestReply("old"), guestReply("old"));
  const guest = connectGuest(config);
  await guest.admit("KEPT22");
  await guest.admit("GONE22");
  vi.setSystemTime(Date.now() + 7 * DAY - 1000);
  const sent = fakeNetwork(json({ code: "not_found", message: "Gone" }, 404), guestReply("new"));

  expect(await guest.accessToken()).toBe("new");
  expect(await sent[1].json()).toEqual({ code: "KEPT22" });
});

test("a wrong code keeps the guest, and an expired token makes a new one", async () => {
  fakeNetwork(
    guestReply("old"),
    json({ code: "not_found", message: "No party" }, 404),
    json({ code: "unauthenticated", message: "Expired" }, 401),
    guestReply("new", "someone new"),
  );
  const guest = connectGuest(config);
  await guest.admit("AAAAAA");
  await expect(guest.admit("WRONG2")).rejects.toThrow("No party");
  expect(guest.userId()).toBe("me");
  await guest.admit("AAAAAA");
  expect(guest.userId()).toBe("someone new");
});
