// How to play, and the keys.

import { button, el } from "../dom.js";
import { t } from "../i18n.js";
import { changeSetting, settings } from "../settings.js";
import { openSheet } from "./sheet.js";

/** @import { Kind } from "../types.js" */

/** @type {Record<Kind, [keys: string[], action: string][]>} */
const GAME_KEYS = {
  hanoi: [[["1", "2", "3", "4"], "keys.peg"]],
  sliding: [
    [["←", "↑", "→", "↓"], "keys.slide"],
    [["W"], "keys.peek"],
  ],
  swap: [
    [["←", "↑", "→", "↓"], "keys.choose"],
    [["Enter"], "keys.swap"],
    [["W"], "keys.peek"],
  ],
  memory: [
    [["←", "↑", "→", "↓"], "keys.choose"],
    [["Enter"], "keys.turn"],
  ],
};
/** @type {[keys: string[], action: string][]} */
const HISTORY_KEYS = [
  [["Z"], "action.undo"],
  [["Y"], "action.redo"],
];
/** @type {typeof HISTORY_KEYS} */
const COMMON_KEYS = [
  [["H"], "action.hint"],
  [["C"], "coach.title"],
  [["N"], "action.new"],
  [["R"], "action.restart"],
  [["P"], "action.pause"],
  [["?"], "help.title"],
  [["Esc"], "keys.escape"],
];

/** @param {Kind} game */
function rules(game) {
  return el(
    "div",
    { class: "rules" },
    el("img", { src: `art/home/${game}.svg`, alt: "" }),
    el("div", {}, el("p", { class: "goal" }, t(`help.${game}.goal`)), el("p", {}, t(`help.${game}.how`))),
  );
}

/** @param {Kind} game */
export function openHelp(game) {
  const keys = [...GAME_KEYS[game], ...(game === "memory" ? [] : HISTORY_KEYS), ...COMMON_KEYS];
  const rows = keys.map(([names, action]) =>
    el("div", {}, el("dt", {}, t(action)), el("dd", {}, ...names.map((name) => el("kbd", {}, name)))),
  );
  openSheet(t("help.title"), [rules(game), el("h3", {}, t("keys.title")), el("dl", { class: "keys" }, ...rows)]);
}

/**
 * The first visit's glance at the rules.
 * @param {Kind} game
 */
export function introduce(game) {
  const start = button("button primary", null, t("action.gotIt"), () => sheet.close());
  const sheet = openSheet(t(`game.${game}`), [rules(game)], { actions: [start] });
  changeSetting("introduced", [...settings.introduced, game]);
}
