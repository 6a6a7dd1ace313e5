// The coach's sheet: what par means here, what earns stars, and the ways to be helped.

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { menuItem } from "./controls.js";
import { openSheet } from "./sheet.js";
import { stars } from "./stars.js";

/** @param {import("../types.js").View} view */
function aboutPar({ game, par, starLimits }) {
  if (!par || !starLimits) return [];
  const kind = game === "memory" ? "mean" : par.exact ? "exact" : "found";
  const limit = (/** @type {number} */ count, /** @type {number} */ at) =>
    el("li", {}, stars(3 - at), t("coach.starLimit", { count }));
  return [
    el("p", {}, t(`coach.par.${kind}`, { par: par.moves })),
    el("ul", { class: "star-limits" }, ...starLimits.map(limit)),
  ];
}

/**
 * @param {import("./match.js").Match} match
 * @param {import("./guide.js").Guide} guide
 */
export function openCoach({ view }, guide) {
  const { game, board } = view;
  const close = () => sheet.close();
  const isSolo = !("scores" in board) || board.scores.length === 1;
  const help = el(
    "div",
    { class: "menu" },
    menuItem("hint", [t("action.hint"), t("coach.hint.about")], close, guide.hint),
    (game === "hanoi" || game === "sliding") &&
      menuItem("teach", [t("coach.teach"), t(`coach.teach.${game}`)], close, guide.teach),
    isSolo && menuItem("play", [t("coach.solve"), t("coach.solve.about")], close, guide.solve),
  );
  const sheet = openSheet(t("coach.title"), [
    ...aboutPar(view),
    !view.solved && help,
    isSolo && el("p", { class: "note" }, t(view.assisted ? "coach.assisted" : "coach.price")),
  ]);
}
