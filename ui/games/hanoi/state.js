// What the Hanoi board knows, apart from the DOM. Pegs count from 0 here, and discs from 1, the smallest.

/**
 * @typedef {object} State
 * @property {Rust.HanoiBoard} board The position that Rust sent last.
 * @property {number} discCount
 * @property {number | null} lifted The peg whose top disc the player has lifted.
 * @property {boolean} isDragging Whether the lifted disc follows a pointer.
 *
 * @typedef {{ disc: number, to: number }} Move
 */

/** @type {(view: Rust.View) => State} */
export function createState(view) {
  const board = /** @type {Rust.HanoiBoard} */ (view.board);
  return { board, discCount: board.pegs.flat().length, lifted: null, isDragging: false };
}

/**
 * Returns the top disc of a peg, or 0 if the peg is empty.
 * @type {(state: State, peg: number) => number}
 */
export const topOf = ({ board }, peg) => board.pegs[peg].at(-1) ?? 0;

/** @param {State} state */
export function letGo(state) {
  state.lifted = null;
  state.isDragging = false;
}

/**
 * Takes a new position, and returns the peg that gained a disc, or null if none did.
 * @type {(state: State, board: Rust.HanoiBoard) => number | null}
 */
export function setPosition(state, board) {
  const before = state.board.pegs;
  state.board = board;
  const arrival = board.pegs.findIndex((stack, peg) => stack.length > before[peg].length);
  if (arrival < 0) return null;
  letGo(state);
  return arrival;
}

/**
 * Looks up Rust's reason why the player cannot lift from a peg, if it has one. `disc` is 0 if they pointed at the peg itself.
 * @type {(state: State, peg: number, disc: number) => Rust.RuleError | null}
 */
export function refusalToLift({ board: { pegs, pegRefusals, discRefusals } }, peg, disc) {
  return pegRefusals[peg] ?? (pegs[peg].includes(disc) ? discRefusals[disc - 1] : null);
}
