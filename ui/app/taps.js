// The second tap of a double tap is ignored, because it would land on whatever the first had put under the finger.

const SAME_TAP_MS = 400;
const SAME_SPOT_PX = 32;
/** On a board, a tap further away than this is meant for the next piece. */
const SLIP_PX = 12;

const CONTROL = "a, button, label, input, [data-quick]";
/** These take both taps: marked elements, text that a double click selects, and lists. */
const QUICK = "[data-quick], textarea, code, select, [type=text]";

/** @typedef {{ event: PointerEvent, isControl: boolean, quick: Element | null, piece: Element | null }} Press */

/** @type {Press | null} */
let press = null;
/** @type {Press | null} Its `event` is the release that ended the tap. */
let lastTap = null;
let isSecondTap = false;

/**
 * Lets an element take taps as fast as they come. With `data-once`, a double tap on one piece still counts once.
 * @template {Element} Quick
 * @param {Quick} element
 */
export function quick(element) {
  element.setAttribute("data-quick", "");
  return element;
}

/** @type {(first: PointerEvent, second: PointerEvent, pixels?: number) => boolean} */
const isSameSpot = (first, second, pixels = SAME_SPOT_PX) =>
  Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) <= pixels;

/** @type {(first: Press, second: Press) => boolean} */
function isDoubleTap(first, second) {
  const isSamePiece = (first.piece && first.piece === second.piece) || isSameSpot(first.event, second.event, SLIP_PX);
  const isMeant =
    first.quick && first.quick === second.quick && !(first.quick.hasAttribute("data-once") && isSamePiece);
  const isSoon = second.event.timeStamp - first.event.timeStamp <= SAME_TAP_MS;
  return isSoon && isSameSpot(first.event, second.event) && !isMeant;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * A slider follows the finger even when the press is cancelled, so its value is put back until the finger lifts.
 * @param {HTMLInputElement} slider
 */
function holdStill(slider) {
  const { value } = slider;
  const hold = new AbortController();
  const putBack = (/** @type {Event} */ event) => {
    slider.value = value;
    swallow(event);
  };
  addEventListener("input", putBack, { capture: true, signal: hold.signal });
  for (const type of ["touchend", "touchcancel", "mouseup"]) {
    addEventListener(type, () => hold.abort(), { signal: hold.signal });
  }
}

/** @param {PointerEvent} event */
function onPress(event) {
  const target = /** @type {Element} */ (event.target);
  const isControl = target.closest(CONTROL) !== null || target instanceof HTMLDialogElement;
  press = { event, isControl, quick: target.closest(QUICK), piece: target.closest("[data-piece]") };
  isSecondTap = lastTap !== null && isDoubleTap(lastTap, press);
  if (!lastTap || !isSecondTap) return;
  swallow(event);
  if (target instanceof HTMLInputElement && target.type === "range") holdStill(target);
  // A third tap is ignored too, except on a board, where that would block a player who is just playing fast.
  press = target.closest(".board") ? null : { ...lastTap, event };
}

/** @param {PointerEvent} event */
function onRelease(event) {
  lastTap = press?.isControl && isSameSpot(press.event, event) ? { ...press, event } : null;
}

export function guardAgainstDoubleTaps() {
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", onRelease, true);
  for (const type of /** @type {const} */ (["mousedown", "click", "dblclick"])) {
    // A click from a key or a screen reader has a `detail` of 0, and is never ignored.
    addEventListener(type, (event) => isSecondTap && event.detail > 0 && swallow(event), true);
  }
}
