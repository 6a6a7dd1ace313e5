// What a card's face shows, and what it is called.

import { callAside } from "../../app/core.js";
import { el, setVariables } from "../../app/dom.js";
import { formatNumber, messagesOf, t } from "../../app/i18n.js";
import { LANGUAGES } from "../../app/languages.js";
import { settings } from "../../app/settings.js";
import { jpegUrl } from "../../widgets/pictures.js";

/** A word that is wider than so many of its letters' heights is broken, since it would be too small whole. */
const WIDEST_WORD = 7;
const ruler = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));

/** @type {(name: string) => Rust.Face} */
export const drawing = (name) => ({ kind: "drawing", name });
/** @type {(text: string) => Rust.Face} */
export const word = (text) => ({ kind: "word", text });
/** @type {(picture: string, turns: number) => Rust.Face} */
export const photo = (picture, turns) => ({ kind: "photo", picture, turns, frame: null });

/** @param {Rust.Language} chosen that of the names in the deck of drawings and names */
export const wordsLanguage = (chosen = settings.wordsLanguage) =>
  chosen in LANGUAGES ? chosen : document.documentElement.lang;

/**
 * Makes the reader of a game's faces, which Rust gives as `DECK-PAIR` and perhaps `a` or `b`.
 * @param {Rust.View} view
 * @param {() => void} onWords called once the names in another language have come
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
    if (view.deck) return view.deck.pairs[number - 1][half];
    // Its photos or its deck have been removed.
    if (deck === "own" || (deck === "photos" && view.pictures.length === 0)) return word(formatNumber(number));
    if (deck === "photos") return photo(view.pictures[number - 1].picture, view.pictures[number - 1].turns);
    if (deck !== "words") return drawing(name);
    const key = `face.pictures-${number}`;
    return half ? word(String(words ? (words[key] ?? t(key)) : "")) : drawing(`pictures-${number}`);
  };
}

/**
 * @param {Rust.Face} face
 * @param {number} number tells one photo from another
 */
export function nameOf(face, number) {
  if (face.kind === "word") return face.text;
  if (face.kind === "photo") return t("face.photo", { number });
  const numeral = face.name.match(/^numbers-(\d+)a$/)?.[1];
  return numeral ? t("face.numeral", { number: Number(numeral) }) : t(`face.${face.name}`);
}

/**
 * The largest size of letter, in card widths, at which a text fits.
 * @param {string} text
 */
function fittingSize(text) {
  ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  const width = (/** @type {string} */ part) => ruler.measureText(part).width / 100;
  const widest = Math.min(Math.max(...text.split(" ").map(width)), WIDEST_WORD);
  return Math.min(0.42, 0.72 / widest, Math.sqrt(0.3 / width(text)));
}

/**
 * It fills an element that sets `--card-width`.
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
    // Without its file a photo leaves the card blank.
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
