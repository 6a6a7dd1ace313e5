// Sheets are modal dialogs. While any is open they hold one history entry, so Back closes the top one.

import { button, el } from "../dom.js";
import { t } from "../i18n.js";

/**
 * @import { Child } from "../dom.js"
 * @typedef {{ dialog: HTMLDialogElement, signal: AbortSignal, close(): void }} Sheet
 */

/** @type {Sheet[]} */
const open = [];
let isLeavingEntry = false;

/** Tells of each sheet that opens or closes. */
export const sheetEvents = new EventTarget();

export const isSheetOpen = () => open.length > 0;

export function closeSheets() {
  for (const sheet of [...open].reverse()) sheet.close();
}

/** Settles once history is at rest. A screen that was pushed during a sheet's step back would be stepped over. */
export async function historyAtRest() {
  if (isLeavingEntry) await new Promise((landed) => addEventListener("popstate", landed, { once: true }));
}

/** Runs a moment after a change, so that one sheet can replace another without touching history. */
function settle() {
  sheetEvents.dispatchEvent(new Event("change"));
  if (isLeavingEntry || isSheetOpen() === Boolean(history.state?.isSheet)) return;
  isLeavingEntry = !isSheetOpen();
  if (isLeavingEntry) history.back();
  else history.pushState({ isSheet: true }, "");
}

addEventListener("popstate", () => {
  if (!isLeavingEntry) open.at(-1)?.close();
  isLeavingEntry = false;
  setTimeout(settle);
});

// A reload keeps the entry but not the sheet.
if (history.state?.isSheet) history.replaceState(null, "");

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {{ kind?: string, actions?: Child[] }} options `actions` stay in view while the content scrolls
 * @returns {Sheet}
 */
export function openSheet(title, content, { kind = "", actions = [] } = {}) {
  const life = new AbortController();
  function close() {
    if (life.signal.aborted) return;
    open.splice(open.indexOf(sheet), 1);
    dialog.close();
    dialog.remove();
    life.abort();
    setTimeout(settle);
  }
  const body = el("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-label": title }, ...content);
  const heading = el("h2", { tabindex: -1 }, title);
  const dialog = el(
    "dialog",
    { class: `sheet ${kind}`, "aria-label": title },
    el("div", { class: "sheet-head" }, heading, button("icon-button", "close", t("action.close"), close)),
    body,
    actions.length > 0 && el("div", { class: "sheet-actions" }, ...actions),
  );
  dialog.addEventListener("close", close);
  // Only the backdrop has the dialog itself as its target. A drag that ends there must not close it.
  let wasBackdropPressed = false;
  dialog.addEventListener("pointerdown", (event) => {
    wasBackdropPressed = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => wasBackdropPressed && event.target === dialog && close());

  const sheet = { dialog, signal: life.signal, close };
  open.push(sheet);
  document.body.append(dialog);
  dialog.showModal();
  /** @type {HTMLElement} */ (dialog.querySelector("[autofocus], .sheet-actions .primary") ?? heading).focus();
  settle();
  return sheet;
}
