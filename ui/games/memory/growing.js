// An open card that is too small for its word or its photo grows over its neighbours.

import { clamp, setAttributes, setVariables } from "../../app/dom.js";
import { measure } from "./faces.js";
import { openCards } from "./state.js";

/** @typedef {{ left: number, top: number, width: number, height: number }} Box */

/** These two must match `.face-word` in style.css. */
const SMALLEST_TEXT_PX = 12;
const LINE_HEIGHT = 1.15;
const PADDING_PX = 4;
/** A word that is wider than this many letter heights is broken, even on a card that has grown. */
const WIDEST_LINE = 13;
/** Wrapped text fills about two thirds of its lines. */
const WRAPPING_WASTE = 1.5;
const SMALLEST_PHOTO_PX = 72;
/** A pair that has just been found, or a found card that is tapped, stays large for this long. */
const FOUND_MS = 2500;

/** @param {Rust.Face} face */
function neededWidth(face) {
  if (face.kind !== "word") return face.kind === "photo" ? SMALLEST_PHOTO_PX : 0;
  const { whole, widest } = measure(face.text);
  const squared = Math.min(whole, Math.sqrt(whole * LINE_HEIGHT * WRAPPING_WASTE));
  return Math.ceil(Math.max(Math.min(widest, WIDEST_LINE), squared) * SMALLEST_TEXT_PX) + 2 * PADDING_PX + 1;
}

/** @type {(one: Box, other: Box) => boolean} */
const overlaps = (one, other) =>
  Math.min(one.left + one.width - other.left, other.left + other.width - one.left) > 1 &&
  Math.min(one.top + one.height - other.top, other.top + other.height - one.top) > 1;

/** @type {(element: HTMLElement) => Box} */
const boxOf = ({ offsetLeft, offsetTop, offsetWidth, offsetHeight }) => ({
  left: offsetLeft,
  top: offsetTop,
  width: offsetWidth,
  height: offsetHeight,
});

/** @type {(face: Box, place: Box) => number} Gives 0 if the face stands above its place, and counts on clockwise. */
function sideOf(face, place) {
  if (face.top >= place.top + place.height - 1) return 2;
  if (face.top + face.height <= place.top + 1) return 0;
  return face.left > place.left ? 1 : 3;
}

/**
 * The player must still see where the card lies. So its face lies over its place, or else stands next to it.
 * @param {Box} face Only its size counts.
 * @param {Box} place
 * @param {Box[]} others The face covers none of these if it can.
 * @param {HTMLElement} room
 */
function placed({ width, height }, place, others, room) {
  const centred = { left: place.left + (place.width - width) / 2, top: place.top + (place.height - height) / 2 };
  const inRoom = (/** @type {Partial<Box>} */ { left = centred.left, top = centred.top }) => ({
    left: clamp(left, 0, room.clientWidth - width),
    top: clamp(top, 0, room.clientHeight - height),
    width,
    height,
  });
  const edges = [place.left, place.left + place.width - width];
  const isOverPlace = (/** @type {Box} */ { left, top }) =>
    Math.abs(left - centred.left) < place.width / 3 && Math.abs(top - centred.top) < place.height / 3;
  const over = [{}, ...edges.map((left) => ({ left }))].map(inRoom);
  const tops = [place.top - height, place.top + place.height];
  const lefts = [place.left - width, place.left + place.width];
  const beside = [
    ...tops.map((top) => ({ top })),
    ...lefts.map((left) => ({ left })),
    ...tops.flatMap((top) => edges.map((left) => ({ left, top }))),
  ].map(inRoom);
  const choices = [...over.filter(isOverPlace), ...beside.filter((box) => !overlaps(box, place))];
  const covered = (/** @type {Box} */ box) => others.filter((other) => overlaps(box, other)).length;
  return choices.sort((one, other) => covered(one) - covered(other))[0] ?? over[0];
}

/**
 * @param {import("./state.js").State} state
 * @param {import("./drawing.js").Elements} elements
 * @param {AbortSignal} signal
 */
export function createGrowth(state, { room, cards, fronts }, signal) {
  /** @type {number[]} These cards may grow, and the one that was turned first comes first. */
  let shown = [];
  let timer = 0;

  function layOut() {
    for (const card of cards) setAttributes(card, { "data-grown": false });
    const faces = shown.map((at) => state.faceOf(state.board.cards[at].face ?? ""));
    // A drawing never grows, and measuring would slow each of its moves.
    if (faces.every(({ kind }) => kind === "drawing")) return;
    /** @type {Box[]} */
    const grown = [];
    for (const [order, at] of shown.entries()) {
      const [card, front, width] = [cards[at], fronts[at], Math.min(neededWidth(faces[order]), room.clientWidth)];
      if (width <= front.offsetWidth) continue;
      const height = faces[order].kind === "photo" ? width : front.offsetHeight;
      setVariables(front, { width: `${width}px`, height: `${height}px` });
      setAttributes(card, { "data-grown": true });
      const others = shown.filter((other) => other !== at).map((other) => boxOf(cards[other]));
      const box = placed(boxOf(front), boxOf(card), [...others, ...grown], room);
      grown.push(box);
      setVariables(card, { turn: `${sideOf(box, boxOf(card)) / 4}turn` });
      setVariables(front, { left: `${box.left - card.offsetLeft}px`, top: `${box.top - card.offsetTop}px` });
    }
  }

  /** @param {number[]} found These cards are shown for a while if no other is open. */
  function follow(found = []) {
    const open = openCards(state.board);
    const next = open.length > 0 ? open : found;
    shown = [...shown.filter((at) => next.includes(at)), ...next.filter((at) => !shown.includes(at))];
    clearTimeout(timer);
    if (next === found && found.length > 0) timer = setTimeout(() => follow(), FOUND_MS);
    layOut();
  }

  const observer = new ResizeObserver(() => {
    const lines = Math.floor((cards[0].offsetHeight - 2 * PADDING_PX) / (SMALLEST_TEXT_PX * LINE_HEIGHT));
    setVariables(room, { lines: Math.max(lines, 1) });
    layOut();
  });
  observer.observe(cards[0]);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(timer);
  });
  return follow;
}
