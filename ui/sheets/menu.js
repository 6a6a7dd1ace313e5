// A game's menu has what a player looks for first. The rest is one step further, under More ways to play.

import { t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { settings } from "../app/settings.js";
import { PATH_KINDS, sizeChoices } from "../games/index.js";
import { isSpeedSession } from "../play/purpose.js";
import { switchSession } from "../play/session.js";
import { toggle } from "../widgets/controls.js";
import { openMenuSheet } from "../widgets/menu-sheet.js";
import { chooseLock } from "./child-shelf.js";
import { openCode } from "./code.js";
import { openEarlierGames } from "./earlier.js";
import { openHelp } from "./help.js";
import { openSettings } from "./settings.js";

/** @import { Match } from "../play/match.js" */

/** @type {(match: Match, showSetup: () => unknown) => void} */
function openMoreWays(match, showSetup) {
  const { view } = match;
  const offersSpeedSession =
    new Map(sizeChoices.marathons).has(view.game) &&
    (isSpeedSession(view) || (view.purpose.mode === "free" && !settings.calm));
  openMenuSheet(
    t("menu.more"),
    [
      view.offers.setup && ["size", "setup.title", showSetup],
      ["code", "code.title", () => openCode(match)],
      ["lock", "lock.title", chooseLock],
    ],
    offersSpeedSession &&
      toggle(t("speed.title"), isSpeedSession(view), (isOn) => switchSession(view.game, isOn), t("speed.about")),
  );
}

/** @type {(match: Match, showSetup: () => unknown) => void} */
export function openMenu(match, showSetup) {
  const { game } = match.saveKey;
  openMenuSheet(t("menu.title"), [
    ["restart", "menu.restart", match.restart],
    ["help", "help.title", () => openHelp(match.view)],
    PATH_KINDS.includes(game) && ["flag", "path.title", () => goTo(`#/path/${game}`)],
    ["history", settings.calm ? "earlier.title" : "earlier.withRecords", () => openEarlierGames(match)],
    ["size", "menu.more", () => openMoreWays(match, showSetup)],
    ["settings", "settings.title", openSettings],
  ]);
}
