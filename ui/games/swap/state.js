// What the Photo Swap board knows, apart from the DOM. Cells count from 0.

/**
 * @typedef {object} Held A piece that the player is dragging, or has tapped once.
 * @property {number} cell The cell that the player took hold of.
 * @property {number[]} members All the cells of the piece.
 * @property {number | null} target The cell where the tile from `cell` would land.
 * @property {boolean} isDragged
 * @property {import("../../widgets/pointer.js").Point} by How far the piece has been dragged, in cells.
 *
 * @typedef {object} State
 * @property {Rust.Grid} grid
 * @property {boolean} isJoined Whether tiles that belong side by side join into one piece.
 * @property {import("./layout.js").Layout} layout It is empty until the board is first drawn.
 * @property {number[]} advised The two cells of the coach's move, or none.
 * @property {Held | null} held
 * @property {Held | null} dropped The piece whose move Rust has not yet answered.
 * @property {boolean} isForeseeing Whether Rust is being asked what dropping the held piece would do.
 */

/** @type {(view: Rust.View) => State} */
export function createState(view) {
  const grid = /** @type {Rust.SwapBoard} */ (view.board);
  const layout = { homes: [], pieces: [] };
  return { grid, isJoined: "pieces" in grid, layout, advised: [], held: null, dropped: null, isForeseeing: false };
}
