// The page's copy of the settings that Rust keeps.

import { call } from "./core.js";
import { setAttributes } from "./dom.js";
import { loadLanguage } from "./i18n.js";

/** @import { Settings } from "./types.js" */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");

export const settings = /** @type {Settings} */ ({});

export function isMotionReduced() {
  return settings.motion === "system" ? prefersCalm.matches : settings.motion === "reduced";
}

/** Most settings are a matter of CSS alone. */
function showSettings() {
  const isDark = settings.theme === "system" ? prefersDark.matches : settings.theme === "dark";
  setAttributes(document.documentElement, {
    "data-theme": isDark ? "dark" : "light",
    "data-calm": isMotionReduced(),
    "data-hide-score": !settings.showScore,
    "data-row-colours": settings.rowColours,
    "data-tile-numbers": settings.tileNumbers,
    "data-melt-home-tiles": settings.meltHomeTiles,
  });
}

/** @param {Settings} current */
export async function applySettings(current) {
  const isNewLanguage = current.language !== settings.language;
  Object.assign(settings, current);
  showSettings();
  if (isNewLanguage) await loadLanguage(current.language);
}

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {Settings[Name]} value
 */
export async function changeSetting(name, value) {
  // It applies at once, and holds for this run even if the disk refuses it.
  await Promise.all([applySettings({ ...settings, [name]: value }), call("change_setting", { name, value })]);
}

for (const preference of [prefersDark, prefersCalm]) preference.addEventListener("change", showSettings);
