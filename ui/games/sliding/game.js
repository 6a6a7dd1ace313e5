import { formatGrid, t } from "../../app/i18n.js";

/** @type {import("../game.js").Game} */
export const game = {
  accent: "teal",
  teachesLongerWay: true,
  pieces: (/** @type {Rust.Grid} */ grid) => formatGrid(grid),
  goal({ board }) {
    const { upto, tiles } = /** @type {Rust.SlidingBoard} */ (board);
    if (upto === null || upto === tiles.length - 1) return t("status.sliding");
    return t(["status.sliding.gap", "status.sliding.first"][upto] ?? "status.sliding.upto", { upto });
  },
  keys: [
    [["←", "↑", "→", "↓"], "keys.slide"],
    [["W", "A", "S", "D"], "keys.slide"],
    [["I", "J", "K", "L"], "keys.slide"],
    [["V"], "keys.peek"],
  ],
  settings: ["shortestHints", "tileNumbers"],
  controls: () => import("./controls.js"),
  board: () => import("./board.js"),
  form: () => import("./form.js"),
};
