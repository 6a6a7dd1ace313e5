// A phone's bars follow the system's theme unless they are told the app's.

import { callAside } from "./core.js";
import { settings } from "./settings.js";

export function keepBarsInTheme() {
  const root = document.documentElement;
  let told = "";
  function tell() {
    const paper = getComputedStyle(root).getPropertyValue("--paper").trim();
    const look = { theme: settings.theme, isDark: root.dataset.theme === "dark", paper };
    if (told !== JSON.stringify(look)) callAside("show_theme", { look });
    told = JSON.stringify(look);
  }
  new MutationObserver(tell).observe(root, { attributeFilter: ["data-theme", "data-chosen-theme"] });
  tell();
}
