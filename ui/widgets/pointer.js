// One path for taps and drags, by mouse, finger, keyboard or screen reader.

/** A tap can slip 10 px each way. */
const DRAG_THRESHOLD_PX = 15;

/**
 * `x` and `y` run from 0 to 1 across the surface.
 * @typedef {{ x: number, y: number }} Point
 *
 * @typedef {object} Gestures
 * @property {(at: Point, target: Element) => void} tap
 * @property {(from: Point, at: Point, target: Element) => void} drag called for each move of the pointer
 * @property {(from: Point, at: Point | null) => void} drop `at` is null if the system cancelled the drag
 */

/**
 * Follows one pointer at a time; a second finger is ignored.
 * @param {HTMLElement} surface
 * @param {Gestures} gestures
 */
export function trackPointer(surface, gestures) {
  /** @type {{ start: PointerEvent, last: PointerEvent, from: Point, target: Element, isDrag: boolean } | null} */
  let press = null;
  let wasPressed = false;

  /** @param {{ clientX: number, clientY: number }} event */
  function point({ clientX, clientY }) {
    const box = surface.getBoundingClientRect();
    return { x: (clientX - box.x) / box.width, y: (clientY - box.y) / box.height };
  }

  surface.addEventListener("pointerdown", (start) => {
    if (press || start.button !== 0) return;
    press = { start, last: start, from: point(start), target: /** @type {Element} */ (start.target), isDrag: false };
    wasPressed = true;
    if (start.isTrusted) surface.setPointerCapture(start.pointerId);
  });

  function drag() {
    if (press?.isDrag) gestures.drag(press.from, point(press.last), press.target);
  }

  surface.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    const { start } = press;
    press.last = event;
    press.isDrag ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG_THRESHOLD_PX;
    drag();
  });

  /** @param {Point | null} at null if the pointer was not lifted */
  function end(at) {
    if (!press) return;
    const { from, target, isDrag } = press;
    press = null;
    if (isDrag) gestures.drop(from, at);
    else if (at) gestures.tap(from, target);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId === press?.start.pointerId) end(event.type === "pointerup" ? point(event) : null);
  }
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
  surface.addEventListener("lostpointercapture", (event) => event.target === surface && release(event));

  // Chromium takes a quick drag for a fling, even where nothing scrolls, and then swallows the next tap.
  surface.addEventListener("touchmove", (event) => event.cancelable && press?.isDrag && event.preventDefault(), {
    passive: false,
  });

  // A key or a screen reader clicks with no press before it.
  surface.addEventListener("click", (event) => {
    const isEchoOfPress = wasPressed && event.detail > 0;
    wasPressed = false;
    if (isEchoOfPress) return;
    const target = /** @type {Element} */ (event.target);
    const { x, y, width, height } = target.getBoundingClientRect();
    gestures.tap(point({ clientX: x + width / 2, clientY: y + height / 2 }), target);
  });

  return {
    cancel: () => end(null),
    /** For when the surface has moved under a pointer that has not. */
    repeat: drag,
  };
}
