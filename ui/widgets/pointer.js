// This module turns input from a mouse, finger, keyboard or screen reader into taps and drags.

/** A finger can slip 10 pixels along both axes and still make a tap. */
const DRAG_THRESHOLD_PX = 15;

/**
 * `x` and `y` run from 0 to 1 across the surface.
 * @typedef {{ x: number, y: number }} Point
 *
 * @typedef {object} Gestures
 * @property {(at: Point, event: PointerEvent) => void} [press]
 *   It is called before the press is known to be a tap or a drag.
 * @property {(at: Point, target: Element) => void} tap
 * @property {(from: Point, at: Point, target: Element) => void} drag It is called each time the pointer moves.
 * @property {boolean} [followsEveryTurn] If true, `drag` also gets the positions between two frames.
 * @property {(from: Point, at: Point | null) => void} drop `at` is null if the system cancelled the drag.
 */

/**
 * @param {Element} surface
 * @param {{ clientX: number, clientY: number }} event
 */
function pointOn(surface, { clientX, clientY }) {
  const box = surface.getBoundingClientRect();
  return { x: (clientX - box.x) / box.width, y: (clientY - box.y) / box.height };
}

/**
 * A browser merges a frame's pointer events into one. The separate events are needed to follow a quick turn.
 * @param {PointerEvent} event
 */
function partsOf(event) {
  const parts = event.getCoalescedEvents?.() ?? [];
  return parts.length > 0 ? parts : [event];
}

/**
 * Reports each point that a pointer passes in the window, whether or not it is over the surface.
 * @param {HTMLElement} surface
 * @param {AbortSignal} signal
 * @param {(event: PointerEvent) => boolean} isWanted
 * @param {(at: Point) => void} onPoint
 */
export function trackHover(surface, signal, isWanted, onPoint) {
  const follow = (/** @type {PointerEvent} */ event) => {
    if (isWanted(event)) for (const part of partsOf(event)) onPoint(pointOn(surface, part));
  };
  addEventListener("pointermove", follow, { signal });
}

/**
 * Follows one pointer at a time; a second finger is ignored.
 * @param {HTMLElement} surface
 * @param {Gestures} gestures
 */
export function trackPointer(surface, gestures) {
  /** @type {{ start: PointerEvent, last: PointerEvent, from: Point, target: Element, isDrag: boolean } | null} */
  let press = null;
  let wasPressed = false;

  const point = (/** @type {{ clientX: number, clientY: number }} */ event) => pointOn(surface, event);

  surface.addEventListener("pointerdown", (start) => {
    if (press || start.button !== 0) return;
    press = { start, last: start, from: point(start), target: /** @type {Element} */ (start.target), isDrag: false };
    wasPressed = true;
    gestures.press?.(press.from, start);
    if (start.isTrusted) surface.setPointerCapture(start.pointerId);
  });

  function drag() {
    if (press?.isDrag) gestures.drag(press.from, point(press.last), press.target);
  }

  surface.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    const { start } = press;
    for (const part of gestures.followsEveryTurn ? partsOf(event) : [event]) {
      press.last = part;
      press.isDrag ||= Math.hypot(part.clientX - start.clientX, part.clientY - start.clientY) > DRAG_THRESHOLD_PX;
      drag();
    }
  });

  /** @param {Point | null} at It is null if the press was cancelled. */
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
    const followsPress = wasPressed && event.detail > 0;
    wasPressed = false;
    if (followsPress) return;
    const target = /** @type {Element} */ (event.target);
    const { x, y, width, height } = target.getBoundingClientRect();
    gestures.tap(point({ clientX: x + width / 2, clientY: y + height / 2 }), target);
  });

  return {
    cancel: () => end(null),
    /** Reports the drag again. Call it when the surface has moved under a pointer that is still. */
    repeat: drag,
  };
}
