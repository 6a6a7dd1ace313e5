// A phone's bars follow the system's theme unless they are told the app's.

import { callAside, logFault } from "./core.js";
import { settings } from "./settings.js";

const root = document.documentElement;

export function colourBars() {
  const paper = getComputedStyle(root).getPropertyValue("--paper").trim();
  return callAside("show_theme", { look: { theme: settings.theme, isDark: root.dataset.theme === "dark", paper } });
}

export function keepBarsInTheme() {
  // The player can do nothing about a failure, so it is only logged.
  const tell = () => colourBars().catch((error) => logFault(JSON.stringify(error)));
  new MutationObserver(tell).observe(root, { attributeFilter: ["data-theme", "data-chosen-theme"] });
  tell();
}
