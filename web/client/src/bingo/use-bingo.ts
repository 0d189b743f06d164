import { useQuery, useQueryClient, type QueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useSyncExternalStore } from "react";
import { ApiError } from "../errors";
import { QUERY_OPTIONS, useConnection, useLive } from "../react";
import type { Schemas } from "../routes";
import { takeBonusNews } from "./bonus-news";
import { photoQueue } from "./photo-queue";
import { preparePhoto } from "./prepare-photo";

type Board = Schemas["BoardReply"];

export interface BingoOptions {
  /** Called once for each bonus, also across reloads, however it was paid. */
  onBonus?(bonus: Schemas["Bonus"]): void;
}

const boardKey = (sessionId: string) => ["partyline", "board", sessionId];

export function useBingo(sessionId: string, options: BingoOptions = {}) {
  const connection = useConnection();
  const queries = useQueryClient();
  const queue = photoQueue(connection, sessionId);
  const photos = useSyncExternalStore(queue.subscribe, queue.snapshot);
  const path = { session_id: sessionId };

  const { data, error, isPending, refetch } = useQuery({
    ...QUERY_OPTIONS,
    queryKey: boardKey(sessionId),
    queryFn: ({ signal }) => connection.call("GET /api/sessions/{session_id}", { path, signal }),
  });
  // A board that is no longer ours is not shown from the cache.
  const isGone = error instanceof ApiError && !error.isTransient;
  const board = isGone ? undefined : data;

  function refresh(): void {
    void refetch();
    void queue.send();
  }
  const isLive = useLive(isGone ? null : `session:${sessionId}`, { refresh });

  useEffect(() => {
    queue.whenCompleted((reply) => showMove(queries, sessionId, reply));
    void queue.send();
  }, [queue, queries, sessionId]);

  const tell = useEffectEvent((bonus: Schemas["Bonus"]) => options.onBonus?.(bonus));
  const bonuses = board?.bonuses;
  useEffect(() => {
    if (bonuses) for (const bonus of takeBonusNews(sessionId, bonuses)) tell(bonus);
  }, [sessionId, bonuses]);

  return {
    board,
    tasks: board?.tasks ?? [],
    /** With a `board`, the last refresh failed and the board may be old. */
    error,
    isLoading: isPending,
    isLive,
    /** Waiting, being sent, or refused with a reason. */
    photos,
    refresh,
    /** Resolves once the photo is queued. Throws a PhotoError for a file that is not a photo. */
    completeTaskWithPhoto: async (position: number, file: Blob) =>
      queue.add(position, await preparePhoto(file)),
    retryPhoto: (id: string) => queue.retry(id),
    discardPhoto: (id: string) => queue.discard(id),
    async undoTask(position: number): Promise<void> {
      const reply = await connection.call("POST /api/sessions/{session_id}/tasks/{position}/undo", {
        path: { ...path, position },
      });
      showMove(queries, sessionId, reply);
    },
  };
}

function showMove(queries: QueryClient, sessionId: string, move: Schemas["Undone"]): void {
  const queryKey = boardKey(sessionId);
  const { task, bonuses, total_points, completed_tasks, breakdown } = move;
  queries.setQueryData<Board>(queryKey, (board) => {
    if (!board) return board;
    const tasks = board.tasks.map((each) => (each.id === task.id ? task : each));
    return { ...board, tasks, bonuses, total_points, completed_tasks, breakdown };
  });
  // This also drops a fetch that began before the move, which would take it off the screen.
  void queries.invalidateQueries({ queryKey });
}
