import { button, el } from "../dom.js";
import { t } from "../i18n.js";
import { openCode } from "./code.js";
import { openEarlierGames } from "./earlier.js";
import { openHelp } from "./help.js";
import { openSettings } from "./settings.js";
import { openSetup } from "./setup.js";
import { openSheet } from "./sheet.js";

/** @param {import("./match.js").Match} match */
export function openMenu(match) {
  /**
   * @param {Parameters<typeof button>[1]} iconName
   * @param {string} key
   * @param {() => unknown} action
   */
  const item = (iconName, key, action) =>
    button("menu-item", iconName, t(key), () => {
      sheet.close();
      return action();
    });
  const sheet = openSheet(t("menu.title"), [
    el(
      "div",
      { class: "menu" },
      item("restart", "menu.restart", match.restart),
      item("size", "setup.title", () => openSetup(match)),
      item("history", "earlier.title", () => openEarlierGames(match)),
      item("code", "code.title", () => openCode(match)),
      item("help", "help.title", () => openHelp(match.seat.game)),
      item("settings", "settings.title", openSettings),
    ),
  ]);
}
