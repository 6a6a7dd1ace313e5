// Rust keeps the settings, and this module holds the page's copy.

import { call } from "./core.js";
import { setAttributes } from "./dom.js";
import { loadLanguage } from "./i18n.js";

/** @typedef {{ [Name in keyof Rust.Settings]: Rust.Settings[Name] extends boolean ? Name : never }[keyof Rust.Settings]} Switch */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

export const SHELF_ROUTE = "#/shelf";

export const isHandheld = matchMedia("(pointer: coarse)").matches;

export const settings = /** @type {Rust.Settings} */ ({});

export function isMotionReduced() {
  return settings.motion === "system" ? prefersStill.matches : settings.motion === "reduced";
}

/** Style sheets read the settings from the root element. For example, `showScore` becomes `data-show-score`. */
function showSettings() {
  const isDark = settings.theme === "system" ? prefersDark.matches : settings.theme === "dark";
  const switches = Object.entries(settings).filter(([, value]) => typeof value === "boolean");
  setAttributes(document.documentElement, {
    ...Object.fromEntries(
      switches.map(([name, isOn]) => [`data-${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`, isOn]),
    ),
    "data-tile-colours": settings.tileColours,
    "data-chosen-theme": settings.theme,
    "data-theme": isDark ? "dark" : "light",
    "data-still": isMotionReduced(),
  });
}

/** @param {Rust.Settings} current */
export async function applySettings(current) {
  const isNewLanguage = current.language !== settings.language;
  // A child's shelf is always calm.
  Object.assign(settings, current, current.lockedTo === SHELF_ROUTE && { calm: true });
  showSettings();
  if (isNewLanguage) await loadLanguage(current.language);
}

/**
 * @template {keyof Rust.Settings} Name
 * @param {Name} name
 * @param {Rust.Settings[Name]} value
 */
export async function changeSetting(name, value) {
  // The change applies at once, and lasts until the app closes even if it cannot be saved.
  await Promise.all([applySettings({ ...settings, [name]: value }), call("change_setting", { name, value })]);
}

/** @param {Partial<Rust.Settings>} changes Only the values that differ from the current ones are saved. */
export function changeSettings(changes) {
  const names = /** @type {(keyof Rust.Settings)[]} */ (Object.keys(changes));
  const all = { ...settings, ...changes };
  return Promise.all(
    names.filter((name) => all[name] !== settings[name]).map((name) => changeSetting(name, all[name])),
  );
}

for (const preference of [prefersDark, prefersStill]) preference.addEventListener("change", showSettings);
