import { formatSeconds, t } from "../../app/i18n.js";

/** @type {import("../game.js").Game} */
export const game = {
  accent: "violet",
  pieces: (/** @type {Rust.MemorySize} */ { pairs }) => t("size.pairs", { count: pairs }),
  options: (/** @type {Rust.MemorySize} */ { players, computer }) => [
    computer ? t("size.computer", { skill: t(`skill.${computer}`) }) : players > 1 && t("size.players"),
  ],
  formatTime: formatSeconds,
  keys: [
    [["←", "↑", "→", "↓"], "keys.choose"],
    [["Enter"], "keys.turn"],
  ],
  settings: [],
  board: () => import("./board.js"),
  form: () => import("./form.js"),
};
