// Each sheet of the game screen is loaded when the player first opens it.

import { laterSheet } from "../app/later-sheet.js";
import { settings } from "../app/settings.js";
import { moreHelpIn } from "../play/help-offers.js";
import { phaseOf } from "../play/purpose.js";

const load = {
  coach: () => import("./coach.js"),
  controls: () => import("./controls.js"),
  help: () => import("./help.js"),
  menu: () => import("./menu.js"),
  postcard: () => import("./postcard.js"),
  setup: () => import("./setup.js"),
};

/** @param {Rust.View} view */
function isCostNews(view) {
  const { offers, aid, solved } = view;
  const earnsStars = offers.par || phaseOf(view) === "alone";
  return earnsStars && !aid && !solved && !settings.calm && (!settings.knowsHintCost || offers.exactPar);
}

/**
 * @param {import("../play/match.js").Match} match
 * @param {import("../play/guide.js").Guide} guide
 * @returns {import("../play/sheets.js").GameSheets}
 */
export function createSheets(match, guide) {
  const { saveKey, signal } = match;
  const warn = laterSheet(signal, load.coach, ({ warnOfHint }) => warnOfHint(match.view, guide));
  const moreHelp = laterSheet(signal, load.coach, ({ offerMoreHelp }) => offerMoreHelp(match.view, guide));
  const setup = laterSheet(signal, load.setup, ({ openSetup }) => openSetup(match));
  const sheets = {
    introduction: laterSheet(signal, load.help, ({ introduce }) => introduce(match.view)),
    setup,
    picture: laterSheet(signal, load.setup, ({ choosePicture }) => choosePicture(match)),
    par: laterSheet(signal, load.coach, ({ explainPar }) => explainPar(match.view)),
    moreHelp: () => moreHelpIn(match.view).any && moreHelp(),
    help() {
      if (guide.isHinting() && moreHelpIn(match.view).any) return moreHelp();
      return isCostNews(match.view) ? warn() : guide.hint();
    },
    rules: laterSheet(signal, load.help, ({ openHelp }) => openHelp(match.view, true)),
    controls: laterSheet(signal, load.controls, ({ openControls }) => openControls(saveKey.game, signal)),
    postcard: laterSheet(signal, load.postcard, ({ sendPostcardOf }) => sendPostcardOf(match)),
    reply: laterSheet(signal, load.postcard, ({ sendPostcard }) => sendPostcard(signal)),
    menu: laterSheet(signal, load.menu, ({ openMenu }) => openMenu(match, setup)),
  };
  if (settings.lockedTo === null) return sheets;
  return { ...sheets, picture: () => {}, moreHelp: () => {}, rules: () => {}, help: guide.hint };
}
