// These sheets explain par and the stars, and offer the help that goes beyond a hint.

import { button, el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { changeSetting } from "../app/settings.js";
import { moreHelpIn } from "../play/help-offers.js";
import { menuItem } from "../widgets/controls.js";
import { openMenuSheet } from "../widgets/menu-sheet.js";
import { openSheet } from "../widgets/sheet.js";
import { stars } from "../widgets/stars.js";
import { openHelp } from "./help.js";

/** @param {Rust.View} view */
const price = ({ offers, aid }) =>
  offers.par && el("p", { class: "note scored" }, t(aid ? `coach.aid.${aid}` : "coach.price"));

/** @param {Rust.View} view */
export function explainPar(view) {
  const { shownPar, parKind, starLimits } = view;
  const limit = (/** @type {number} */ count, /** @type {number} */ at) =>
    el("li", {}, stars(3 - at), t("coach.starLimit", { count }));
  openSheet(t("coach.stars"), [
    el("p", {}, shownPar === null ? t("coach.thinking") : t(`coach.par.${parKind}`, { par: shownPar })),
    el("ul", { class: "star-limits" }, ...(starLimits ?? []).map(limit)),
    price(view),
  ]);
}

/**
 * @param {Rust.View} view
 * @param {import("../play/guide.js").Guide} guide
 */
export function offerMoreHelp(view, guide) {
  const { lesson, solution } = moreHelpIn(view);
  openMenuSheet(
    t("coach.more"),
    [
      lesson && ["teach", "coach.teach", guide.teach, `coach.teach.${view.game}`],
      solution && ["play", "coach.solve", guide.solve, "coach.solve.about"],
      ["help", "help.title", () => openHelp(view)],
    ],
    price(view),
  );
}

/**
 * Before the player's first hint, this explains what taking one does to their score.
 * @param {Rust.View} view
 * @param {import("../play/guide.js").Guide} guide
 */
export function warnOfHint(view, guide) {
  const take = button("button primary", "hint", t("coach.takeHint"), () => {
    sheet.close();
    return Promise.all([guide.hint(), changeSetting("knowsHintCost", true)]);
  });
  const leave = button("button", null, t("coach.notNow"), () => sheet.close());
  const rules = menuItem(
    "help",
    [t("help.title")],
    () => sheet.close(),
    () => openHelp(view),
  );
  const sheet = openSheet(t("coach.help"), [el("p", {}, t("coach.price")), el("div", { class: "menu" }, rules)], {
    actions: [leave, take],
  });
  // The focus starts here, so that an extra press of Enter does not take the hint.
  leave.focus();
}
