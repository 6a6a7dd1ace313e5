// What the jigsaw's board knows, apart from the DOM. Pieces count from 0, and places are in hundredths of a cell.

import { locate } from "../../widgets/grid.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Area
 *
 * @typedef {object} Piece
 * @property {number} index
 * @property {number} x This and `y` mean nothing while the piece is in a tray.
 * @property {number} y
 * @property {number | null} tray
 * @property {number} turns
 * @property {number} group This is the index of its group's first piece.
 * @property {number} rank
 * @property {boolean} fixed
 *
 * @typedef {{ piece: number, x: number, y: number }} Gap It is the place beside a group where this piece is missing.
 *
 * @typedef {object} State
 * @property {Rust.JigsawSize} size
 * @property {Omit<Rust.JigsawBoard, "pieces"> | null} standing It is null until the board is first drawn.
 * @property {Piece[]} pieces
 * @property {Map<number, Piece[]>} groups
 * @property {Piece[][]} stack These are the groups on the table, the lowest first.
 * @property {Set<number>} selected A group is selected with all its pieces.
 * @property {boolean} isSelecting Each tap adds to the selection.
 * @property {Set<number>} lifted These pieces are in the air, and are not drawn where they lie.
 * @property {{ gap: Gap, pieces: number[] } | null} question The player has asked what could go in a gap.
 * @property {{ piece: number, gap: Gap | null } | null} hint
 * @property {number} ownMoves This many of the player's moves await their replies. Any other change is an undo or a redo.
 */

export const CELL = 100;

/** @type {(view: Rust.View) => State} */
export function createState(view) {
  return {
    size: /** @type {Rust.JigsawSize} */ (view.size),
    standing: null,
    pieces: [],
    groups: new Map(),
    stack: [],
    selected: new Set(),
    isSelecting: false,
    lifted: new Set(),
    question: null,
    hint: null,
    ownMoves: 0,
  };
}

/** @type {(state: State, index: number) => Piece[]} */
export const groupOf = ({ groups, pieces }, index) => groups.get(pieces[index].group) ?? [];

/** @type {(state: State, index: number) => Point} */
export function homeOf({ size }, index) {
  const { x, y } = locate(index, size.columns);
  return { x: CELL * x, y: CELL * y };
}

/**
 * Lists the pieces above, to the right of, below and to the left of one in the picture.
 * @type {(state: State, index: number) => (number | null)[]}
 */
export function neighboursOf({ size: { columns, rows } }, index) {
  const { x, y } = locate(index, columns);
  return [
    y > 0 ? index - columns : null,
    x + 1 < columns ? index + 1 : null,
    y + 1 < rows ? index + columns : null,
    x > 0 ? index - 1 : null,
  ];
}

/** @type {(state: State) => Area} */
export const frameOf = ({ size }) => ({ left: 0, top: 0, right: CELL * size.columns, bottom: CELL * size.rows });

/** @type {(state: State) => Area} */
export function tableOf(state) {
  const { right, bottom } = frameOf(state);
  return { left: -right, top: -bottom, right: 2 * right, bottom: 2 * bottom };
}

/**
 * Returns the area that the cells at these places cover.
 * @type {(places: Point[]) => Area}
 */
export function boundsOf(places) {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs) + CELL, bottom: Math.max(...ys) + CELL };
}

/** @type {(index: number, piece: Rust.JigsawPiece, shift?: Point) => Piece} */
function pieceFrom(index, { at, tray, turns, group, rank, fixed }, shift = { x: 0, y: 0 }) {
  return {
    index,
    x: (at?.[0] ?? 0) + shift.x,
    y: (at?.[1] ?? 0) + shift.y,
    tray,
    turns,
    group: group - 1,
    rank,
    fixed,
  };
}

/** @type {(state: State, changes: Rust.JigsawChanges) => Piece[]} */
function piecesAfter(state, { groups }) {
  const pieces = [...state.pieces];
  for (const { first, gained } of groups) {
    const origin = homeOf(state, first.group - 1);
    for (const index of [
      ...groupOf(state, first.group - 1).map(({ index }) => index),
      ...gained.map((number) => number - 1),
    ]) {
      const home = homeOf(state, index);
      pieces[index] = pieceFrom(index, first, { x: home.x - origin.x, y: home.y - origin.y });
    }
  }
  return pieces;
}

/**
 * Takes in Rust's board. Returns false if it gives only the changes since a position that the page has not seen.
 * @type {(state: State, board: Rust.JigsawBoard | Rust.JigsawChanges) => boolean}
 */
export function takeBoard(state, board) {
  if ("since" in board && board.since !== state.standing?.key) return false;
  state.pieces =
    "since" in board ? piecesAfter(state, board) : board.pieces.map((piece, index) => pieceFrom(index, piece));
  state.standing = { key: board.key, placed: board.placed, hasRim: board.hasRim };
  state.groups = new Map();
  for (const piece of state.pieces) {
    if (piece.group === piece.index) state.groups.set(piece.group, []);
    state.groups.get(piece.group)?.push(piece);
  }
  // Smaller groups lie on larger ones, and all on what is fixed, so that no piece can be lost underneath.
  state.stack = [...state.groups.values()]
    .filter(([{ tray }]) => tray === null)
    .sort((one, other) => +other[0].fixed - +one[0].fixed || other.length - one.length || one[0].rank - other[0].rank);
  return true;
}
