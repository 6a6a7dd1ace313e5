import { t } from "../../app/i18n.js";

/** @type {import("../game.js").Game} */
export const game = {
  accent: "amber",
  hasAlbum: true,
  pieces: (/** @type {Rust.Grid} */ { columns, rows }) => t("size.pieces", { count: columns * rows }),
  options: (/** @type {Rust.JigsawSize} */ { rotation }) => [rotation && t("size.rotation")],
  variant: (/** @type {Rust.JigsawSize} */ { rotation }) => rotation && t("help.jigsaw.rotation"),
  keys: [
    [["←", "↑", "→", "↓"], "keys.pieces"],
    [["Enter"], "keys.tryPiece"],
    [["R"], "jigsaw.turn"],
    [["E"], "jigsaw.edgesOnly"],
    [["V"], "action.picture"],
    [["+", "-", "0"], "keys.zoom"],
    [["W", "A", "S", "D"], "keys.pan"],
  ],
  settings: [],
  board: () => import("./board.js"),
  form: () => import("./form.js"),
  sizes: () => import("./sizes.js"),
  keepsake: () => import("./keepsake.js"),
};
