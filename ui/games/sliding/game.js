import { t } from "../../app/i18n.js";

/** @type {import("../game.js").Game} */
export const game = {
  accent: "teal",
  teachesLongerWay: true,
  pieces: (/** @type {Rust.Grid} */ grid) => t("size.grid", grid),
  goal({ board }) {
    const { upto, tiles } = /** @type {Rust.SlidingBoard} */ (board);
    if (upto === null || upto === tiles.length - 1) return t("status.sliding");
    return t(["status.sliding.gap", "status.sliding.first"][upto] ?? "status.sliding.upto", { upto });
  },
  keys: [
    [["←", "↑", "→", "↓"], "keys.slide"],
    [["W"], "keys.peek"],
  ],
  settings: ["shortestHints", "invertArrows", "rowColours", "tileNumbers"],
  board: () => import("./board.js"),
  form: () => import("./form.js"),
};
