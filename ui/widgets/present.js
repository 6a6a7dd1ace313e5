// What every screen has in common.

import { button, el, setAttributes } from "../app/dom.js";
import { formatList, t } from "../app/i18n.js";
import { isSheetOpen } from "../app/sheet-stack.js";
import { placeToast } from "./toast.js";

/**
 * How a game appears.
 * @typedef {object} Look
 * @property {string} title
 * @property {import("../app/dom.js").Attributes} attributes which give an element its accent
 * @property {() => HTMLElement} art
 */

/**
 * Replaces the screen, and moves the focus to it so that a screen reader starts there.
 * @param {Look | null} look whose accent the screen and its sheets take
 * @param {HTMLElement} main
 */
export function present(look, main) {
  const old = document.querySelector("main");
  // A tab or a date that swaps the screen for its sibling keeps the focus.
  const focused = old?.className === main.className ? document.activeElement?.id : "";
  old?.remove();
  document.body.prepend(main);
  placeToast();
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
    button("icon-button", "back", t("action.back"), goBack),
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
