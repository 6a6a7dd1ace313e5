// Gaps are the empty places that the player can ask about, or try a piece in.

import { CELL, homeOf, neighboursOf, tableOf } from "./state.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Gap, State } from "./state.js"
 */

/**
 * Lists the frame's empty corners, and the places beside whatever has been joined or fixed.
 * @type {(state: State) => Gap[]}
 */
export function gapsOf(state) {
  const { pieces, size } = state;
  /** @type {Map<string, Gap>} */
  const gaps = new Map();
  /** @type {(piece: number, offset: Point) => void} */
  function add(piece, offset) {
    const home = homeOf(state, piece);
    gaps.set(`${piece} ${offset.x} ${offset.y}`, { piece, x: home.x + offset.x, y: home.y + offset.y });
  }
  for (const corner of [0, size.columns - 1, pieces.length - size.columns, pieces.length - 1]) {
    if (!pieces[corner].fixed) add(corner, { x: 0, y: 0 });
  }
  for (const group of state.stack.filter((members) => members.length > 1 || members[0].fixed)) {
    const offset = offsetOf(state, { ...group[0], piece: group[0].index });
    for (const next of group.flatMap(({ index }) => neighboursOf(state, index))) {
      if (next !== null && pieces[next].group !== group[0].group) add(next, offset);
    }
  }
  const { left, top, right, bottom } = tableOf(state);
  return [...gaps.values()].filter(({ x, y }) => x >= left && y >= top && x + CELL <= right && y + CELL <= bottom);
}

/** @type {(state: State, gap: Gap) => Point} */
export function offsetOf(state, { piece, x, y }) {
  const home = homeOf(state, piece);
  return { x: x - home.x, y: y - home.y };
}

/** @type {(state: State, at: Point) => Gap | undefined} */
export function gapAt(state, at) {
  const far = (/** @type {Gap} */ { x, y }) => Math.max(Math.abs(x + CELL / 2 - at.x), Math.abs(y + CELL / 2 - at.y));
  return gapsOf(state)
    .filter((gap) => far(gap) <= CELL / 2)
    .sort((one, other) => far(one) - far(other))[0];
}

/**
 * For each side of a gap, gives the piece that lies against it, if there is one.
 * @type {(state: State, gap: Gap) => (number | null)[]}
 */
export function piecesAround(state, gap) {
  const offset = offsetOf(state, gap);
  return neighboursOf(state, gap.piece).map((index) => {
    if (index === null) return null;
    const [{ x, y, tray, turns }, home] = [state.pieces[index], homeOf(state, index)];
    return tray === null && turns === 0 && x - home.x === offset.x && y - home.y === offset.y ? index : null;
  });
}
