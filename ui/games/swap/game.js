import { formatGrid, t } from "../../app/i18n.js";
import { isHandheld } from "../../app/settings.js";

/** With up to this many tiles along a side, the tiles are large enough to tap on a phone. */
const SMALL_SIDE = 7;

const isJoined = (/** @type {Rust.Size} */ size) => "joined" in size;

/** @type {import("../game.js").Game} */
export const game = {
  accent: "amber",
  hasAlbum: true,
  pieces: (/** @type {Rust.Grid} */ grid) => formatGrid(grid),
  options: (size) => [isJoined(size) && t("size.joined")],
  goal: ({ size }) => t(isJoined(size) ? "status.joined" : "status.swap"),
  how: ({ size }) => isJoined(size) && t("help.joined.how"),
  variant: (/** @type {Rust.Grid} */ { columns, rows }) =>
    Math.max(columns, rows) > SMALL_SIDE && t(isHandheld ? "help.pinch" : "help.zoom"),
  keys: [
    [["←", "↑", "→", "↓"], "keys.choose"],
    [["Enter"], "keys.swap"],
    [["+", "-", "0"], "keys.zoom"],
    [["V"], "keys.peek"],
  ],
  settings: ["meltHomeTiles"],
  board: () => import("./board.js"),
  form: () => import("./form.js"),
};
