import { t } from "../../app/i18n.js";

/** @type {import("../game.js").Game} */
export const game = {
  accent: "coral",
  pieces: (/** @type {Rust.HanoiSize} */ { discs }) => t("size.discs", { count: discs }),
  options: (/** @type {Rust.HanoiSize} */ { pegs, scattered }) => [
    pegs === 4 && t("size.pegs"),
    scattered && t("size.scattered"),
  ],
  goal: ({ board }) => t("status.hanoi", { peg: /** @type {Rust.HanoiBoard} */ (board).goal }),
  keys: [[["1", "2", "3", "4"], "keys.peg"]],
  settings: [],
  board: () => import("./board.js"),
  form: () => import("./form.js"),
};
