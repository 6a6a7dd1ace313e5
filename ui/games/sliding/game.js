import { t } from "../../app/i18n.js";

/** @type {import("../game.js").Game} */
export const game = {
  accent: "teal",
  pieces: (/** @type {Rust.Grid} */ grid) => t("size.grid", grid),
  keys: [
    [["←", "↑", "→", "↓"], "keys.slide"],
    [["W"], "keys.peek"],
  ],
  settings: ["invertArrows", "rowColours", "tileNumbers"],
  board: () => import("./board.js"),
  form: () => import("./form.js"),
};
