// The status line under the board says what happened. Its height is fixed, so that no message resizes the board.

import { el, fill, setAttributes } from "../app/dom.js";

/** @param {boolean} [isUnseen] If true, only screen readers get the line. */
export function createStatus(isUnseen) {
  const line = el("p", { class: isUnseen ? "status unseen" : "status", role: "status" });
  /**
   * @param {"plain" | "refusal" | "coach"} tone
   * @param {string} text
   * @param {{ detail?: string, unseen?: string }} [more] `detail` follows the text, and `unseen` is read out before it.
   */
  function show(tone, text, { detail, unseen } = {}) {
    if (line.textContent !== [unseen, text, detail].filter(Boolean).join(" ")) {
      const lead = unseen && el("span", { class: "unseen" }, `${unseen} `);
      fill(line, lead, el("span", {}, text), detail && " ", detail && el("small", {}, detail));
    }
    setAttributes(line, { "data-tone": tone, "data-long": false });
    // Plain messages are short and come with every move, so measuring them would only slow play.
    if (tone === "plain") return;
    setAttributes(line, { "data-long": line.scrollHeight > line.clientHeight });
  }
  return {
    element: el("div", { class: "messages" }, line),
    tone: () => line.dataset.tone,
    text: () => line.textContent,
    /** @type {(text: string, unseen?: string) => void} */
    say: (text, unseen) => show("plain", text, { unseen }),
    refuse: (/** @type {string} */ text) => show("refusal", text),
    /** @type {(text: string, detail?: string) => void} */
    advise: (text, detail) => show("coach", text, { detail }),
  };
}
