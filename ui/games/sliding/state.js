// What the sliding board knows, apart from the DOM. Cells count from 0, and tile 0 is the gap.

import { ARROWS, locate } from "../../widgets/grid.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 *
 * @typedef {object} State
 * @property {Rust.SlidingBoard} board The position that Rust sent last.
 * @property {number | null} upto If set, only the tiles up to this one must come home.
 *
 * @typedef {object} Move
 * @property {number} tile
 * @property {Point} way The direction in which the tile slides.
 * @property {number} turns The same direction, in quarter turns clockwise from the right.
 */

/** Each letter of a move has its arrow key. They are listed clockwise from the right. */
const LETTERS = { R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft", U: "ArrowUp" };

/** @type {(view: Rust.View) => State} */
export function createState(view) {
  const board = /** @type {Rust.SlidingBoard} */ (view.board);
  return { board, upto: board.upto };
}

/** @type {(state: State, tile: number) => boolean} */
export const mustComeHome = ({ upto }, tile) => upto === null || tile <= upto;

/** @type {(state: State) => number} */
export const gapCell = ({ board }) => board.tiles.indexOf(0);

/**
 * Finds the tile that a move such as `R` would slide.
 * @type {(state: State, notation: string) => Move | null}
 */
export function readMove(state, notation) {
  const { tiles, columns } = state.board;
  const turns = Object.keys(LETTERS).indexOf(notation);
  const way = ARROWS[Object.values(LETTERS)[turns]];
  const gap = locate(gapCell(state), columns);
  const tile = way && tiles[(gap.y - way.y) * columns + gap.x - way.x];
  return way && tile ? { tile, way, turns } : null;
}
