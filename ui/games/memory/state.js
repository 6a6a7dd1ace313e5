// What the Memory board knows, apart from the DOM. Cards count from 0 here.

/**
 * @typedef {object} State
 * @property {Rust.MemoryBoard} board The position that Rust sent last.
 * @property {ReturnType<typeof import("./faces.js").facesOf>} faceOf Looks up what a face shows in this deck.
 * @property {number} columns
 * @property {boolean} hasBeenDrawn
 * @property {boolean} waitsForTap Whether two cards that do not match stay open until the player taps.
 */

/** @type {(view: Rust.View, faceOf: State["faceOf"]) => State} */
export function createState(view, faceOf) {
  const board = /** @type {Rust.MemoryBoard} */ (view.board);
  return { board, faceOf, columns: 1, hasBeenDrawn: false, waitsForTap: false };
}

/** @type {(face: string) => number} */
export const pairNumber = (face) => Number.parseInt(face.split("-")[1], 10);

/**
 * Lists the cards that are face up and not yet matched.
 * @type {(board: Rust.MemoryBoard) => number[]}
 */
export const openCards = ({ cards }) => [...cards.keys()].filter((at) => cards[at].face !== null && !cards[at].matched);

/**
 * Takes a new position. It returns the cards that must be drawn again, and those that have just been turned up or found.
 * @type {(state: State, board: Rust.MemoryBoard) => { changed: number[], turned: number[], found: number[] }}
 */
export function setPosition(state, board) {
  const { board: before, hasBeenDrawn } = state;
  state.board = board;
  const changed = [...board.cards.keys()].filter(
    (at) => !hasBeenDrawn || board.cards[at].face !== before.cards[at].face,
  );
  const open = openCards(board);
  // If the player taps one card of a mismatch again, it stays open as the first card of the next move.
  const isKept = open.length === 1 && openCards(before).length === 2;
  const found = [...board.cards.keys()].filter((at) => board.cards[at].matched && !before.cards[at].matched);
  return {
    changed,
    found: found.slice(0, 2),
    turned: isKept || !hasBeenDrawn ? open : changed.filter((at) => board.cards[at].face),
  };
}
