// Turns taps, drags, mouse movement and keys into slides.

import { clamp } from "../../app/dom.js";
import { shake } from "../../app/motion.js";
import { settings } from "../../app/settings.js";
import { isSheetOpen } from "../../app/sheet-stack.js";
import { cellAt, locate } from "../../widgets/grid.js";
import { trackHover, trackPointer } from "../../widgets/pointer.js";
import { arrange } from "./drawing.js";
import { moveOfKey } from "./keys.js";
import { describeRows } from "./speech.js";
import { gapCell } from "./state.js";
import { followTrail } from "./trail.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { BoardScreen } from "../game.js"
 * @import { State } from "./state.js"
 * @typedef {{ state: State, elements: import("./drawing.js").Elements, screen: BoardScreen }} Context
 * @typedef {ReturnType<typeof followTrail>} Trail
 */

/** A drag of this many cells towards the gap slides a tile. A shorter one, in any direction, counts as a tap. */
const SWIPE = 0.2;

/**
 * The gap keeps following a finger that strays over the rim.
 * @param {Point} at
 */
const onBoard = ({ x, y }) => ({ x: clamp(x, 0, 0.999), y: clamp(y, 0, 0.999) });

/** @param {PointerEvent} event */
const playsByHover = ({ pointerType }) => settings.hover && pointerType === "mouse";

/** @type {(screen: BoardScreen, cells: number[]) => void} */
function moveGapThrough(screen, cells) {
  for (const cell of cells) screen.playInPassing(`@${cell + 1}`);
}

/**
 * Finds the tiles that a drag pushes towards the gap, and how far. Rust decides whether that is a legal move.
 * @param {State} state
 * @param {Point} from
 * @param {Point} at
 */
function push(state, from, at) {
  const { columns, rows, movable, tiles } = state.board;
  const cell = cellAt(from, state.board) ?? 0;
  const [start, end] = [locate(cell, columns), locate(gapCell(state), columns)];
  const way = { x: Math.sign(end.x - start.x), y: Math.sign(end.y - start.y) };
  const moved = { x: (at.x - from.x) * columns, y: (at.y - from.y) * rows };
  const isInLine = movable.includes(tiles[cell]);
  const length = isInLine ? Math.abs(end.x - start.x + end.y - start.y) : 0;
  const distance = clamp(moved.x * way.x + moved.y * way.y, 0, 1);
  return {
    cells: Array.from({ length }, (_, step) => cell + step * (way.x + way.y * columns)),
    offset: { x: way.x * distance, y: way.y * distance },
    isMeant: !isInLine || distance >= SWIPE || Math.hypot(moved.x, moved.y) < SWIPE,
  };
}

/** @type {(context: Context, at: Point) => Promise<void>} */
async function slide({ state, elements, screen }, at) {
  const cell = cellAt(at, state.board);
  if (cell !== null && !(await screen.play(`@${cell + 1}`))) shake(elements.pieces[state.board.tiles[cell] - 1]);
}

/** @param {Context} context */
export function bindPointer(context) {
  const { state, elements, screen } = context;
  /** @type {Trail | null} When a press begins on the gap, the gap follows the pointer. */
  let sweep = null;
  let isDragging = false;
  trackPointer(elements.field, {
    press(at, event) {
      const isOnGap = cellAt(at, state.board) === gapCell(state);
      sweep = isOnGap && !playsByHover(event) ? followTrail(state.board, at) : null;
      isDragging = !isOnGap && !playsByHover(event);
    },
    tap: (at) => slide(context, at),
    followsEveryTurn: true,
    drag(from, at) {
      if (sweep) moveGapThrough(screen, sweep(onBoard(at)));
      const { cells, offset } = push(state, from, at);
      if (isDragging) arrange(state, elements, cells, offset);
    },
    async drop(from, at) {
      if (at && sweep) moveGapThrough(screen, sweep(onBoard(at)));
      if (at && isDragging && push(state, from, at).isMeant) await slide(context, from);
      arrange(state, elements);
    },
  });
}

/** @param {Context} context */
export function bindHover({ state, elements: { field }, screen }) {
  /** @type {Trail | null} */
  let trail = null;
  const isWanted = (/** @type {PointerEvent} */ event) => {
    const isOn = playsByHover(event) && !field.closest("[inert]") && !isSheetOpen();
    if (!isOn) trail = null;
    return isOn;
  };
  // The first point slides nothing, because the mouse may already be over the board when a deal appears.
  trackHover(field, screen.signal, isWanted, (at) => {
    trail ??= followTrail(state.board, at);
    moveGapThrough(screen, trail(at));
  });
}

/** @type {(context: Context, key: string, code: string) => boolean} */
export function pressKey({ state, elements, screen }, key, code) {
  if (key === "Enter" && document.activeElement === elements.field) {
    screen.announce(describeRows(state));
    return true;
  }
  const move = moveOfKey(key, code);
  if (move) screen.play(move).then((isPlayed) => isPlayed || shake(elements.root));
  return move !== undefined;
}
