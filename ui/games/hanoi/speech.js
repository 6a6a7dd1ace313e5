// The Hanoi board in words, for the status line and for screen readers.

import { formatList, t } from "../../app/i18n.js";
import { topOf } from "./state.js";

/** @import { Move, State } from "./state.js" */

/** @type {(state: State, peg: number) => string} */
export function describePeg({ board: { pegs, goal } }, peg) {
  const name = t(peg + 1 === goal ? "hanoi.goalPeg" : "hanoi.peg", { peg: peg + 1 });
  const discs = formatList([...pegs[peg]].reverse());
  return t(pegs[peg].length > 0 ? "hanoi.pegHolds" : "hanoi.pegEmpty", { name, discs });
}

/** @type {(disc: number, peg: number) => string} */
export const describeDisc = (disc, peg) => t("hanoi.disc", { disc, peg: peg + 1 });

/** @type {(state: State, peg: number) => string} */
export const describeLift = (state, peg) => t("hanoi.lifted", { disc: topOf(state, peg) });

/** @type {(state: State, peg: number) => string} */
export const describePutBack = (state, peg) => t("hanoi.putBack", { disc: topOf(state, peg) });

/** @type {(state: State, peg: number) => string} */
export const describeArrival = (state, peg) => t("hanoi.moved", { disc: topOf(state, peg), peg: peg + 1 });

/** @type {(move: Move) => string} */
export const describeHint = ({ disc, to }) => t("hanoi.move", { disc, to: to + 1 });
