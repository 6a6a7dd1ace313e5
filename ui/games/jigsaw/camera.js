// The camera says which part of the table is in view.

import { clamp } from "../../app/dom.js";
import { isMotionReduced } from "../../app/settings.js";
import { boundsOf, CELL, frameOf, tableOf } from "./state.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Area, State } from "./state.js"
 * @typedef {{ x: number, y: number, width: number, height: number }} Lens
 *   It has the pixel at which the frame's corner is drawn, and a cell's size in pixels.
 * @typedef {{ x: number, y: number, cell: number }} Shot It has the place in the middle, and a cell's width in pixels.
 * @typedef {ReturnType<typeof createCamera>} Camera
 */

/** A cell under `tiny` is too small to work with, and `easy` suits a finger. No zoom need go past `largest`. */
const CELL_PX = { tiny: 21, easy: 56, largest: 240 };
/** What is fitted into the view keeps this much of a cell, and this many pixels, clear on each side. */
const MARGIN = { cells: 0.3, pixels: 6 };
const TRAVEL_MS = 260;

/**
 * @param {State} state
 * @param {HTMLElement} view This element shows the table.
 * @param {{ cellShape: number, desk: import("./desk.js").Desk, isFixed: boolean }} options
 *   A fixed camera always shows the frame and every piece.
 */
