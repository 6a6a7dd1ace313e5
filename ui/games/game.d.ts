// These types are all that a game's folder and the rest of the page know of each other.

import type { Child } from "../app/dom.js";
import type { Switch } from "../app/settings.js";

export interface Game {
  /** This names one of the accent colours in styles/tokens.css. */
  accent: string;
  /** If true, the game's card on the home screen opens the album, where the player picks a puzzle. */
  hasAlbum?: boolean;
  /** If true, the lesson's method is not the shortest way, and a setting says which of them hints follow. */
  teachesLongerWay?: boolean;
  /** `pieces` says in words how many pieces a size has, and `options` names whatever else sets it apart. */
  pieces(size: Rust.Size): string;
  options?(size: Rust.Size): (string | false)[];
  /** The path adds this to a level's size, because two levels may differ only in their pieces' faces. */
  faces?(size: Rust.Size): string;
  /** Returns the first status line, in place of the message `status.GAME`. */
  goal?(view: Rust.View): string;
  /** A game that can be dealt from a collection has this. It gives the choice for that, like the last game's `size`. */
  choiceForDeck?(size: Rust.Size): Rust.Choice;
  /** Tells the help sheet how the game is played, in place of the message `help.GAME.how`. */
  how?(view: Rust.View): string | false;
  /** Tells the help sheet what a variant adds to the rules. */
  variant?(size: Rust.Size): string | false;
  /** The help sheet lists these keys, each with the message that says what they do. */
  keys: [keys: string[], action: string][];
  settings: Switch[];
  /** Loads the game's rows for the Controls sheet. */
  controls?(): Promise<{ controlRows(): Child[] }>;
  board(): Promise<{ createBoard: CreateBoard }>;
  form(): Promise<{ createForm: CreateForm }>;
  /** A game whose sizes follow from its picture has this, and the album then asks for a size before it deals. */
  sizes?(): Promise<{ createSizes: CreateSizes }>;
  /** A game that has this shows a finished picture in place of a review. */
  keepsake?(): Promise<{ createKeepsake: CreateKeepsake }>;
}

/** A board reaches the screen around it only through this. */
export interface BoardScreen {
  /** This aborts when the board is removed. */
  signal: AbortSignal;
  /** Sends a move. Once it settles, the board has been redrawn or the player told why not. */
  play(notation: string): Promise<boolean>;
  /** Sends a move that a pointer made by passing over a cell. If it is refused or too late, the player is not told. */
  playInPassing(notation: string): unknown;
  /** Returns the board as a move would leave it, or null if the move would be refused. */
  foresee(notation: string): Promise<Rust.Board | null>;
  /** Has the board drawn again from a whole view. */
  askAgain(): unknown;
  /** Tells Rust that the player has given the tap that the game was waiting for. */
  settle(): unknown;
  /** Shows a sentence in the status line. Screen readers get `unseen` before it. */
  say(text: string, unseen?: string): void;
  /** Gives a sentence to screen readers alone. */
  announce(text: string): void;
  refuse(error: unknown): void;
}

/** A board needs this much of a hint to mark it. */
export type Tip = Pick<Rust.Hint, "notation" | "pieces" | "targets" | "serves">;

export interface Board {
  element: HTMLElement;
  /** The screen puts this button in its header. */
  control?: HTMLElement;
  /** The screen puts these buttons in its toolbar, in place of the coach and New game. */
  tools?: HTMLElement[];
  draw(position: Rust.Board, state: Pick<Rust.View, "solved" | "previewing" | "waitsForTap" | "room">): void;
  /** Marks a hint on the board and returns its move in words. Null clears the marks. */
  point(tip: Tip | null): string;
  /** Handles a key, and returns whether it was used. `code` is the key's position on the keyboard. */
  key(key: string, code: string): boolean;
  /** Names the player with this number, in a game for several. */
  playerName?(player: number): string;
  /** Puts down whatever is held, and says whether anything was. */
  release?(): boolean;
}

export type CreateBoard = (view: Rust.View, screen: BoardScreen) => Board;

/** A form reaches the options sheet around it only through this. */
export interface FormSheet {
  sizeChoices: Rust.SizeChoices;
  library: Rust.PictureInfo[];
  /** This aborts when the sheet closes. */
  signal: AbortSignal;
  choosePicture(): Promise<Rust.PictureInfo | undefined>;
  choosePictures(): Promise<Rust.PictureInfo[]>;
  /** Makes a field in which the player chooses and crops a picture. `fit` gives the grid for a picture. */
  pictureField(fit: (picture: Rust.PictureInfo) => Promise<Rust.Framing>): {
    element: HTMLElement;
    refit(): Promise<void>;
    read(): Promise<Rust.Cut | undefined>;
  };
}

/** A form only collects choices, which Rust checks and deals. Nothing is saved until the player presses Start. */
export interface Form {
  rows: Child[];
  /** Says whether the rows show the picture to be cut. If not, the sheet shows a sample of the board. */
  showsPicture?(): boolean;
  read(): Promise<{ choice: Rust.Choice; picture?: Rust.Cut; deck?: string; settings?: Partial<Rust.Settings> }>;
}

export type CreateForm = (view: Rust.View, sheet: FormSheet) => Form | Promise<Form>;

/** `source` is the id of a picture, or the slot of a postcard. `show` goes on to another. */
export type CreateSizes = (
  source: string,
  current?: Rust.Size,
) => Promise<Form & { show(source: string): Promise<void> }>;

/** `play` starts the time-lapse. */
export type CreateKeepsake = (
  keepsake: Rust.Keepsake,
  screen: Pick<BoardScreen, "signal" | "refuse">,
) => Promise<{ element: HTMLElement; play(): void }>;
