// Each sheet of the game screen is loaded when the player first opens it.

import { laterSheet } from "../app/later-sheet.js";
import { settings } from "../app/settings.js";

const load = {
  coach: () => import("./coach.js"),
  controls: () => import("./controls.js"),
  help: () => import("./help.js"),
  menu: () => import("./menu.js"),
  postcard: () => import("./postcard.js"),
  setup: () => import("./setup.js"),
};

/** @param {Rust.View} view */
const isCostNews = ({ offers, aid, solved }) =>
  offers.par && !aid && !solved && !settings.calm && (!settings.knowsHintCost || offers.exactPar);

/**
 * @param {import("../play/match.js").Match} match
 * @param {import("../play/guide.js").Guide} guide
 * @returns {import("../play/sheets.js").GameSheets}
 */
export function createSheets(match, guide) {
  const { saveKey, signal } = match;
  const warn = laterSheet(signal, load.coach, ({ warnOfHint }) => warnOfHint(guide));
  const setup = laterSheet(signal, load.setup, ({ openSetup }) => openSetup(match));
  const sheets = {
    introduction: laterSheet(signal, load.help, ({ introduce }) => introduce(match.view)),
    setup,
    picture: laterSheet(signal, load.setup, ({ choosePicture }) => choosePicture(match)),
    coach: laterSheet(signal, load.coach, ({ openCoach }) => openCoach(match, guide)),
    hint: () => (isCostNews(match.view) ? warn() : guide.hint()),
    help: laterSheet(signal, load.help, ({ openHelp }) => openHelp(match.view, true)),
    controls: laterSheet(signal, load.controls, ({ openControls }) => openControls(saveKey.game, signal)),
    postcard: laterSheet(signal, load.postcard, ({ sendPostcardOf }) => sendPostcardOf(match)),
    reply: laterSheet(signal, load.postcard, ({ sendPostcard }) => sendPostcard(signal)),
    menu: laterSheet(signal, load.menu, ({ openMenu }) => openMenu(match, guide, setup)),
  };
  if (settings.lockedTo === null) return sheets;
  return { ...sheets, picture: () => {}, coach: () => {}, help: () => {}, hint: guide.hint };
}
