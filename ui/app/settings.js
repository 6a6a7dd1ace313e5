// The page's copy of the settings that Rust keeps.

import { call } from "./core.js";
import { setAttributes } from "./dom.js";
import { loadLanguage } from "./i18n.js";

/** @typedef {{ [Name in keyof Rust.Settings]: Rust.Settings[Name] extends boolean ? Name : never }[keyof Rust.Settings]} Switch */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

export const isHandheld = matchMedia("(pointer: coarse)").matches;

export const settings = /** @type {Rust.Settings} */ ({});

export function isMotionReduced() {
  return settings.motion === "system" ? prefersStill.matches : settings.motion === "reduced";
}

/** Most settings are a matter of CSS alone. A switch that is on, such as `showScore`, is `data-show-score`. */
function showSettings() {
  const isDark = settings.theme === "system" ? prefersDark.matches : settings.theme === "dark";
  const switches = Object.entries(settings).filter(([, value]) => typeof value === "boolean");
  setAttributes(document.documentElement, {
    ...Object.fromEntries(
      switches.map(([name, isOn]) => [`data-${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`, isOn]),
    ),
    "data-theme": isDark ? "dark" : "light",
    "data-still": isMotionReduced(),
  });
}

/** @param {Rust.Settings} current */
export async function applySettings(current) {
  const isNewLanguage = current.language !== settings.language;
  Object.assign(settings, current);
  showSettings();
  if (isNewLanguage) await loadLanguage(current.language);
}

/**
 * @template {keyof Rust.Settings} Name
 * @param {Name} name
 * @param {Rust.Settings[Name]} value
 */
export async function changeSetting(name, value) {
  // It applies at once, and holds for this run even if the disk refuses it.
  await Promise.all([applySettings({ ...settings, [name]: value }), call("change_setting", { name, value })]);
}

/** @param {Partial<Rust.Settings>} changes those that differ are saved */
export function changeSettings(changes) {
  const names = /** @type {(keyof Rust.Settings)[]} */ (Object.keys(changes));
  const all = { ...settings, ...changes };
  return Promise.all(
    names.filter((name) => all[name] !== settings[name]).map((name) => changeSetting(name, all[name])),
  );
}

for (const preference of [prefersDark, prefersStill]) preference.addEventListener("change", showSettings);
