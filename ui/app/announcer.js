// WebKitGTK does not tell a screen reader about live regions or renamed controls, so this module does.

import { call } from "./core.js";
import { setAttributes } from "./dom.js";

const LIVE = '[role="status"], [role="alert"], [aria-live]';
const READ = `[data-read], ${LIVE}`;
const NAMED = 'button, a, [role="img"]';
/** Speech waits for a pause this long, so that in fast play only the last move is read. */
const QUIET_MS = 150;

/** @param {Element} element */
const isShown = (element) => element.getClientRects().length > 0;

/** @param {Element} element */
function wordsOf(element) {
  if (!(element instanceof HTMLElement && isShown(element))) return "";
  const pictures = [...element.querySelectorAll('[role="img"]')].filter(isShown);
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown is read, a line at a time
  const lines = [...element.innerText.split("\n"), ...pictures.map((picture) => picture.ariaLabel ?? "")];
  const sentence = (/** @type {string} */ line) =>
    /\p{Sentence_Terminal}|…/u.test(line.slice(-1)) ? line : `${line}.`;
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .map(sentence)
    .join(" ");
}

/**
 * A screen reader keeps the first name that it saw. Changing the role and changing it back makes it look again.
 * @param {Element} element
 */
function renew(element) {
  const role = element.getAttribute("role");
  element.setAttribute("role", "note");
  setAttributes(element, { role });
}

export async function startAnnouncer() {
  if (!(await call("announce", { text: "" }))) return;
  /** @type {Set<Element>} */
  const changedRegions = new Set();
  /** @type {Set<Element>} */
  const renamed = new Set();
  let timer = 0;

  function catchUp() {
    for (const element of renamed) {
      // Renewing the focused element would make the screen reader lose its place.
      if (element === document.activeElement) continue;
      renew(element);
      renamed.delete(element);
    }
    const text = [...new Set([...changedRegions].map(wordsOf))].filter(Boolean).join(" ");
    changedRegions.clear();
    if (text) call("announce", { text });
  }

  function catchUpSoon() {
    clearTimeout(timer);
    timer = setTimeout(catchUp, QUIET_MS);
  }

  /** @param {Element} element */
  function note(element) {
    // A reader that does hear live regions must not get the words twice.
    if (element.matches(LIVE)) setAttributes(element, { "aria-live": "off" });
    changedRegions.add(element);
  }

  /** @param {Node} added */
  function noteWithin(added) {
    if (!(added instanceof Element)) return;
    for (const element of [added, ...added.querySelectorAll(READ)]) if (element.matches(READ)) note(element);
  }

  /** @param {MutationRecord} change */
  function follow({ type, target, addedNodes }) {
    const element = /** @type {Element} */ (target);
    const [region, named] = [element.closest(LIVE), element.closest(NAMED)];
    if (named) renamed.add(named);
    if (region && type === "childList") note(region);
    else addedNodes.forEach(noteWithin);
  }

  const observer = new MutationObserver((changes) => {
    changes.forEach(follow);
    if (changedRegions.size + renamed.size > 0) catchUpSoon();
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-label"] });
  addEventListener("focusout", catchUpSoon);
  noteWithin(document.body);
  catchUpSoon();
}
