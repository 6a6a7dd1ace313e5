import { ICONS, POINTING } from "../art/icons.js";

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {keyof typeof ICONS} IconName
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 */

/**
 * Makes an element. Strings become text nodes, so a player's text is never read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * Unchanged values are skipped, because a board sets every piece's attributes at every move.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) {
      element.removeAttribute(name);
    } else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

/**
 * Unchanged text is skipped, because setting it would make the browser lay it out again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Sets CSS custom properties.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} variables
 */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
}

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true", "data-points": POINTING.includes(name) },
    svg("path", { d: ICONS[name] }),
  );
}

/**
 * @param {string} kind These are its classes. An `icon-button` shows its label only to screen readers and in a tooltip.
 * @param {IconName | null} iconName
 * @param {string} label
 * @param {() => unknown} onClick
 */
export function button(kind, iconName, label, onClick) {
  const isBare = kind.includes("icon-button");
  const element = el(
    "button",
    { type: "button", class: kind, title: isBare && label, "aria-label": isBare && label },
    iconName && icon(iconName),
    !isBare && el("span", {}, label),
  );
  element.addEventListener("click", () => onClick());
  return element;
}

/**
 * Gives a button a tooltip that names its key.
 * @template {HTMLElement} Control
 * @param {string} key
 * @param {Control} control
 */
export function withKey(key, control) {
  const label = control.ariaLabel ?? control.querySelector("span")?.textContent;
  setAttributes(control, { title: `${label} (${key})`, "aria-keyshortcuts": key === "Esc" ? "Escape" : key });
  return control;
}

/**
 * Changes a button's icon and label, and leaves the focus on it.
 * @param {HTMLElement} element
 * @param {IconName | null} iconName
 * @param {string} label
 */
export function relabel(element, iconName, label) {
  const isBare = element.classList.contains("icon-button");
  if ((isBare ? element.title : element.textContent) === label) return;
  fill(element, iconName && icon(iconName), !isBare && el("span", {}, label));
  if (isBare) setAttributes(element, { title: label, "aria-label": label });
}

/**
 * Gives a flag attribute to the `chosen` elements, and takes it from the rest.
 * @param {Element[]} elements
 * @param {string} attribute
 * @param {(number | undefined)[]} chosen The first element is number 1.
 */
export function flag(elements, attribute, chosen) {
  for (const [at, element] of elements.entries()) element.toggleAttribute(attribute, chosen.includes(at + 1));
}

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function clamp(value, min, max) {
  return Math.min(Math.max(value, min), max);
}
