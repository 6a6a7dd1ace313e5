// Turns clicks into turning a card, and arrow keys into moving the focus.

import { roveFocus } from "../../widgets/grid.js";

/**
 * @param {import("./state.js").State} state
 * @param {import("./drawing.js").Elements} elements
 * @param {import("../game.js").BoardScreen} screen
 * @param {(card: number) => void} showFound It is called when a card that has been found is tapped.
 */
export function bindInput(state, { root, cards }, screen, showFound) {
  root.addEventListener("click", ({ target }) => {
    const { board, waitsForTap } = state;
    const at = cards.findIndex((card) => card.contains(/** @type {Node} */ (target)));
    const opensCard = board.cards[at]?.face === null && !board.computers.includes(board.turn);
    // While a mismatch is showing, a tap that opens no card only turns the two cards back.
    if (waitsForTap && !opensCard) screen.settle();
    else if (board.cards[at]?.matched) showFound(at);
    else if (at >= 0) screen.play(String(at + 1));
  });
  return { key: roveFocus(cards, () => state.columns) };
}
