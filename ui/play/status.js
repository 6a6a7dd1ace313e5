// The line under the board that says what happened.

import { el, fill, setAttributes } from "../app/dom.js";

export function createStatus() {
  const element = el("p", { class: "status", role: "status" });
  /**
   * @param {"plain" | "refusal" | "coach"} tone
   * @param {string} text
   * @param {string} [detail]
   */
  function show(tone, text, detail) {
    if (element.textContent !== (detail ? `${text} ${detail}` : text)) {
      fill(element, el("span", {}, text), detail && " ", detail && el("small", {}, detail));
    }
    setAttributes(element, { "data-tone": tone });
  }
  return {
    element,
    tone: () => element.dataset.tone,
    say: (/** @type {string} */ text) => show("plain", text),
    refuse: (/** @type {string} */ text) => show("refusal", text),
    /** @type {(text: string, detail?: string) => void} */
    advise: (text, detail) => show("coach", text, detail),
  };
}
