import { ripple } from "../../app/motion.js";
import { addPicture, arrange, createElements, labelMovedTiles, showHint } from "./drawing.js";
import { bindHover, bindPointer, pressKey } from "./input.js";
import { describeArrival, describeHint } from "./speech.js";
import { createState, gapCell, readMove } from "./state.js";

/** @type {import("../game.js").CreateBoard} */
export function createBoard(view, screen) {
  const state = createState(view);
  const elements = createElements(state);
  if (view.pictures.length > 0) addPicture(state, elements, view.pictures[0], screen);
  const context = { state, elements, screen };
  bindPointer(context);
  bindHover(context);

  return {
    element: elements.root,
    key: (key, code) => pressKey(context, key, code),
    draw(position, { solved }) {
      const [tilesBefore, gapBefore] = [state.board.tiles, gapCell(state)];
      state.board = /** @type {Rust.SlidingBoard} */ (position);
      labelMovedTiles(state, elements, tilesBefore);
      arrange(state, elements);
      if (gapCell(state) === gapBefore) return;
      screen.announce(describeArrival(state, gapBefore));
      if (solved) ripple(elements.pieces);
    },
    point(tip) {
      const move = tip && readMove(state, tip.notation);
      showHint(state, elements, tip, move);
      return tip && move ? describeHint(tip.notation, move.tile) : "";
    },
  };
}
