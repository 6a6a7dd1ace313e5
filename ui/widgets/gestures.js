// Turns pointers and the wheel into taps, drags and pinches, for a surface that is moved and zoomed freely.

import { clamp } from "../app/dom.js";

/**
 * @typedef {import("./pointer.js").Point} Point Here it is in the window's pixels.
 * @typedef {{ at: Point, target: Element, event: MouseEvent, isTouch: boolean }} Press
 * @typedef {{ move(at: Point): void, end(at: Point | null): void }} Drag `at` is null if the drag was cancelled.
 *
 * @typedef {object} Gestures
 * @property {(press: Press) => void} tap
 * @property {(press: Press) => Drag | null} drag It is called once the pointer has left the place of the press.
 * @property {(closer: number, from: Point, to: Point) => void} [zoom] What lay under `from` is to lie under `to`.
 */

/** Pieces are nudged by a few pixels, so a drag starts sooner than on a board of cells. */
const DRAG_FROM_PX = { touch: 9, mouse: 4 };

/** @type {(event: MouseEvent) => Point} */
export const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });
/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
/** @type {(one: Point, other: Point) => Point} */
const between = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/** @type {(element: Element) => Point} */
export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @type {(surface: HTMLElement, zoom: NonNullable<Gestures["zoom"]>) => void} */
function watchWheel(surface, zoom) {
  /** @param {WheelEvent} event */
  function turn(event) {
    event.preventDefault();
    const [at, { deltaX, deltaY }] = [pointOf(event), event];
    if (event.shiftKey || Math.abs(deltaX) > Math.abs(deltaY))
      return zoom(1, at, { x: at.x - deltaX, y: at.y - deltaY });
    // A pinch on a trackpad arrives as small wheel events with Ctrl held.
    zoom(Math.exp(-clamp(deltaY * (event.ctrlKey ? 4 : 1), -120, 120) / 450), at, at);
  }
  surface.addEventListener("wheel", turn, { passive: false });
}

/**
 * Returns a function that cancels the drag, and says whether there was one.
 * @param {HTMLElement} surface
 * @param {Gestures} gestures
 */
export function watchGestures(surface, gestures) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Press | null} This is a press that has not yet become a drag. */
  let press = null;
  /** @type {Drag | null} */
  let drag = null;
  let wasPressed = false;

  /** @param {Point | null} at */
  function end(at) {
    const [tapped, dragged] = [press, drag];
    [press, drag] = [null, null];
    if (tapped && at) gestures.tap(tapped);
    dragged?.end(at);
    return dragged !== null;
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    // A surface that cannot be pinched ignores a second finger.
    if (pointers.size > (gestures.zoom ? 1 : 0)) return;
    end(null);
    pointers.set(event.pointerId, pointOf(event));
    const target = /** @type {Element} */ (event.target);
    if (pointers.size === 1) press = { at: pointOf(event), target, event, isTouch: event.pointerType === "touch" };
    wasPressed = true;
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
  });

  surface.addEventListener("pointermove", (event) => {
    const [last, now] = [pointers.get(event.pointerId), pointOf(event)];
    if (!last) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    pointers.set(event.pointerId, now);
    if (other) {
      gestures.zoom?.(
        (distance(now, other) || 1) / (distance(last, other) || 1),
        between(last, other),
        between(now, other),
      );
    } else if (press && distance(press.at, now) > DRAG_FROM_PX[press.isTouch ? "touch" : "mouse"]) {
      [drag, press] = [gestures.drag(press), null];
    }
    drag?.move(now);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    surface.addEventListener(type, (event) => {
      const isOwn = type !== "lostpointercapture" || event.target === surface;
      if (isOwn && pointers.delete(event.pointerId)) end(type === "pointerup" ? pointOf(event) : null);
    });
  }
  // Chromium takes a quick drag for a fling, even where nothing scrolls, and then swallows the next tap.
  surface.addEventListener("touchmove", (event) => event.cancelable && !press && event.preventDefault(), {
    passive: false,
  });
  // A key or a screen reader clicks with no press before it.
  surface.addEventListener("click", (event) => {
    const [followsPress, target] = [wasPressed && event.detail > 0, /** @type {Element} */ (event.target)];
    wasPressed = false;
    if (!followsPress) gestures.tap({ at: middleOf(target), target, event, isTouch: false });
  });
  if (gestures.zoom) watchWheel(surface, gestures.zoom);
  return () => end(null);
}
