// A screen that shows one game at a time has a tab for each game.

import { el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { goAcross, goUp } from "../app/navigation.js";
import { segments } from "./controls.js";
import { header, leaveByEscape, present } from "./present.js";

/**
 * @param {{ name: string, signal: AbortSignal }} visit
 * @param {object} choice
 * @param {Rust.Kind[]} choice.games
 * @param {Rust.Kind} choice.current
 * @param {(game: Rust.Kind) => import("./present.js").Look} choice.lookOf
 * @param {HTMLElement} [choice.aside] This stands beside the title.
 * @param {import("../app/dom.js").Child[]} content
 */
export function presentWithTabs({ name: screen, signal }, { games, current, lookOf, aside }, ...content) {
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
      header([t(`${screen}.title`)], goUp, aside),
      el("nav", { class: "tabs", "aria-label": t("home.games") }, ...tabs),
      ...content,
    ),
  );
}

/**
 * Makes a control with which the player switches between the parts of a screen.
 * @param {string} screen
 * @param {string} address This is the first part's address. Each other part adds its name to it.
 * @param {string[]} parts
 * @param {string} current
 */
export function partSwitch(screen, address, parts, current) {
  /** @type {[string, string][]} */
  const options = parts.map((part) => [part, t(`${screen}.part.${part}`)]);
  const go = (/** @type {string} */ part) => goAcross(part === parts[0] ? address : `${address}/${part}`);
  const element = segments(t(`${screen}.title`), options, current, go);
  element.classList.add("parts");
  // The ids let the control keep the focus when the screen is drawn again.
  for (const input of element.querySelectorAll("input")) input.id = `part-${input.value}`;
  return element;
}
