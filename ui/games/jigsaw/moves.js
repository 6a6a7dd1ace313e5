// Sends the player's moves to Rust. Taps, drags and keys all end here.

import { callAside } from "../../app/core.js";
import { clamp } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { shake } from "../../app/motion.js";
import { cue } from "../../app/sound.js";
import { clearMarks, mark } from "./context.js";
import { offsetOf } from "./gaps.js";
import { boundsOf, CELL, groupOf } from "./state.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Context } from "./context.js"
 * @import { Gap, Piece } from "./state.js"
 */

/** However small the pieces are drawn, a drop that misses by this many pixels is taken as meant. */
const AIM_PX = { touch: 17, mouse: 9 };
/** No drop is moved by more than this, which is well short of the next cell. */
const MOST_NUDGE = 42;
/** Rust is asked about this many ways of lining a drop up, the nearest first. */
const MOST_NUDGES = 4;

/** @type {(index: number, place: Point) => string} */
const putAt = (index, { x, y }) => `${index + 1}@${Math.round(x)},${Math.round(y)}`;

/** @type {(context: Context, notation: string) => Promise<boolean>} */
async function play({ state, screen }, notation) {
  state.ownMoves++;
  return screen.play(notation).finally(() => state.ownMoves--);
}

/** @type {(context: Context, notation: string) => Promise<boolean>} */
async function wouldClick({ state, screen }, notation) {
  const board = /** @type {Rust.JigsawChanges | null} */ (await screen.foresee(notation));
  return board !== null && board.placed > (state.standing?.placed ?? 0);
}

/**
 * Returns the shift that is nearest to `by` and keeps these pieces on the table.
 * @type {(context: Context, pieces: Point[], by: Point) => Point}
 */
function keptOnTable({ camera }, pieces, by) {
  const [table, own] = [camera.reach(), boundsOf(pieces)];
  return {
    x: Math.round(clamp(by.x, table.left - own.left, table.right - own.right)),
    y: Math.round(clamp(by.y, table.top - own.top, table.bottom - own.bottom)),
  };
}

/**
 * Lines a near miss up with the frame's cells, or with those of a group beside it, if Rust says that it then clicks.
 * @type {(context: Context, group: Piece[], by: Point, isTouch: boolean) => Promise<Point>}
 */
async function nudged(context, group, by, isTouch) {
  const [{ state, camera }, [first]] = [context, group];
  const reach = Math.min(MOST_NUDGE, (CELL * AIM_PX[isTouch ? "touch" : "mouse"]) / camera.lens().width);
  const own = boundsOf(group);
  const isBeside = (/** @type {Piece} */ { x, y }) =>
    x - by.x > own.left - 1.5 * CELL &&
    x - by.x < own.right + CELL / 2 &&
    y - by.y > own.top - 1.5 * CELL &&
    y - by.y < own.bottom + CELL / 2;
  const others = state.stack.filter((other) => other[0].group !== first.group && other.some(isBeside));
  const miss = (/** @type {number} */ length) => CELL * Math.round(length / CELL) - length;
  const nudges = [{ x: 0, y: 0 }, ...others.map(([piece]) => piece)]
    .map(({ x, y }) => ({ x: miss(first.x + by.x - x), y: miss(first.y + by.y - y) }))
    .filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= reach)
    .sort((one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y));
  for (const { x, y } of nudges.slice(0, MOST_NUDGES)) {
    if (await wouldClick(context, putAt(first.index, { x: first.x + by.x + x, y: first.y + by.y + y })))
      return { x: by.x + x, y: by.y + y };
  }
  return by;
}

/**
 * Moves whole groups by the same amount. A piece in a tray counts as lying at the frame's corner.
 * @type {(context: Context, groups: Piece[][], by: Point, isTouch: boolean) => Promise<boolean>}
 */
export async function shift(context, groups, by, isTouch) {
  const onTable = keptOnTable(context, groups.flat(), by);
  const { x, y } = groups.length === 1 ? await nudged(context, groups[0], onTable, isTouch) : onTable;
  return play(context, groups.map(([first]) => putAt(first.index, { x: first.x + x, y: first.y + y })).join(";"));
}

/**
 * Lays single pieces out side by side, near a place or else around the frame.
 * @type {(context: Context, indices: number[], near?: Point) => Promise<boolean>}
 */
export async function layOut(context, indices, near) {
  const { x, y } = keptOnTable(context, [{ x: 0, y: 0 }], near ?? { x: 0, y: 0 });
  const { width, height } = context.camera.size();
  /** @type {Rust.LayOutArea} */
  const area = near ? { kind: "near", x, y } : { kind: "aroundFrame", viewShape: width / height };
  try {
    const notation = await callAside("lay_out", {
      ...context.saveKey,
      pieces: indices.map((index) => index + 1),
      area,
    });
    return notation !== null && (await play(context, notation));
  } catch (error) {
    context.screen.refuse(error);
    return false;
  }
}

/**
 * Joined pieces stay on the table. If there are no others, Rust's refusal says why.
 * @type {(context: Context, indices: number[], tray: number) => Promise<boolean>}
 */
export async function putInTray(context, indices, tray) {
  const { state } = context;
  const singles = indices.filter((index) => groupOf(state, index).length === 1);
  const moving =
    singles.length > 0 ? singles.filter((index) => state.pieces[index].tray !== tray) : indices.slice(0, 1);
  // The piece that is put in last comes first in the tray.
  return (
    moving.length > 0 &&
    play(
      context,
      moving
        .map((index) => `${index + 1}t${tray}`)
        .reverse()
        .join(";"),
    )
  );
}

/** @type {(context: Context, index: number) => Promise<boolean>} */
export const turn = (context, index) => play(context, `${index + 1}r`);

/**
 * Puts a piece, or its group, in a gap if it fits there. Otherwise it stays where it is, so that gaps stay clear.
 * @type {(context: Context, index: number, gap: Gap) => Promise<boolean>}
 */
export async function tryInGap(context, index, gap) {
  const { state, screen, tray } = context;
  const offered = state.pieces[index].group === state.pieces[gap.piece].group ? gap.piece : index;
  // If the right piece cannot go there, Rust's refusal says why.
  const isRight = offered === gap.piece && state.pieces[offered].turns === 0;
  if (isRight || (await wouldClick(context, putAt(offered, gap)))) return play(context, putAt(offered, gap));
  cue("refuse");
  shake(tray.element.querySelector(`[data-piece="${index + 1}"] canvas`));
  screen.say(t(state.size.rotation ? "jigsaw.misfitTurned" : "jigsaw.misfit"));
  return false;
}

/** @type {(context: Context, gap: Gap) => Promise<void>} */
export async function askAbout(context, gap) {
  const { state, screen, saveKey } = context;
  if (state.pieces[gap.piece].fixed) {
    clearMarks(context);
    return screen.say(t("jigsaw.besideFixed"));
  }
  const [{ x, y }, { standing }] = [offsetOf(state, gap), state];
  const numbers = await callAside("candidates", { ...saveKey, piece: gap.piece + 1, offset: [x, y] }).catch(
    screen.refuse,
  );
  if (!numbers || state.standing !== standing || screen.signal.aborted) return;
  clearMarks(context);
  mark(context, { question: { gap, pieces: numbers.map((number) => number - 1) } });
  screen.say(t("jigsaw.asked"));
}
