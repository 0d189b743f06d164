import { vi } from "vitest";

export const config = {
  apiUrl: "https://api.test",
  supabaseUrl: "https://db.test",
  publishableKey: "key",
};

export const json = (body, status = 200) => new Response(JSON.stringify(body), { status });

/** Answers each fetch with the next reply, or throws it. Returns the requests as they come. */
export function fakeNetwork(...replies) {
  const sent = [];
  vi.stubGlobal("fetch", async (url, init) => {
    sent.push(new Request(url, init));
    const reply = replies.shift();
    if (reply instanceof Error) throw reply;
    return reply;
  });
  return sent;
}
