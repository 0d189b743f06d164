import { stored, type Schemas } from "@partyline/client";
import { useState } from "react";
import type { BingoEvent } from "./queries";

export interface TaskText {
  title: string;
  description: string;
  points: string;
}

type Edits = Record<number, Partial<TaskText>>;

/** Only what was typed is kept, and laid over the saved tasks, so no refetch or reload loses it. */
export function useTaskEdits(event: BingoEvent) {
  const [kept] = useState(() => stored<Edits>(`partyline.task-edits.v1.${event.id}`));
  const [edits, setEdits] = useState(() => kept.read());
  const tasks = event.tasks.map(({ position, title, description, points }) => ({
    position,
    title,
    description: description ?? "",
    points: String(points),
    ...edits?.[position],
  }));

  function keep(next: Edits | null) {
    kept.write(next);
    setEdits(next);
  }

  return {
    tasks,
    hasEdits: edits !== null,
    edit: (position: number, text: Partial<TaskText>) =>
      keep({ ...edits, [position]: { ...edits?.[position], ...text } }),
    discard: () => keep(null),
    toList: (): Schemas["TaskList"] => ({
      tasks: tasks.map((task) => ({
        ...task,
        description: task.description.trim() || null,
        points: Number(task.points),
      })),
    }),
  };
}
