// Each command's arguments and reply, as src-tauri/src/commands.rs defines them.

import type * as Rust from "./types.js";

export type Seat = { game: Rust.Kind; slot?: string };
type Picture = { picture: string };
type None = Record<string, never>;

export interface Commands {
  startup: [None, Rust.Startup];
  overview: [None, Rust.Overview];
  change_setting: [{ name: keyof Rust.Settings; value: unknown }, Rust.Settings];

  open_game: [{ code: string; slot?: string }, Rust.View];
  set_up_game: [{ code: string; picture?: Rust.Cut }, Rust.View];
  play_picture: [Picture, Rust.View];
  view: [Seat, Rust.View];
  play: [Seat & { notation: string }, Rust.View];
  undo: [Seat, Rust.View];
  redo: [Seat, Rust.View];
  restart: [Seat, Rust.View];
  new_game: [Seat, Rust.View];
  pause: [Seat, Rust.View];
  resume: [Seat, Rust.View];
  earlier_games: [Seat, Rust.EarlierGame[]];
  bring_back: [Seat & { id?: number }, Rust.View];

  pictures: [None, Rust.PictureInfo[]];
  rotate_photo: [Picture, Rust.PictureInfo];
  set_photo_removed: [Picture & { removed: boolean }, null];
  fit_grid: [Picture & { side: number }, Rust.Framing];
  fit_frame: [Picture & { columns: number; rows: number }, Rust.Framing];
  thumbnail: [Picture, ArrayBuffer];
  preview: [Picture & { width: number }, ArrayBuffer];
  tiles: [Seat & { width: number }, ArrayBuffer];

  pick_photos: [{ title: string; photos: string; all: string }, null];
  paste_photos: [None, null];
  import_photos: [{ progress: object }, Rust.ImportReport];
  cancel_import: [None, null];
}

declare global {
  const __TAURI__: {
    core: {
      invoke<Reply>(command: string, args: object): Promise<Reply>;
      Channel: new <Message>(onMessage: (message: Message) => void) => object;
    };
    event: { listen(name: string, handler: () => void): Promise<unknown> };
  };
}