export function createCamera(state, view, { cellShape, desk, isFixed }) {
  /** @type {Shot} */
  let shot = { x: 0, y: 0, cell: 1 };
  let size = { width: 0, height: 0 };
  /** @type {Area | null} The view keeps to this area when it is resized, until the player moves it. */
  let kept = null;
  let trip = 0;
  /** @type {(() => void)[]} */
  const watchers = [];

  /** @type {(area: Area) => Shot} */
  function fitting({ left, top, right, bottom }) {
    const room = (/** @type {number} */ pixels, /** @type {number} */ length) =>
      Math.max(1, pixels - 2 * MARGIN.pixels) / (length / CELL + 2 * MARGIN.cells);
    const cell = Math.min(room(size.width, right - left), room(size.height, bottom - top) * cellShape);
    return { x: (left + right) / 2, y: (top + bottom) / 2, cell };
  }

  /** @param {number} cell */
  const allowed = (cell) =>
    clamp(cell, fitting(tableOf(state)).cell, Math.max(CELL_PX.largest, fitting(frameOf(state)).cell));

  /** @param {Shot} next */
  function show({ x, y, cell }) {
    const { left, top, right, bottom } = tableOf(state);
    shot = { x: clamp(x, left, right), y: clamp(y, top, bottom), cell: allowed(cell) };
    for (const watcher of watchers) watcher();
  }

  /** @param {Shot} next */
  function keep({ x, y, cell }) {
    kept = null;
    trip++;
    desk.note({ camera: { x: x / CELL, y: y / CELL, span: Math.min(size.width, size.height) / allowed(cell) } });
  }

  /** @param {Shot} to */
  async function travel(to) {
    keep(to);
    const [from, own, started] = [shot, trip, performance.now()];
    for (let part = 0; part < 1 && own === trip; ) {
      if (!isMotionReduced() && !document.hidden) await new Promise(requestAnimationFrame);
      part = isMotionReduced() || document.hidden ? 1 : Math.min(1, (performance.now() - started) / TRAVEL_MS);
      const eased = 1 - (1 - part) ** 3;
      const cell = from.cell * (to.cell / from.cell) ** eased;
      if (own === trip) show({ x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased, cell });
    }
  }

  /** A large jigsaw on a small screen starts at its top left corner, where the pieces are large enough to see. */
  function opening() {
    const [whole, saved] = [fitting(kept ?? frameOf(state)), desk.now.camera];
    if (kept) return whole;
    if (isFixed) return fitting(everything());
    if (saved) return { x: saved.x * CELL, y: saved.y * CELL, cell: Math.min(size.width, size.height) / saved.span };
    if (whole.cell >= CELL_PX.tiny) return whole;
    const cell = 2 * CELL_PX.tiny;
    return { x: CELL * (size.width / 2 / cell - 1.5), y: CELL * ((size.height * cellShape) / 2 / cell - 1.5), cell };
  }

  /** @type {(density?: number) => Lens} */
  function lens(density = 1) {
    const [width, height] = [shot.cell * density, (shot.cell * density) / cellShape];
    const x = Math.round((size.width * density) / 2 - (shot.x * width) / CELL);
    return { x, y: Math.round((size.height * density) / 2 - (shot.y * height) / CELL), width, height };
  }

  /** @type {(at: Point) => Point} */
  function placeAt(at) {
    const box = view.getBoundingClientRect();
    const [across, down] = [at.x - box.x - size.width / 2, at.y - box.y - size.height / 2];
    return { x: shot.x + (CELL * across) / shot.cell, y: shot.y + (CELL * down * cellShape) / shot.cell };
  }

  /** @param {Point[]} places Gives the area that holds the frame and the cells at these places. */
  function withFrame(places) {
    const { right, bottom } = frameOf(state);
    const all = boundsOf([{ x: 0, y: 0 }, { x: right - CELL, y: bottom - CELL }, ...places]);
    if (!isFixed) return all;
    // A fixed camera keeps the frame in the middle.
    const [across, down] = [Math.max(-all.left, all.right - right), Math.max(-all.top, all.bottom - bottom)];
    return { left: -across, top: -down, right: right + across, bottom: bottom + down };
  }

  const placesInUse = () => [...state.stack.flat(), ...(isFixed && state.hint?.gap ? [state.hint.gap] : [])];
  const everything = () => withFrame(placesInUse());

  /** Gives the area in which a piece can be put down. Under a fixed camera, a drop never widens the view. */
  function reach() {
    if (!isFixed) return tableOf(state);
    const frame = frameOf(state);
    const { cell } = fitting(frame);
    const spare = (/** @type {number} */ pixels, /** @type {number} */ cell, /** @type {number} */ length) =>
      clamp((CELL * ((pixels - 2 * MARGIN.pixels) / cell - 2 * MARGIN.cells) - length) / 2, 0, length);
    const corner = { x: -spare(size.width, cell, frame.right), y: -spare(size.height, cell / cellShape, frame.bottom) };
    return withFrame([corner, ...placesInUse()]);
  }

  /** A fixed camera follows the pieces as they spread out or gather. */
  async function followPieces() {
    const whole = isFixed && fitting(everything());
    if (whole && Math.abs(whole.cell / shot.cell - 1) > 0.02) await travel(whole);
  }

  return {
    lens,
    /** Returns the place on the table that lies under a point of the window. */
    placeAt,
    reach,
    size: () => size,
    middle: () => shot,
    watch: (/** @type {() => void} */ watcher) => void watchers.push(watcher),
    measure() {
      size = { width: view.clientWidth, height: view.clientHeight };
      trip++;
      if (size.width > 0 && size.height > 0) show(opening());
    },
    /** @type {NonNullable<import("../../widgets/gestures.js").Gestures["zoom"]>} */
    zoom(closer, from, to) {
      if (isFixed) return;
      const [place, cell] = [placeAt(from), closer === 1 ? shot.cell : allowed(shot.cell * closer)];
      const under = placeAt(to);
      const follow = (/** @type {"x" | "y"} */ axis) => place[axis] - ((under[axis] - shot[axis]) * shot.cell) / cell;
      const before = JSON.stringify(shot);
      show({ x: follow("x"), y: follow("y"), cell });
      if (JSON.stringify(shot) !== before) keep(shot);
    },
    showsAll: () => shot.cell <= 1.02 * fitting(everything()).cell && isWithin(everything(), lens(), size),
    /**
     * Says whether any of the frame or the pieces lies out of view in this direction.
     * @param {Point} way
     */
    hidesAny({ x, y }) {
      if (x === 0 && y === 0) return false;
      const [{ left, top, right, bottom }, clear] = [
        project(everything(), lens()),
        (MARGIN.cells * shot.cell) / Math.max(1, cellShape),
      ];
      const isHidden = (/** @type {number} */ way, /** @type {number} */ before, /** @type {number} */ after) =>
        way !== 0 && (way < 0 ? before : after) < clear;
      return isHidden(x, left, size.width - right) || isHidden(y, top, size.height - bottom);
    },
    showAll: () => travel(fitting(everything())),
    followPieces,
    closeIn: () => travel({ ...shot, cell: Math.max(CELL_PX.easy, 1.6 * shot.cell) }),
    /** @param {Area} area */
    async keepTo(area) {
      const arrived = travel(fitting(area));
      kept = area;
      await arrived;
    },
    /**
     * Brings an area into view, with as little change as will do.
     * @param {Area} area
     */
    async reveal(area) {
      if (isFixed) return followPieces();
      if (isWithin(area, lens(), size)) return;
      const whole = fitting(area);
      await travel({ ...whole, cell: Math.min(whole.cell, shot.cell) });
    },
  };
}

/**
 * Returns the pixels that an area of the table is drawn on.
 * @type {(area: Area, lens: Lens) => Area}
 */
export function project({ left, top, right, bottom }, { x, y, width, height }) {
  const [across, down] = [width / CELL, height / CELL];
  return { left: x + left * across, top: y + top * down, right: x + right * across, bottom: y + bottom * down };
}

/** @type {(area: Area, lens: Lens, size: { width: number, height: number }) => boolean} */
function isWithin(area, lens, { width, height }) {
  const { left, top, right, bottom } = project(area, lens);
  return left >= 0 && top >= 0 && right <= width && bottom <= height;
}
