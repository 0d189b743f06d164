import type { Schemas } from "../routes";

/** What can be done to one card, the same whether it is stored or only in this browser. */
export interface CardActions {
  addItem(content: string, position?: number): Promise<void>;
  /** Gives back those that did not fit. */
  addItems(contents: string[]): Promise<string[]>;
  editItem(position: number, content: string): Promise<void>;
  removeItem(position: number): Promise<void>;
  swap(position1: number, position2: number): Promise<void>;
  shuffle(): Promise<void>;
  configure(config: Schemas["CardConfig"]): Promise<void>;
  setMeta(meta: Schemas["CardMeta"]): Promise<void>;
  finalize(): Promise<void>;
  /** Gives the bingos that this makes. Notes that are left out are kept. */
  mark(position: number, isCompleted: boolean, notes?: string | null): Promise<number[][]>;
  /** The clone of the browser's own card takes its place. */
  clone(fields: Schemas["NewCard"]): Promise<{ id: string; message: string | null }>;
  remove(): Promise<void>;
}

export type SingleActions = Omit<CardActions, "addItems">;
