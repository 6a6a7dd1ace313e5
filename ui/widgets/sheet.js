// Sheets are modal dialogs. Their styles load after the home screen, which must therefore open them with `laterSheet`.

import { button, el, setAttributes } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { stackSheet } from "../app/sheet-stack.js";

/**
 * @import { Child } from "../app/dom.js"
 * @typedef {{ dialog: HTMLDialogElement, body: HTMLElement, signal: AbortSignal, closed: Promise<unknown>, close(): void }} Sheet
 */

let sheets = 0;

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {{ kind?: string, actions?: Child[], isPartOfPlay?: boolean }} options `actions` stay in view while the content
 *   scrolls. Behind a sheet that is part of play, the board stays in view and the clock runs on.
 * @returns {Sheet}
 */
export function openSheet(title, content, { kind = "", actions = [], isPartOfPlay = false } = {}) {
  const life = new AbortController();
  function close() {
    if (life.signal.aborted) return;
    dialog.close();
    dialog.remove();
    life.abort();
  }
  const body = el("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-label": title }, ...content);
  const heading = el("h2", { tabindex: -1 }, title);
  const dialog = el(
    "dialog",
    { class: `sheet ${kind}`, "aria-label": title, "data-part-of-play": isPartOfPlay },
    el("div", { class: "sheet-head" }, heading, button("icon-button", "close", t("action.close"), close)),
    body,
    actions.length > 0 && el("div", { class: "sheet-actions" }, ...actions),
  );
  // A screen reader reads the sheet's first sentences when it opens.
  const words = body.querySelector(":scope > :is(p, .rules):first-child");
  if (words) words.id ||= `sheet-words-${++sheets}`;
  setAttributes(dialog, { "aria-describedby": words?.id });
  dialog.addEventListener("close", close);
  // Only the backdrop has the dialog itself as its target. A drag that ends there must not close it.
  let wasBackdropPressed = false;
  dialog.addEventListener("pointerdown", (event) => {
    wasBackdropPressed = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => wasBackdropPressed && event.target === dialog && close());

  const closed = new Promise((resolve) => life.signal.addEventListener("abort", resolve));
  const sheet = { dialog, body, signal: life.signal, closed, close };
  document.body.append(dialog);
  dialog.showModal();
  /** @type {HTMLElement} */ (dialog.querySelector(".sheet-actions .primary") ?? heading).focus();
  stackSheet({ ...sheet, isPartOfPlay });
  return sheet;
}

/**
 * Opens a sheet that closes at the player's answer. It gives that answer, or nothing if they close the sheet.
 * @template Answer
 * @param {(answer: (given: Answer) => void) => Sheet} open
 * @returns {Promise<Answer | undefined>}
 */
export async function ask(open) {
  /** @type {Answer | undefined} */
  let answer;
  const sheet = open((given) => {
    answer = given;
    sheet.close();
  });
  await sheet.closed;
  return answer;
}
