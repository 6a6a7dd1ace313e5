// In a wide window, a review lists its slips beside the board.

import { el, fill } from "../app/dom.js";
import { t } from "../app/i18n.js";

/** A longer list would be slow to draw, and nobody would read it. Next slip still reaches the rest. */
const MOST_LISTED = 200;

/**
 * @param {Rust.Replay} replay
 * @param {(step: number) => unknown} jump
 */
export function createSlipList({ view, moves }, jump) {
  const element = el("div", { class: "slips" });
  /** @type {number[]} */
  let steps = [];

  /** @type {(mark: Rust.Mark, at: number) => HTMLElement} */
  function row({ step, slip, wasted }, at) {
    // Where a move takes two steps, as with a pair of cards, a step has no move's number.
    const isNumbered = view.moves === moves.length;
    const title = isNumbered
      ? t("review.after", { number: step, total: view.moves })
      : t("review.slip", { number: at + 1 });
    const words = [el("b", {}, title), el("span", {}, t(`slip.${slip}`, { count: wasted }))];
    const choice = el("button", { type: "button" }, ...words);
    choice.addEventListener("click", () => jump(step));
    return choice;
  }

  return {
    element,
    /** @type {(slips: Rust.Mark[], shown: number) => void} */
    draw(slips, shown) {
      const listed = slips.slice(0, MOST_LISTED);
      const drawn = steps.join();
      steps = listed.map(({ step }) => step);
      if (steps.join() !== drawn) fill(element, ...listed.map(row));
      for (const [at, choice] of [...element.children].entries()) choice.ariaCurrent = String(steps[at] === shown);
    },
  };
}
