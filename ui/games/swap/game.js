import { t } from "../../app/i18n.js";

/** @type {import("../game.js").Game} */
export const game = {
  accent: "amber",
  pieces: (/** @type {Rust.Grid} */ grid) => t("size.grid", grid),
  keys: [
    [["←", "↑", "→", "↓"], "keys.choose"],
    [["Enter"], "keys.swap"],
    [["W"], "keys.peek"],
  ],
  settings: ["meltHomeTiles"],
  board: () => import("./board.js"),
  form: () => import("./form.js"),
};
