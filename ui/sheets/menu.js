import { el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { settings } from "../app/settings.js";
import { LEVEL_KINDS, sizeChoices } from "../games/index.js";
import { isSpeedSession } from "../play/purpose.js";
import { switchSession } from "../play/session.js";
import { menuItem, toggle } from "../widgets/controls.js";
import { openSheet } from "../widgets/sheet.js";
import { chooseLock } from "./child-shelf.js";
import { openCoach } from "./coach.js";
import { openCode } from "./code.js";
import { openEarlierGames } from "./earlier.js";
import { openHelp } from "./help.js";
import { openSettings } from "./settings.js";

/**
 * @param {import("../play/match.js").Match} match
 * @param {import("../play/guide.js").Guide} guide
 * @param {() => unknown} showSetup
 */
export function openMenu(match, guide, showSetup) {
  const { game } = match.saveKey;
  /** @type {(iconName: import("../app/dom.js").IconName, key: string, action: () => unknown) => HTMLElement} */
  const item = (iconName, key, action) => menuItem(iconName, [t(key)], () => sheet.close(), action);
  const offersSpeedSession =
    new Map(sizeChoices.marathons).has(game) &&
    (isSpeedSession(match.view) || (match.view.purpose.mode === "free" && !settings.calm));
  const sheet = openSheet(t("menu.title"), [
    el(
      "div",
      { class: "menu" },
      item("restart", "menu.restart", match.restart),
      match.view.offers.coach && item("teach", "coach.title", () => openCoach(match, guide)),
      match.view.offers.setup && item("size", "setup.title", showSetup),
      LEVEL_KINDS.includes(game) &&
        item(settings.calm ? "flag" : "star", "levels.title", () => goTo(`#/levels/${game}`)),
      !settings.calm && item("chart", "records.title", () => goTo(`#/records/${game}`)),
      item("history", "earlier.title", () => openEarlierGames(match)),
      item("code", "code.title", () => openCode(match)),
      item("lock", "lock.title", chooseLock),
      item("help", "help.title", () => openHelp(match.view)),
      item("settings", "settings.title", openSettings),
    ),
    offersSpeedSession &&
      toggle(t("speed.title"), isSpeedSession(match.view), (isOn) => switchSession(game, isOn), t("speed.about")),
  ]);
}
