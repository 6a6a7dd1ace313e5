// Every screen uses these helpers to show itself and its header.

import { button, el, setAttributes, withKey } from "../app/dom.js";
import { formatList, t } from "../app/i18n.js";
import { isSheetOpen } from "../app/sheet-stack.js";

/**
 * A look is what stands for a game on a card, a tab or a screen.
 * @typedef {object} Look
 * @property {string} title
 * @property {import("../app/dom.js").Attributes} attributes They give an element the game's accent colour.
 * @property {(loading?: "lazy") => HTMLElement} art
 */

/**
 * Replaces the screen, and moves the focus to it so that a screen reader starts there.
 * @param {Look | null} look The screen and its sheets take their accent colour from this.
 * @param {HTMLElement} main
 */
export function present(look, main) {
  const old = document.querySelector("main");
  // When the player picks a tab or a date and the same kind of screen appears, that control keeps the focus.
  const focused = old?.className === main.className ? document.activeElement?.id : "";
  old?.remove();
  document.body.prepend(main);
  dispatchEvent(new Event("screenchange"));
  const [title, subtitle] = [...(main.querySelector("h1")?.childNodes ?? [])].map((node) => node.textContent);
  document.title = [...new Set([title, t("app.name")])].join(" – ");
  setAttributes(document.body, { "data-game": null, "data-accent": null, ...look?.attributes });
  setAttributes(main, { tabindex: -1, "aria-label": formatList([title, subtitle].flatMap((text) => text ?? [])) });
  if (!isSheetOpen()) ((focused && document.getElementById(focused)) || main).focus();
}

/**
 * @param {[title: string, subtitle?: string]} titles
 * @param {() => void} goBack
 * @param {import("../app/dom.js").Child[]} buttons
 */
export function header([title, subtitle], goBack, ...buttons) {
  return el(
    "header",
    {},
    withKey("Esc", button("icon-button", "back", t("action.back"), goBack)),
    el("h1", {}, title, subtitle && el("small", {}, subtitle)),
    ...buttons,
  );
}

/**
 * @param {AbortSignal} signal
 * @param {() => void} goBack
 */
export function leaveByEscape(signal, goBack) {
  addEventListener("keydown", (event) => event.key === "Escape" && !event.repeat && !isSheetOpen() && goBack(), {
    signal,
  });
}
