// What a board module and the game screen know of each other.

import type { Hint, Board as Position, View } from "../types.js";

/** The screen, as a board sees it. */
export interface Table {
  /** Aborted when the board is taken away. */
  signal: AbortSignal;
  /** Sends a move. Once it settles, the board has been redrawn or the player told why not. */
  play(notation: string): Promise<boolean>;
  /** Shows a sentence in the status line. */
  say(text: string): void;
  /** Gives a sentence to screen readers alone. */
  announce(text: string): void;
  refuse(error: unknown): void;
}

export interface Board {
  element: HTMLElement;
  draw(position: Position, state: Pick<View, "solved" | "previewing">): void;
  /** Marks a move and what it serves, or with null nothing. Returns the move in words. */
  point(tip: Pick<Hint, "notation" | "pieces" | "targets"> | null): string;
  /** Says whether it used the key. */
  key(key: string): boolean;
  /** Puts down whatever is held, and says whether anything was. */
  release?(): boolean;
}

export type CreateBoard = (view: View, table: Table) => Board;
