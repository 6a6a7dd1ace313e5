// Forms and menus are made of these rows.

import { button, el, icon, setAttributes } from "../app/dom.js";
import { formatNumber, t } from "../app/i18n.js";
import { quick } from "../app/taps.js";

let groups = 0;

/**
 * @param {import("../app/dom.js").IconName} iconName
 * @param {[label: string, detail?: string]} texts
 * @param {(() => unknown)[]} actions They run in order when the player chooses the item.
 */
export function menuItem(iconName, [label, detail], ...actions) {
  const element = el(
    "button",
    { type: "button", class: "menu-item" },
    icon(iconName),
    el("span", {}, label, detail && el("small", {}, detail)),
  );
  for (const action of actions) element.addEventListener("click", () => action());
  return element;
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} onChange
 * @param {string} [detail]
 */
export function toggle(label, isOn, onChange, detail) {
  const input = el("input", { type: "checkbox", role: "switch", class: "switch", checked: isOn });
  input.addEventListener("change", () => onChange(input.checked));
  return el("label", { class: "row" }, el("span", {}, label, detail && el("small", {}, detail)), input);
}

/**
 * The system's own list lies under an element of ours, so that the chosen text can wrap.
 * @param {string} label
 * @param {HTMLOptionElement[]} options
 * @param {(value: string) => unknown} onChange
 */
export function dropdown(label, options, onChange) {
  const select = el("select", { "aria-label": label }, ...options);
  const face = el("span", { "aria-hidden": "true" }, select.selectedOptions[0].text);
  select.addEventListener("change", () => {
    face.textContent = select.selectedOptions[0].text;
    onChange(select.value);
  });
  return el("label", { class: "row" }, el("span", {}, label), el("span", { class: "dropdown" }, face, select));
}

/**
 * @template {string | number} Value
 * @param {string} label
 * @param {[Value, string][]} options Each value comes with its label.
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChange
 */
export function segments(label, options, chosen, onChange) {
  const name = `choice-${++groups}`;
  const segment = (/** @type {[Value, string]} */ [value, text]) => {
    const input = el("input", { type: "radio", name, value, checked: value === chosen });
    input.addEventListener("change", () => onChange(value));
    return el("label", {}, input, el("span", {}, text));
  };
  return el("div", { class: "segments", role: "radiogroup", "aria-label": label }, ...options.map(segment));
}

/** @type {typeof segments} This is `segments` with a visible label. */
export function choice(label, options, chosen, onChange) {
  return el("div", { class: "row wraps" }, el("span", {}, label), segments(label, options, chosen, onChange));
}

/**
 * A stepper has a slider for big changes, between two buttons for small ones.
 * @param {string} label
 * @param {Rust.Span} span
 * @param {number} value
 * @param {(value: number) => unknown} onChange
 */
export function stepper(label, { min, max }, value, onChange) {
  const slider = el("input", { type: "range", min, max, value, "aria-label": label });
  const shown = el("output", {}, formatNumber(value));
  const name = el("span", { class: "stepper-label" }, label, shown);
  const change = () => {
    // A label that became shorter would pull the button beside it from under the finger.
    name.style.minWidth = `${name.getBoundingClientRect().width}px`;
    shown.textContent = formatNumber(slider.valueAsNumber);
    onChange(slider.valueAsNumber);
  };
  /**
   * @param {"minus" | "plus"} name
   * @param {number} step
   */
  const stepButton = (name, step) => {
    const element = button("icon-button filled", name, t(`action.${name}`, { label }), () => {
      slider.valueAsNumber += step;
      change();
    });
    setAttributes(element, { tabindex: -1 });
    return quick(element);
  };
  slider.addEventListener("input", change);
  const steps = el("div", { class: "stepper" }, stepButton("minus", -1), slider, stepButton("plus", 1));
  return {
    shown,
    element: el("div", { class: "row wraps" }, name, steps),
  };
}
