// Photos can go on being added while the player plays. The album then shows how far that has got.

import { button, el, write } from "../app/dom.js";
import { t } from "../app/i18n.js";

/** @typedef {{ text: string, percent: number, collection: string | null, stop(): Promise<unknown> }} Adding */

/** While photos arrive, the album is read again at most this often. */
const REFRESH_MS = 1500;

/** @type {Adding | null} */
let adding = null;
const events = new EventTarget();

/** @param {Adding | null} now */
export function showAdding(now) {
  adding = now;
  events.dispatchEvent(new Event("change"));
}

/** @param {string} collection If photos are being added to this collection, that is cancelled. */
export const stopAdding = async (collection) => adding?.collection === collection && adding.stop();

/**
 * @param {() => unknown} refresh
 * @param {AbortSignal} signal
 */
export function addingBar(refresh, signal) {
  const [text, bar] = [el("span"), el("progress", { max: 100, "aria-label": t("import.title") })];
  const element = el(
    "div",
    { class: "adding" },
    el("div", {}, text, bar),
    button("button", null, t("action.cancel"), () => adding?.stop()),
  );
  let isDue = false;
  function draw() {
    element.hidden = !adding;
    write(text, adding?.text ?? "");
    bar.value = adding?.percent ?? 0;
  }
  function follow() {
    draw();
    if (isDue) return;
    isDue = true;
    setTimeout(
      () => {
        isDue = false;
        if (!signal.aborted) refresh();
      },
      adding ? REFRESH_MS : 0,
    );
  }
  events.addEventListener("change", follow, { signal });
  draw();
  return element;
}
