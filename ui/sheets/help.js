// The help sheet explains how to play, and lists the keys.

import { button, el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { changeSetting, isHandheld, settings } from "../app/settings.js";
import { GAMES, lookOf } from "../games/index.js";
import { openSheet } from "../widgets/sheet.js";
import { calmSwitch } from "../widgets/switches.js";

/** @type {[keys: string[], action: string][]} */
const HISTORY_KEYS = [
  [["Z"], "action.undo"],
  [["Y"], "action.redo"],
];
/** @type {typeof HISTORY_KEYS} */
const COACH_KEYS = [
  [["C"], "coach.more"],
  [["N"], "action.new"],
  [["R"], "action.restart"],
];
/** @type {typeof HISTORY_KEYS} */
const COMMON_KEYS = [
  [["H"], "coach.help"],
  [["P"], "action.pause"],
  [["?"], "help.title"],
  [["Esc"], "keys.escape"],
];

/** @param {Rust.ParKind | null} kind It is null until the coach has found par, and either word may then come. */
function aboutPar(kind) {
  const keys = kind === null ? ["help.par", "help.aim"] : [kind === "proved" ? "help.par" : "help.aim"];
  return [...keys, "help.stars"].map((key) => t(key)).join(" ");
}

/** @param {Rust.View} view */
function rules(view) {
  const { game, size, offers, parKind } = view;
  const variant = GAMES[game].variant?.(size);
  return el(
    "div",
    { class: "rules" },
    lookOf(game).art(),
    el(
      "div",
      {},
      el("p", { class: "goal" }, t(`help.${game}.goal`)),
      el("p", {}, GAMES[game].how?.(view) || t(`help.${game}.how`)),
      variant && el("p", {}, variant),
      offers.par && el("p", { class: "scored" }, aboutPar(parKind)),
    ),
  );
}

/**
 * @param {Rust.View} view
 * @param {boolean} hasKeyboard
 */
export function openHelp(view, hasKeyboard = !isHandheld) {
  const { game, offers } = view;
  /** @type {Record<string, boolean>} */
  const isOffered = { "keys.peek": offers.peek, "action.new": offers.newGame, "action.picture": offers.lid };
  const keys = [
    ...GAMES[game].keys,
    ...(offers.undo ? HISTORY_KEYS : []),
    ...(offers.coach ? COACH_KEYS : []),
    ...COMMON_KEYS,
  ].filter(([, action]) => isOffered[action] ?? true);
  const row = (/** @type {(typeof keys)[number]} */ [names, action], /** @type {number} */ at) =>
    el(
      "div",
      {},
      el("dt", {}, t(keys[at - 1]?.[1] === action ? "keys.or" : action)),
      el("dd", {}, ...names.map((name) => el("kbd", {}, name))),
    );
  const rows = keys.map(row);
  const keyList = [el("h3", {}, t("keys.title")), el("dl", { class: "keys" }, ...rows)];
  openSheet(t("help.title"), [rules(view), ...(hasKeyboard ? keyList : [])]);
}

/**
 * Shows the rules in brief when the player first opens a game.
 * @param {Rust.View} view
 */
export function introduce(view) {
  const { game } = view;
  const start = button("button primary", null, t("action.gotIt"), () => sheet.close());
  const sheet = openSheet(t(`game.${game}`), [rules(view), settings.introduced.length === 0 && calmSwitch()], {
    actions: [start],
  });
  changeSetting("introduced", [...settings.introduced, game]);
}
