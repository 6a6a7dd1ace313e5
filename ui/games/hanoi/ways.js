// When the rule limits where a disc may go, arrows under the base show the allowed moves.

import { el, setAttributes, setVariables } from "../../app/dom.js";

/** @param {[from: number, to: number][]} ways Pegs count from 1 here. */
export function createWays(ways) {
  const arrows = ways.map(([from, to]) => {
    const arrow = el("div", { class: "way", "data-leftwards": to < from });
    setVariables(arrow, { left: Math.min(from, to) - 1, span: Math.abs(to - from) });
    return arrow;
  });
  return {
    element: el("div", { class: "ways" }, ...arrows),
    /** @param {number | null} lifted The arrows from this peg stand out. The first peg is 0. */
    show(lifted) {
      for (const [at, [from]] of ways.entries()) {
        setAttributes(arrows[at], {
          "data-open": from - 1 === lifted,
          "data-shut": lifted !== null && from - 1 !== lifted,
        });
      }
    },
  };
}
