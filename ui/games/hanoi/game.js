import { t } from "../../app/i18n.js";

/** @type {import("../game.js").Game} */
export const game = {
  accent: "coral",
  pieces: (/** @type {Rust.HanoiSize} */ { discs }) => t("size.discs", { count: discs }),
  options: (/** @type {Rust.HanoiSize} */ { pegs, rule, goalIsRight, scattered }) => [
    pegs === 4 && t("size.pegs"),
    rule !== "classic" && t(`size.${rule}`),
    goalIsRight && t("size.right"),
    scattered && t("size.scattered"),
  ],
  goal({ board, size }) {
    const [{ goal }, { rule }] = [/** @type {Rust.HanoiBoard} */ (board), /** @type {Rust.HanoiSize} */ (size)];
    return t(rule === "classic" ? "status.hanoi" : `status.hanoi.${rule}`, { peg: goal });
  },
  variant: (/** @type {Rust.HanoiSize} */ { rule }) => rule !== "classic" && t(`help.hanoi.${rule}`),
  keys: [[["1", "2", "3", "4"], "keys.peg"]],
  settings: [],
  board: () => import("./board.js"),
  form: () => import("./form.js"),
};
