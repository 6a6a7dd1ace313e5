// Turns taps and drags on the table into choosing, carrying, selecting and panning.

import { el } from "../../app/dom.js";
import { watchGestures } from "../../widgets/gestures.js";
import { canTurn, select, tapGap, tapPiece, tapTable } from "./choosing.js";
import { gapAt } from "./gaps.js";
import { lift } from "./hand.js";
import { turn } from "./moves.js";
import { CELL } from "./state.js";

/**
 * @import { Drag, Press } from "../../widgets/gestures.js"
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Context } from "./context.js"
 * @import { Piece } from "./state.js"
 */

/** A finger that misses every piece still takes one that lies this near. */
const FINGER_REACH_PX = 10;
const NEARBY = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/**
 * Finds the top piece whose own shape covers a place.
 * @type {(context: Context, place: Point) => Piece | undefined}
 */
function pieceAt({ state, scene: { sprites } }, place) {
  const { cellShape } = sprites.set;
  /** @param {Piece} piece */
  function covers({ index, x, y, turns }) {
    let [across, down] = [((place.x - x) / CELL - 0.5) * cellShape, (place.y - y) / CELL - 0.5];
    if (Math.max(Math.abs(across), Math.abs(down)) > Math.max(1, cellShape) || state.lifted.has(index)) return false;
    for (let turned = 0; turned < turns; turned++) [across, down] = [down, -across];
    return sprites.covers(index, across / cellShape + 0.5, down + 0.5);
  }
  return state.stack.flat().findLast(covers);
}

/** @type {(context: Context, press: Press) => Piece | undefined} */
function loosePieceAt(context, { at, isTouch }) {
  const under = (/** @type {number[]} */ [x, y]) =>
    pieceAt(context, context.camera.placeAt({ x: at.x + x * FINGER_REACH_PX, y: at.y + y * FINGER_REACH_PX }));
  return (isTouch ? NEARBY : NEARBY.slice(0, 1)).map(under).find((piece) => piece && !piece.fixed);
}

/** @param {Press} press */
export const addsToSelection = ({ event }) => event.shiftKey || event.ctrlKey || event.metaKey;

/** @type {(context: Context, press: Press) => unknown} */
function tap(context, press) {
  const { state, camera } = context;
  const place = camera.placeAt(press.at);
  const [exact, gap] = [pieceAt(context, place), gapAt(state, place)];
  const piece = exact || gap ? exact : loosePieceAt(context, press);
  if (press.event.button !== 0)
    return piece && !piece.fixed && canTurn(state, piece.index) && turn(context, piece.index);
  if (state.groups.size === 1) return;
  if (piece && !piece.fixed) return tapPiece(context, piece.index, addsToSelection(press));
  return gap ? tapGap(context, gap) : tapTable(context, place, press.isTouch);
}

/** @type {(context: Context, press: Press) => Drag} */
function pan({ camera }, press) {
  let last = press.at;
  return {
    move(to) {
      camera.zoom(1, last, to);
      last = to;
    },
    end() {},
  };
}

/**
 * Selects the loose pieces within a rectangle that the player draws.
 * @type {(context: Context, press: Press) => Drag}
 */
function lasso(context, { at: from }) {
  const { state, camera, view, over } = context;
  const [outline, box] = [over.appendChild(el("div", { class: "lasso" })), view.getBoundingClientRect()];
  return {
    move({ x, y }) {
      const [left, top] = [Math.min(x, from.x) - box.x, Math.min(y, from.y) - box.y];
      const [width, height] = [Math.abs(x - from.x), Math.abs(y - from.y)];
      Object.assign(outline.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    },
    end(to) {
      outline.remove();
      if (!to) return;
      const [one, other] = [from, to].map(camera.placeAt);
      const isBetween = (/** @type {Piece} */ piece, /** @type {"x" | "y"} */ axis) =>
        (piece[axis] + CELL / 2 - one[axis]) * (piece[axis] + CELL / 2 - other[axis]) <= 0;
      const caught = state.stack
        .flat()
        .filter((piece) => !piece.fixed && isBetween(piece, "x") && isBetween(piece, "y"));
      const added = caught.map(({ index }) => index).filter((index) => !state.selected.has(index));
      if (added.length > 0) select(context, added, true);
    },
  };
}

/**
 * Returns a function that cancels the drag.
 * @type {(context: Context, canvas: HTMLElement) => () => boolean}
 */
export function bindTable(context, canvas) {
  const { state, camera } = context;
  return watchGestures(canvas, {
    tap: (press) => tap(context, press),
    drag(press) {
      if (press.event.button !== 0 || state.groups.size === 1) return pan(context, press);
      const [piece, isSelecting] = [loosePieceAt(context, press), state.isSelecting || addsToSelection(press)];
      if (piece && (!isSelecting || state.selected.has(piece.index))) return lift(context, piece.index, press);
      return isSelecting ? lasso(context, press) : pan(context, press);
    },
    zoom: camera.zoom,
  });
}
