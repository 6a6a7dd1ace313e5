// This module draws a card's face and gives it a name.

import { callAside } from "../../app/core.js";
import { el, setVariables } from "../../app/dom.js";
import { formatNumber, messagesOf, t } from "../../app/i18n.js";
import { LANGUAGES } from "../../app/languages.js";
import { settings } from "../../app/settings.js";
import { jpegUrl } from "../../widgets/pictures.js";

/** A word that is wider than this many letter heights is wrapped, because on one line it would be too small to read. */
const WIDEST_WORD = 7;
const ruler = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));

/** @type {(name: string) => Rust.Face} */
export const drawing = (name) => ({ kind: "drawing", name });
/** @type {(text: string) => Rust.Face} */
export const word = (text) => ({ kind: "word", text });
/** @type {(picture: string, turns: number) => Rust.Face} */
export const photo = (picture, turns) => ({ kind: "photo", picture, turns, frame: null });

/** @param {Rust.Language} chosen Returns the language of the words, for the deck that pairs drawings with words. */
export const wordsLanguage = (chosen = settings.wordsLanguage) =>
  chosen in LANGUAGES ? chosen : document.documentElement.lang;

/**
 * Makes a function that looks up a face by the name that Rust gives it, such as `pictures-3` or `words-3b`.
 * @param {Rust.View} view
 * @param {() => void} onWords It is called when the words in the deck's language have loaded.
 */
export function facesOf(view, onWords) {
  /** @type {Awaited<ReturnType<typeof messagesOf>> | undefined} */
  let words;
  if (/** @type {Rust.MemoryBoard} */ (view.board).deck === "words") {
    messagesOf(wordsLanguage()).then((messages) => {
      words = messages;
      onWords();
    });
  }
  return (/** @type {string} */ name) => {
    const [deck, rest] = name.split("-");
    const [number, half] = [Number.parseInt(rest, 10), rest.endsWith("b") ? 1 : 0];
    if (view.deck?.pairs.length) return view.deck.pairs[number - 1][half];
    // The player has removed this game's photos or its deck, so the cards show numbers.
    if (deck === "own" || (deck === "photos" && view.pictures.length === 0)) return word(formatNumber(number));
    if (deck === "photos") return photo(view.pictures[number - 1].picture, view.pictures[number - 1].turns);
    if (deck !== "words") return drawing(name);
    const key = `face.pictures-${number}`;
    return half ? word(String(words ? (words[key] ?? t(key)) : "")) : drawing(`pictures-${number}`);
  };
}

/**
 * @param {Rust.Face} face
 * @param {number} number A photo has no name, so it is called by this number.
 */
export function nameOf(face, number) {
  if (face.kind === "word") return face.text;
  if (face.kind === "photo") return t("face.photo", { number });
  const numeral = face.name.match(/^numbers-(\d+)a$/)?.[1];
  return numeral ? t("face.numeral", { number: Number(numeral) }) : t(`face.${face.name}`);
}

/**
 * Measures a text and its longest word, in letter heights.
 * @param {string} text
 */
export function measure(text) {
  ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  const width = (/** @type {string} */ part) => ruler.measureText(part).width / 100;
  return { whole: width(text), widest: Math.max(...text.split(" ").map(width)) };
}

/**
 * Returns the largest font size, in card widths, at which a text fits on a card.
 * @param {string} text
 */
function fittingSize(text) {
  const { whole, widest } = measure(text);
  return Math.min(0.42, 0.72 / Math.min(widest, WIDEST_WORD), Math.sqrt(0.3 / whole));
}

/**
 * Makes a face's element. Its parent must set `--card-width`.
 * @param {Rust.Face} face
 * @param {AbortSignal} signal
 */
export function showFace(face, signal) {
  if (face.kind === "word") {
    const element = el("span", { class: "face-word", dir: "auto" }, face.text);
    setVariables(element, { size: fittingSize(face.text) });
    return element;
  }
  const image = el("img", { class: `face-${face.kind}`, alt: "", draggable: "false" });
  if (face.kind === "drawing") image.src = `games/memory/cards/${face.name}.svg`;
  else {
    // If the photo's file is missing, the card stays blank.
    jpegUrl(callAside("face_photo", { face }), signal).then(
      (url) => url && image.setAttribute("src", url),
      () => {},
    );
  }
  return image;
}

/**
 * @param {Rust.Face} face
 * @param {AbortSignal} signal
 */
export function smallCard(face, signal) {
  return el("span", { class: "small-card", "aria-hidden": "true" }, showFace(face, signal));
}
