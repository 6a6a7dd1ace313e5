// Each command's arguments and reply, as src-tauri/src/commands defines them.

import type * as Rust from "./types.js";

export type Seat = { game: Rust.Kind; slot?: string };
type Picture = { picture: string };
type Win = { id: number };
type Dialog = { title: string };
type None = Record<string, never>;

export interface Commands {
  startup: [None, Rust.Startup];
  overview: [None, Rust.Overview];
  change_setting: [{ name: keyof Rust.Settings; value: unknown }, Rust.Settings];
  about: [None, { version: string; data: string | null; log: string | null }];
  vibrate: [{ kind: string }, null];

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

  find_par: [Seat, Rust.View];
  hint: [Seat, Rust.Hint];
  lesson: [Seat, Rust.Hint];
  write_out: [Seat & { asksCoach: boolean }, Rust.Written];
  replay: [Win, Rust.Replay];
  replay_view: [Win & { step: number }, Rust.View];
  review: [Win & { marks: object }, null];
  stop_review: [None, null];
  try_from: [Win & { step: number }, Rust.View];

  daily_round: [{ date?: string }, Rust.Round];
  levels: [{ game: Rust.Kind }, Rust.Level[]];
  records: [{ game: Rust.Kind; size?: string }, Rust.Records];
  wins: [{ game: Rust.Kind; size: string; skip: number }, Rust.Win[]];
  export_records: [Dialog, boolean];
  export_data: [Dialog, boolean];
  import_data: [Dialog, Rust.Merged | null];
  erase_data: [None, null];

  pictures: [None, Rust.PictureInfo[]];
  rotate_photo: [Picture, Rust.PictureInfo];
  set_photo_removed: [Picture & { removed: boolean }, null];
  fit_grid: [Picture & { side: number }, Rust.Framing];
  fit_frame: [Picture & { columns: number; rows: number }, Rust.Framing];
  thumbnail: [Picture, ArrayBuffer];
  preview: [Picture & { width: number }, ArrayBuffer];
  tiles: [{ cut: Rust.Cut; columns: number; rows: number; width: number }, ArrayBuffer];

  pick_photos: [Dialog & { photos: string; all: string }, null];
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
