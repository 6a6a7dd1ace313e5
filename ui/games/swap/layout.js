// A layout is Rust's board in the form that the page draws from. Cells count from 0.

import { locate } from "../../widgets/grid.js";

/**
 * @typedef {object} Layout
 * @property {number[]} homes For each cell, this is the cell where its tile belongs.
 * @property {number[]} pieces Each cell has a number here, and joined tiles have the same one.
 */

/**
 * @param {Rust.Board} position
 * @returns {Layout}
 */
export function layoutOf(position) {
  const board = /** @type {Rust.SwapBoard} */ (position);
  return { homes: board.tiles.map((tile) => tile - 1), pieces: board.pieces ?? board.tiles };
}

/**
 * Lists the cells of the piece that lies on `cell`.
 * @param {Layout} layout
 * @param {number} cell
 */
export function pieceAt({ pieces }, cell) {
  return [...pieces.keys()].filter((other) => pieces[other] === pieces[cell]);
}

/**
 * Counts, for each cell, the tiles of the piece that lies on it.
 * @param {Layout} layout
 */
export function pieceSizes({ pieces }) {
  /** @type {number[]} */
  const counts = [];
  for (const piece of pieces) counts[piece] = (counts[piece] ?? 0) + 1;
  return pieces.map((piece) => counts[piece]);
}

/**
 * Finds, for each cell of `after`, where its tile lay in `before`.
 * @param {Layout} before
 * @param {Layout} after
 */
export function originsOf(before, after) {
  /** @type {number[]} */
  const places = [];
  for (const [cell, home] of before.homes.entries()) places[home] = cell;
  return after.homes.map((home) => places[home]);
}

/**
 * Returns `after` without its new joins. Tiles form a piece only if they were joined before and moved together.
 * @param {Layout} before
 * @param {Layout} after
 * @returns {Layout}
 */
export function asCarried(before, after) {
  const ways = 2 * after.homes.length;
  const pieces = originsOf(before, after).map((origin, cell) => before.pieces[origin] * ways + cell - origin);
  return { homes: after.homes, pieces };
}

/** @param {number} column */
export const columnName = (column) => String.fromCharCode(65 + column);

/**
 * Names a cell by its column's letter and its row's number, such as C4.
 * @param {number} cell
 * @param {number} columns
 */
export function cellName(cell, columns) {
  const { x, y } = locate(cell, columns);
  return `${columnName(x)}${y + 1}`;
}
