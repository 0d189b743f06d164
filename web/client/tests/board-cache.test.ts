import { QueryClient, QueryObserver } from "@tanstack/react-query";
import { expect, test, vi } from "vitest";
import { boardKey, showMove } from "../src/bingo/board-cache";

const task = (photo_url) => ({ id: "t", photo_url });

/** A board on the screen, whose fetches wait until the test answers them. */
function openBoard(initialData) {
  const queries = new QueryClient();
  const answers = [];
  const page = new QueryObserver(queries, {
    queryKey: boardKey("s"),
    queryFn: () => new Promise((answer) => answers.push(answer)),
    initialData,
  });
  page.subscribe(() => undefined);
  return { queries, answers, points: () => queries.getQueryData(boardKey("s"))?.total_points };
}

test("a photo that counts while the board first loads is not left off it", async () => {
  const { queries, answers, points } = openBoard();
  showMove(queries, "s", { task: task("s/a.jpg"), total_points: 20 });
  answers[0]({ tasks: [task(null)], total_points: 0 });
  await vi.waitFor(() => answers[1]({ tasks: [task("s/a.jpg")], total_points: 20 }));
  await vi.waitFor(() => expect(points()).toBe(20));
});

test("a move shows at once, and a fetch from before it does not take it back", async () => {
  const before = { tasks: [task(null)], total_points: 0 };
  const { queries, answers, points } = openBoard(before);
  showMove(queries, "s", { task: task("s/a.jpg"), total_points: 20 });
  answers[0](before);
  await new Promise((resume) => setTimeout(resume));
  expect(points()).toBe(20);
});

test("a slow reply does not replace a board that was read after its move", () => {
  const { queries, points } = openBoard({ tasks: [task("s/a.jpg")], total_points: 75 });
  showMove(queries, "s", { task: task("s/a.jpg"), total_points: 20 });
  expect(points()).toBe(75);
});
