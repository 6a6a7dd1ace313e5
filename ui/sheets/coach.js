// The coach's sheet explains par and the stars, and offers each kind of help.

import { button, el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { changeSetting, settings } from "../app/settings.js";
import { menuItem } from "../widgets/controls.js";
import { openSheet } from "../widgets/sheet.js";
import { stars } from "../widgets/stars.js";

/** @param {Rust.View} view */
function aboutPar({ shownPar, parKind, starLimits }) {
  if (shownPar === null || !starLimits || settings.calm) return [];
  const limit = (/** @type {number} */ count, /** @type {number} */ at) =>
    el("li", {}, stars(3 - at), t("coach.starLimit", { count }));
  return [
    el("p", {}, t(`coach.par.${parKind}`, { par: shownPar })),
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
    offers.lessons &&
      !offers.exactPar &&
      menuItem("teach", [t("coach.teach"), t(`coach.teach.${game}`)], close, guide.teach),
    offers.par && menuItem("play", [t("coach.solve"), t("coach.solve.about")], close, guide.solve),
    offers.lessons && menuItem("flag", [t("learn.title"), t("home.learn")], () => goTo(`#/learn/${game}`)),
  );
  const sheet = openSheet(t("coach.title"), [
    ...aboutPar(view),
    !view.solved && help,
    offers.par && el("p", { class: "note scored" }, t(view.aid ? `coach.aid.${view.aid}` : "coach.price")),
  ]);
}

/**
 * Before the player's first hint, this explains what taking one does to their score.
 * @param {import("../play/guide.js").Guide} guide
 */
export function warnOfHint(guide) {
  const take = button("button primary", "hint", t("coach.takeHint"), () => {
    sheet.close();
    return Promise.all([guide.hint(), changeSetting("knowsHintCost", true)]);
  });
  const leave = button("button", null, t("coach.notNow"), () => sheet.close());
  const sheet = openSheet(t("action.hint"), [el("p", {}, t("coach.price"))], { actions: [leave, take] });
  // The focus starts here, so that an extra press of Enter does not take the hint.
  leave.focus();
}
