// Turns taps, drags and keys into taking, aiming and dropping a piece.

import { clamp } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { isHandheld } from "../../app/settings.js";
import { cellAt, locate, roveFocus, translation } from "../../widgets/grid.js";
import { trackPointer } from "../../widgets/pointer.js";
import { glide } from "./animation.js";
import { aim, foresee, letGo, putDown, takeByDrag, takeByTap } from "./hand.js";
import { pieceAt } from "./layout.js";
import { boundsOf } from "./outlines.js";
import { describeGoal, describePick } from "./speech.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Context } from "./hand.js"
 * @import { Held, State } from "./state.js"
 */

/**
 * Works out how many cells a piece has moved with the pointer. A joined piece stops at the rim.
 * @type {(state: State, held: Held, from: Point, at: Point) => Point}
 */
function dragOffset({ grid: { columns, rows }, isJoined }, { cell, members }, from, at) {
  const start = locate(cell, columns);
  if (!isJoined) return { x: at.x * columns - 0.5 - start.x, y: at.y * rows - 0.5 - start.y };
  const { x, y, width, height } = boundsOf(members, columns);
  return {
    x: clamp((at.x - from.x) * columns, -x, columns - x - width),
    y: clamp((at.y - from.y) * rows, -y, rows - y - height),
  };
}

/** @type {(context: Context, at: Point) => void} */
function tap(context, at) {
  const { state, elements, screen } = context;
  const cell = cellAt(at, state.grid);
  if (cell === null) return;
  if (!state.held) {
    takeByTap(context, cell);
    screen.say(describePick(state, cell));
    // When the player taps one cell of a hint, a zoomed board scrolls to the other.
    const { advised } = state;
    if (advised.includes(cell)) elements.zoom.reveal(cell === advised[0] ? [advised[1], cell] : advised);
  } else if (state.held.cell === cell) {
    letGo(context);
    screen.say(describeGoal(state));
  } else {
    state.held.target = cell;
    putDown(context, state.held);
  }
}

/** @type {(context: Context, from: Point, at: Point, onPan: () => void) => void} */
function drag(context, from, at, onPan) {
  const { state, elements } = context;
  const held = state.held?.isDragged ? state.held : takeByDrag(context, cellAt(from, state.grid) ?? 0);
  const inView = elements.zoom.confine(at);
  held.by = dragOffset(state, held, from, inView ?? at);
  if (elements.sprite) elements.sprite.style.transform = translation(held.by);
  aim(context, inView && held.cell + Math.round(held.by.y) * state.grid.columns + Math.round(held.by.x));
  elements.zoom.panNear(at, onPan);
}

/** @type {(context: Context, from: Point, at: Point | null, onPan: () => void) => void} */
function drop(context, from, at, onPan) {
  const { state, elements, screen } = context;
  const { held, grid, isJoined } = state;
  if (!held?.isDragged) return;
  if (at) drag(context, from, at, onPan);
  if (at && held.target !== null) return void putDown(context, held);
  letGo(context);
  glide(elements.surface, held.members, held.by);
  if (!isJoined || !at || !elements.zoom.confine(at)) return;
  // The pointer went more than a cell and the piece did not, so the rim stopped it.
  const distance = Math.hypot((at.x - from.x) * grid.columns, (at.y - from.y) * grid.rows);
  if (distance > 1) screen.say(t("error.against_rule.joined"));
}

/**
 * Between two taps, the mouse or the arrow keys aim the held piece, as a drag does.
 * @param {Context} context
 */
function bindAiming(context) {
  const { state, elements } = context;
  for (const [cell, element] of elements.cells.entries()) {
    const aimHere = () => state.isJoined && !state.held?.isDragged && aim(context, cell);
    element.addEventListener("focus", aimHere);
    element.addEventListener("pointerenter", ({ pointerType }) => pointerType === "mouse" && aimHere());
  }
  elements.field.addEventListener("pointerleave", () => state.held?.isDragged || aim(context, null));
}

/** @param {Context} context */
export function bindInput(context) {
  const { state, elements, screen } = context;
  const { root, field, cells, zoom } = elements;
  const moveFocus = roveFocus(cells, () => state.grid.columns);
  zoom.button.addEventListener("click", () => {
    if (state.advised.length > 0) zoom.reveal(state.advised);
    else if (root.hasAttribute("data-zoomed")) screen.say(t(isHandheld ? "help.pinch" : "help.zoom"));
  });
  const pointer = trackPointer(field, {
    tap: (at) => tap(context, at),
    drag: (from, at) => drag(context, from, at, pointer.repeat),
    drop: (from, at) => drop(context, from, at, pointer.repeat),
  });
  zoom.onPinch = pointer.cancel;
  bindAiming(context);

  return {
    key: (/** @type {string} */ key) => moveFocus(key) || zoom.key(key),
    release() {
      const wasHeld = state.held !== null;
      pointer.cancel();
      letGo(context);
      return wasHeld;
    },
    /**
     * If a move changes the held piece, it is let go. A drag then goes on with whatever lies where the drag began.
     * @param {import("./layout.js").Layout} before
     */
    followChange(before) {
      const { held, layout } = state;
      if (!held) return;
      const isSameTile = layout.homes[held.cell] === before.homes[held.cell];
      if (isSameTile && `${pieceAt(layout, held.cell)}` === `${held.members}`) return void foresee(context);
      letGo(context);
      pointer.repeat();
    },
  };
}
