// A miniature is a small picture of a board, which cannot be played.

import { logFault } from "../app/core.js";
import { el } from "../app/dom.js";
import { loadBoard } from "../games/index.js";
import { onlooker } from "./onlooker.js";

/**
 * @param {Promise<Rust.View>} reply
 * @param {AbortSignal} signal
 */
export function miniature(reply, signal) {
  const room = el("div", { class: "board-room" });
  async function draw() {
    const view = await reply;
    const createBoard = await loadBoard(view.game);
    if (signal.aborted) return;
    const board = createBoard(view, onlooker(signal));
    board.draw(view.board, view);
    // Only the pieces of a board that can be played carry this mark.
    for (const piece of board.element.querySelectorAll("[data-piece]")) piece.removeAttribute("data-piece");
    room.append(board.element);
  }
  // A game that cannot be read stays blank here. The player is told why if they choose it.
  draw().catch(logFault);
  return el("div", { class: "miniature", inert: true, "aria-hidden": "true" }, el("div", {}, room));
}
