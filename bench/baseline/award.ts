// What we replace: award_bingo_bonus as an edge function, in the spec's steps and nothing more.
import { createClient } from "@supabase/supabase-js";

const db = createClient(Deno.env.get("SUPABASE_URL")!, Deno.env.get("SECRET_KEY")!, {
  auth: { persistSession: false, autoRefreshToken: false },
});

const COLORS = "0123414023203143240143120";
const STARS = [2, 6, 12, 19, 24];
const FIVE = [0, 1, 2, 3, 4];
const POINTS = { four_same_color: 30, five_same_color: 25, row: 35, column: 35, five_stars: 50 };

function timesEarned(done: number[]): Record<string, number> {
  const has = (position: number) => done.includes(position);
  const perColor = FIVE.map((color) => done.filter((at) => COLORS[at] === String(color)).length);
  return {
    four_same_color: perColor.filter((count) => count >= 4).length,
    five_same_color: perColor.filter((count) => count === 5).length,
    row: Number(FIVE.some((row) => FIVE.every((column) => has(row * 5 + column)))),
    column: Number(FIVE.some((column) => FIVE.every((row) => has(row * 5 + column)))),
    five_stars: Number(STARS.every(has)),
  };
}

async function award(request: Request): Promise<Response> {
  const board: { event_id: string; session_id: string } = await request.json();
  const tasks = await db
    .from("plain_tasks")
    .select("position, completed")
    .match(board)
    .throwOnError();
  const audits = await db.from("plain_audits").select("type").match(board).throwOnError();

  const earned = timesEarned(
    tasks.data.filter((task) => task.completed).map((task) => task.position),
  );
  const due = Object.entries(POINTS).flatMap(([type, points_awarded]) => {
    const length = earned[type] - audits.data.filter((audit) => audit.type === type).length;
    return Array.from({ length }, () => ({ ...board, type, points_awarded }));
  });
  const delta = due.reduce((sum, audit) => sum + audit.points_awarded, 0);
  if (due.length > 0) {
    await db.from("plain_audits").insert(due).throwOnError();
    await db.rpc("plain_add_points", { ...board, delta }).throwOnError();
  }
  const headers = { "server-timing": `db;desc="${due.length > 0 ? 4 : 2}"` };
  return Response.json({ success: true, points_awarded: delta }, { headers });
}

Deno.serve({ hostname: "127.0.0.1", port: 0, onListen: ({ port }) => console.log(port) }, award);
