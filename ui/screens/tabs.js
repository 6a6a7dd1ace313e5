// The frame of a screen that shows one game at a time.

import { el } from "../dom.js";
import { KINDS } from "../games.js";
import { t } from "../i18n.js";
import { goAcross, goUp } from "../router.js";
import { header, leaveByEscape, present } from "./present.js";

/**
 * @param {"levels" | "records"} screen
 * @param {import("../types.js").Kind} current
 * @param {AbortSignal} signal
 * @param {import("../dom.js").Child[]} content
 */
export function presentWithTabs(screen, current, signal, ...content) {
  const tabs = KINDS.map((game) => {
    const tab = el(
      "button",
      { type: "button", id: `tab-${game}`, "data-game": game, "aria-current": game === current && "page" },
      el("img", { src: `art/home/${game}.svg`, alt: "", draggable: "false" }),
      el("span", {}, t(`game.${game}`)),
    );
    tab.addEventListener("click", () => goAcross(`#/${screen}/${game}`));
    return tab;
  });
  leaveByEscape(signal, goUp);
  present(
    current,
    el(
      "main",
      { class: `page ${screen}` },
      header([t(`${screen}.title`)], goUp),
      el("nav", { class: "tabs", "aria-label": t("home.games") }, ...tabs),
      ...content,
    ),
  );
}
