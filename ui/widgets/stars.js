import { el, icon } from "../app/dom.js";
import { t } from "../app/i18n.js";

/** @param {number} count This many of the three stars are filled. */
export function stars(count) {
  const star = (/** @type {number} */ at) => el("span", { "data-earned": at < count }, icon("star"));
  return el(
    "span",
    { class: "stars scored", role: "img", "aria-label": t("stars.of3", { count }) },
    ...[0, 1, 2].map(star),
  );
}
