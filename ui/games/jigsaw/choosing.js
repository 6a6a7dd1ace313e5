// What a tap on a piece, a gap or the bare table does. The keyboard and screen readers make the same taps.

import { t } from "../../app/i18n.js";
import { cue } from "../../app/sound.js";
import { clearMarks, mark } from "./context.js";
import { askAbout, layOut, shift, tryInGap, turn } from "./moves.js";
import { describeProgress } from "./speech.js";
import { boundsOf, CELL, groupOf } from "./state.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Context } from "./context.js"
 * @import { Gap, State } from "./state.js"
 */

/** @type {(state: State) => import("./state.js").Piece[][]} */
export const selectedGroups = (state) => [...new Set([...state.selected].map((index) => groupOf(state, index)))];

/** @type {(state: State, index: number) => boolean} */
export const canTurn = (state, index) =>
  groupOf(state, index).length === 1 && (state.size.rotation || state.pieces[index].turns !== 0);

/** @type {(context: Context, indices: number[], adds: boolean) => void} */
export function select(context, indices, adds) {
  const { state, screen } = context;
  const members = [...new Set(indices.map((index) => groupOf(state, index)))].flat().map(({ index }) => index);
  const isRemoval = adds && indices.length === 1 && state.selected.has(indices[0]);
  const selected = new Set([...(adds ? state.selected : []), ...members]);
  if (isRemoval) for (const index of members) selected.delete(index);
  mark(context, { selected });
  cue("lift");
  screen.say(t(adds ? "jigsaw.selecting" : canTurn(state, indices[0]) ? "jigsaw.pickedTurning" : "jigsaw.picked"));
}

/** @param {Context} context */
export function letGo(context) {
  const hadMarks = clearMarks(context);
  if (hadMarks) context.screen.say(describeProgress(context.state, false));
  return hadMarks;
}

/** @type {(context: Context, index: number, adds: boolean) => Promise<unknown>} */
export async function tapPiece(context, index, adds) {
  const { state } = context;
  if (adds || state.isSelecting) return select(context, [index], true);
  if (state.question?.pieces.includes(index)) {
    if (state.selected.has(index) && canTurn(state, index)) await turn(context, index);
    else mark(context, { selected: new Set(groupOf(state, index).map((member) => member.index)) });
    return state.question && (await tryInGap(context, index, state.question.gap)) && clearMarks(context);
  }
  // A hint has already taken its piece in hand, and a player who taps it means neither to drop it nor to turn it away.
  if (state.selected.has(index) && state.hint?.piece === index && state.pieces[index].turns === 0)
    return context.screen.say(t("jigsaw.picked"));
  if (!state.selected.has(index) || selectedGroups(state).length > 1) return select(context, [index], false);
  return canTurn(state, index) ? turn(context, index) : letGo(context);
}

/** @type {(context: Context, gap: Gap) => Promise<unknown>} */
export async function tapGap(context, gap) {
  const { state } = context;
  const groups = selectedGroups(state);
  if (groups.length === 0 || state.question) return askAbout(context, gap);
  if (groups.length > 1) return tapTable(context, { x: gap.x + CELL / 2, y: gap.y + CELL / 2 }, false);
  return (await tryInGap(context, groups[0][0].index, gap)) && clearMarks(context);
}

/**
 * Puts whatever is selected down, with its middle at this place.
 * @type {(context: Context, at: Point, isTouch: boolean) => Promise<unknown>}
 */
export async function tapTable(context, at, isTouch) {
  const { state } = context;
  const groups = selectedGroups(state);
  if (groups.length === 0 || state.question) return letGo(context);
  const { left, top, right, bottom } = boundsOf(groups.flat());
  const isHeap = groups.length > 1 && groups.some(([{ tray }]) => tray !== null);
  const isPlayed = isHeap
    ? await layOut(context, [...state.selected], { x: at.x - CELL / 2, y: at.y - CELL / 2 })
    : await shift(context, groups, { x: at.x - (left + right) / 2, y: at.y - (top + bottom) / 2 }, isTouch);
  return isPlayed && clearMarks(context);
}
