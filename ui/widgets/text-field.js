// A line of text that counts its characters as the player types.

import { el, setAttributes, write } from "../app/dom.js";
import { t } from "../app/i18n.js";

/** A word, a caption and a collection's name share this limit in Rust. */
export const MOST_LINE_CHARS = 80;

/** Counts as people do, so that an emoji or an accented letter is one character. */
export const countCharacters = (/** @type {string} */ text) => [...new Intl.Segmenter().segment(text)].length;

/**
 * Text that is too long is marked and never cut off, since a paste would then lose its end unnoticed.
 * @param {string} label
 * @param {{ value?: string, most?: number, count?(text: string): number, onEnter?(): unknown }} options
 */
export function countedField(
  label,
  { value = "", most = MOST_LINE_CHARS, count = (text) => [...text].length, onEnter },
) {
  // The text is one line, which wraps so that all of it is in view.
  const input = el(
    "textarea",
    { class: "line", rows: 2, dir: "auto", enterkeyhint: "done", "aria-label": label },
    value,
  );
  const counter = el("small", { class: "counter" });
  function show() {
    const used = count(input.value.trim());
    write(counter, t("field.count", { used, most }));
    counter.classList.toggle("problem", used > most);
    setAttributes(input, { "aria-invalid": used > most && "true" });
  }
  input.addEventListener("input", show);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    onEnter?.();
  });
  show();
  return {
    input,
    element: el("label", { class: "text-field" }, el("span", { class: "counted" }, label, counter), input),
  };
}
