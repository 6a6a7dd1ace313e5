// The Memory board in words, for the status line, for screen readers and for the system's voice.

import { t } from "../../app/i18n.js";
import { settings } from "../../app/settings.js";
import { cue } from "../../app/sound.js";
import { speak } from "../../app/speech.js";
import { place } from "../../widgets/grid.js";
import { nameOf, wordsLanguage } from "./faces.js";
import { openCards, pairNumber } from "./state.js";

/** @import { State } from "./state.js" */

/** @type {(state: State, face: string) => string} */
const faceName = ({ faceOf }, face) => nameOf(faceOf(face), pairNumber(face));

/** @type {(state: State, card: number) => string} */
export function describeCard(state, card) {
  const { face, matched } = state.board.cards[card];
  const message = matched ? "memory.matched" : face ? "memory.open" : "memory.faceDown";
  return t(message, { face: face ? faceName(state, face) : "", ...place(card, state.columns) });
}

/** @type {(state: State, player: number) => string} */
export function nameOfPlayer({ board: { scores, computers } }, player) {
  if (computers.includes(player))
    return t(computers.length > 1 ? "player.computerNumber" : "player.computer", { player });
  const isOnlyPerson = computers.length === scores.length - 1;
  return settings.seats[player - 1].name || t(isOnlyPerson ? "player.you" : "player.number", { player });
}

/** @param {State} state */
function whoIsNext(state) {
  const { scores, computers, turn } = state.board;
  const isYou = computers.length === scores.length - 1 && !computers.includes(turn);
  return isYou ? t("memory.yourTurn") : t("memory.turn", { name: nameOfPlayer(state, turn) });
}

/** @type {(state: State, card: number) => string} */
export const describeHint = ({ columns }, card) => t("memory.move", place(card, columns));

/** @type {(state: State, face: string) => void} */
function sayAloud(state, face) {
  if (!settings.speakCards || state.faceOf(face).kind === "photo") return;
  // In the deck of words, turning up a drawing speaks the word that it pairs with.
  if (state.board.deck === "words") speak(faceName(state, face.replace(/a$/, "b")), wordsLanguage());
  else speak(faceName(state, face), document.documentElement.lang);
}

/**
 * Tells the player what a card that has just been turned up shows, and what happens next.
 * @type {(state: State, screen: import("../game.js").BoardScreen, card: number) => void}
 */
export function tellOfTurn(state, screen, card) {
  const { cards, scores } = state.board;
  const { face, matched } = cards[card];
  const isMismatch = openCards(state.board).length === 2;
  const pairsLeft = cards.filter((other) => !other.matched).length / 2;
  const ifMatched = settings.calm ? "memory.pairCalm" : "memory.pair";
  const ifUnmatched = isMismatch ? "memory.mismatch" : "memory.first";
  const words = faceName(state, face ?? "");
  const name = /[\p{Sentence_Terminal}…][\p{Quotation_Mark}\p{Pe}]*$/u.test(words)
    ? words
    : t("memory.shows", { face: words });
  // A photo is called by a number, which helps only a player who cannot see it.
  const isPhoto = face !== null && state.faceOf(face).kind === "photo";
  const sentences = [
    !isPhoto && name,
    t(matched ? ifMatched : ifUnmatched, { count: pairsLeft }),
    scores.length > 1 && isMismatch && whoIsNext(state),
    state.waitsForTap && t("memory.waiting"),
  ];
  screen.say(sentences.filter(Boolean).join(" "), isPhoto ? name : undefined);
  if (face && state.hasBeenDrawn) sayAloud(state, face);
  if (matched && pairsLeft > 0) cue("match");
}
