// The coach's sheet: what par means here, what earns stars, and the ways to be helped.

import { el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { menuItem } from "../widgets/controls.js";
import { openSheet } from "../widgets/sheet.js";
import { stars } from "../widgets/stars.js";

/** @param {Rust.View} view */
function aboutPar({ par, parKind, starLimits }) {
  if (!par || !starLimits) return [];
  const limit = (/** @type {number} */ count, /** @type {number} */ at) =>
    el("li", {}, stars(3 - at), t("coach.starLimit", { count }));
  return [
    el("p", {}, t(`coach.par.${parKind}`, { par: par.moves })),
    el("ul", { class: "star-limits" }, ...starLimits.map(limit)),
  ];
}

/**
 * @param {import("../play/match.js").Match} match
 * @param {import("../play/guide.js").Guide} guide
 */
export function openCoach({ view }, guide) {
  const { game, offers } = view;
  const close = () => sheet.close();
  const help = el(
    "div",
    { class: "menu" },
    menuItem("hint", [t("action.hint"), t("coach.hint.about")], close, guide.hint),
    offers.lessons && menuItem("teach", [t("coach.teach"), t(`coach.teach.${game}`)], close, guide.teach),
    offers.par && menuItem("play", [t("coach.solve"), t("coach.solve.about")], close, guide.solve),
  );
  const sheet = openSheet(t("coach.title"), [
    ...aboutPar(view),
    !view.solved && help,
    offers.par && el("p", { class: "note" }, t(view.aid ? `coach.aid.${view.aid}` : "coach.price")),
  ]);
}
