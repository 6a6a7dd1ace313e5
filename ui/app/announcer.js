// Where a screen reader does not hear live regions, hands their words to the shell, with a new screen's or sheet's.

import { call } from "./core.js";

const LIVE = '[role="status"], [role="alert"], [aria-live]';
/** Fast play says only its last move. */
const QUIET_MS = 150;

/** @param {Element} element */
function wordsOf(element) {
  if (!element.isConnected || !(element instanceof HTMLElement) || element.getClientRects().length === 0) return "";
  const pictures = [...element.querySelectorAll('[role="img"]')].filter(
    (picture) => picture.getClientRects().length > 0,
  );
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown is read, a line at a time
  const lines = [...element.innerText.split("\n"), ...pictures.map((picture) => picture.ariaLabel ?? "")];
  return lines
    .filter((line) => line.trim())
    .map((line) => (/[.!?…。！？।؟]\s*$/.test(line) ? line : `${line}.`))
    .join(" ");
}

export async function startAnnouncer() {
  if (!(await call("announce", { text: "" }))) return;
  /** @type {Set<Element>} */
  const news = new Set();
  let timer = 0;

  function speak() {
    const outermost = [...news].filter(
      (element) => ![...news].some((other) => other !== element && other.contains(element)),
    );
    const text = [...new Set(outermost.map(wordsOf))].filter(Boolean).join(" ");
    news.clear();
    if (text) call("announce", { text });
  }

  /** @param {Element} element */
  function note(element) {
    // A reader that does hear live regions must not get the words twice.
    if (element.matches(LIVE)) element.setAttribute("aria-live", "off");
    news.add(element);
    clearTimeout(timer);
    timer = setTimeout(speak, QUIET_MS);
  }

  /** @param {Element} added */
  function noteWithin(added) {
    for (const element of added.querySelectorAll(`h1, [data-read], ${LIVE}`)) note(element);
  }

  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      const region = /** @type {Element} */ (target).closest(LIVE);
      if (region) note(region);
      else for (const node of addedNodes) if (node instanceof Element) noteWithin(node);
    }
  }).observe(document.body, { subtree: true, childList: true });
  noteWithin(document.body);
}
