// The frame of a screen that shows one game at a time.

import { el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { goAcross, goUp } from "../app/navigation.js";
import { header, leaveByEscape, present } from "./present.js";

/**
 * @param {{ name: string, signal: AbortSignal }} visit
 * @param {{ games: Rust.Kind[], current: Rust.Kind, lookOf(game: Rust.Kind): import("./present.js").Look }} choice
 * @param {import("../app/dom.js").Child[]} content
 */
export function presentWithTabs({ name: screen, signal }, { games, current, lookOf }, ...content) {
  const tabs = games.map((game) => {
    const { title, attributes, art } = lookOf(game);
    const tab = el(
      "button",
      { type: "button", id: `tab-${game}`, ...attributes, "aria-current": game === current && "page" },
      art(),
      el("span", {}, title),
    );
    tab.addEventListener("click", () => goAcross(`#/${screen}/${game}`));
    return tab;
  });
  leaveByEscape(signal, goUp);
  present(
    lookOf(current),
    el(
      "main",
      { class: `page ${screen}` },
      header([t(`${screen}.title`)], goUp),
      el("nav", { class: "tabs", "aria-label": t("home.games") }, ...tabs),
      ...content,
    ),
  );
}
