// These choices are shown as pictures, so that a child who cannot read can make them.

import { el, setVariables } from "../../app/dom.js";

/**
 * @template {string | number} Value
 * @param {string} label
 * @param {{ value: Value, name: string, content: import("../../app/dom.js").Child[] }[]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChange
 */
export function pictureChoices(label, options, chosen, onChange) {
  return options.map(({ value, name, content }) => {
    const input = el("input", { type: "radio", name: label, value, checked: value === chosen, "aria-label": name });
    input.addEventListener("change", () => onChange(value));
    return el("label", {}, input, ...content);
  });
}

/**
 * Draws a small table of face-down cards, to show how large a game is.
 * @param {number} pairs
 * @param {number} columns
 */
export function tableOfCards(pairs, columns) {
  const element = el("span", { class: "table-of-cards" }, ...Array.from({ length: 2 * pairs }, () => el("i")));
  setVariables(element, { columns });
  return element;
}
