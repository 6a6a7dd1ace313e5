// What a game's folder and the rest of the page know of each other.

import type { Child } from "../app/dom.js";
import type { Switch } from "../app/settings.js";

export interface Game {
  /** One of the accents in tokens.css. */
  accent: string;
  /** Its puzzles are those of the album, and its card leads there. */
  hasAlbum?: boolean;
  /** Its lesson is not the shortest way, so a hint follows one or the other. */
  teachesLongerWay?: boolean;
  /** A size in words: how many pieces, and the options that make it another puzzle. */
  pieces(size: Rust.Size): string;
  options?(size: Rust.Size): (string | false)[];
  /** The opening status line, if it says more than the locale's `status.GAME`. */
  goal?(view: Rust.View): string;
  /** A winning time, if not as other times are written. */
  formatTime?(milliseconds: number): string;
  /** For its help: how it is played, if not as `help.GAME.how` says. */
  how?(size: Rust.Size): string | false;
  /** For its help: what a variant adds to the rules. */
  variant?(size: Rust.Size): string | false;
  /** For its help: keys, and the locale's key for what they do. */
  keys: [keys: string[], action: string][];
  settings: Switch[];
  /** Its rows in the sheet of controls. */
  controls?(): Promise<{ controlRows(): Child[] }>;
  board(): Promise<{ createBoard: CreateBoard }>;
  form(): Promise<{ createForm: CreateForm }>;
}

/** The screen, as a board sees it. */
export interface BoardScreen {
  /** Aborted when the board is taken away. */
  signal: AbortSignal;
  /** Sends a move. Once it settles, the board has been redrawn or the player told why not. */
  play(notation: string): Promise<boolean>;
  /** Sends a move that a pointer made in passing. If it is refused, or its board has gone, nothing is said. */
  playInPassing(notation: string): unknown;
  /** The board as a move would leave it, or null if the move would be refused. */
  foresee(notation: string): Promise<Rust.Board | null>;
  /** Lets a board that waits for a tap go on. */
  settle(): unknown;
  /** Shows a sentence in the status line. */
  say(text: string): void;
  /** Gives a sentence to screen readers alone. */
  announce(text: string): void;
  refuse(error: unknown): void;
}

/** A board needs this much of a hint to mark it. */
export type Tip = Pick<Rust.Hint, "notation" | "pieces" | "targets" | "serves">;

export interface Board {
  element: HTMLElement;
  /** A button for the header. */
  control?: HTMLElement;
  draw(position: Rust.Board, state: Pick<Rust.View, "solved" | "previewing" | "waitsForTap" | "room">): void;
  /** Marks a move and what it serves, or with null nothing. Returns the move in words. */
  point(tip: Tip | null): string;
  /** Says whether it used the key. `code` is its position. */
  key(key: string, code: string): boolean;
  /** Puts down whatever is held, and says whether anything was. */
  release?(): boolean;
}

export type CreateBoard = (view: Rust.View, screen: BoardScreen) => Board;

/** The options sheet, as a form sees it. */
export interface FormSheet {
  offer: Rust.Offer;
  library: Rust.PictureInfo[];
  /** Aborted when the sheet closes. */
  signal: AbortSignal;
  choosePicture(): Promise<Rust.PictureInfo | undefined>;
  choosePictures(): Promise<Rust.PictureInfo[]>;
  /** A framer, with a button that changes its picture. `fit` gives a picture's grid. */
  pictureField(fit: (picture: Rust.PictureInfo) => Promise<Rust.Framing>): {
    element: HTMLElement;
    refit(): Promise<void>;
    read(): Promise<Rust.Cut | undefined>;
  };
}

/** It only spells a code; Rust checks and deals it. Nothing is saved before Start. */
export interface Form {
  rows: Child[];
  read(): Promise<{ code: string; picture?: Rust.Cut; deck?: string; settings?: Partial<Rust.Settings> }>;
}

export type CreateForm = (view: Rust.View, sheet: FormSheet) => Form | Promise<Form>;
