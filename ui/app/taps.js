// A double tap is one tap. Its second half would land on whatever the first had put under the finger.

const SAME_TAP_MS = 400;
const SAME_SPOT_PX = 32;
/** On a board, a tap further away than this is meant for the next piece. */
const SLIP_PX = 12;

const CONTROL = "a, button, label, input, [data-quick]";
/** A double click selects text, and works a list. */
const QUICK = "[data-quick], textarea, code, select, [type=text]";

/** @typedef {{ event: PointerEvent, isControl: boolean, quick: Element | null, piece: Element | null }} Press */

/** @type {Press | null} */
let press = null;
/** @type {Press | null} with the event that ended it */
let lastTap = null;
let isEcho = false;

/**
 * Lets a board or a counter take taps as fast as they come. One with `data-once` takes no two on the same piece.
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
 * A slider follows a finger whatever is done to its events.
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
  isEcho = lastTap !== null && isDoubleTap(lastTap, press);
  if (!lastTap || !isEcho) return;
  swallow(event);
  if (target instanceof HTMLInputElement && target.type === "range") holdStill(target);
  // A third tap belongs to the first as well. On a board it would shut out a player who is only quick.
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
    // A key or a screen reader clicks with no count.
    addEventListener(type, (event) => isEcho && event.detail > 0 && swallow(event), true);
  }
}
