// A lesson brackets the discs that must move together, outlines their destination, and lists the goals that this
// serves.

import { el, fill, icon, setVariables } from "../../app/dom.js";
import { formatList, t } from "../../app/i18n.js";

/** If there are more goals than this, only the first and the last few are shown. */
const LINKS = 4;

/**
 * @param {number} count
 * @param {(disc: number) => number} hueOf
 */
export function createGoals(count, hueOf) {
  const outlines = el("div", { class: "outlines" });
  const chain = el("div", { class: "goal-chain", role: "img", hidden: true });

  /**
   * @param {string} kind
   * @param {number} discs
   * @param {number} peg The first peg is 0.
   * @param {number[]} stack These are the discs on that peg.
   */
  function outline(kind, discs, peg, stack) {
    const element = el("div", { class: `outline ${kind}` });
    const level = stack.filter((disc) => disc > discs).length;
    setVariables(element, { at: peg, level, height: discs, size: (discs - 1) / (count - 1) });
    return element;
  }

  /**
   * @param {string} label
   * @param {number} disc
   * @param {number} peg
   * @param {boolean} [isFirst] There is room to say only once that the second number is a peg.
   */
  function link(label, disc, peg, isFirst) {
    const element = el("span", {}, el("b", {}, label), icon("arrow"), isFirst ? t("hanoi.peg", { peg }) : String(peg));
    setVariables(element, { hue: hueOf(disc) });
    return element;
  }

  return {
    elements: [outlines, chain],
    /**
     * @param {Pick<Rust.Hint, "pieces" | "targets" | "serves"> | null} tip
     * @param {number[][]} pegs
     * @returns {boolean} It is true if a bracket surrounds all of the tip's discs.
     */
    show(tip, pegs) {
      const { pieces = [], targets: [target] = [], serves = [] } = tip ?? {};
      const discs = pieces.length;
      const home = discs > 1 ? pegs.findIndex((stack) => pieces.every((disc) => stack.includes(disc))) : -1;
      fill(
        outlines,
        home >= 0 && outline("bracket", discs, home, pegs[home]),
        discs > 1 && outline("bound-for", discs, target - 1, pegs[target - 1]),
      );

      chain.hidden = serves.length === 0;
      const links = serves.map(([disc, peg], at) => link(String(disc), disc, peg, at === 0));
      if (tip) links.push(link(discs > 1 ? `1–${discs}` : String(pieces[0]), Math.max(...pieces), target));
      if (links.length > LINKS) links.splice(1, links.length - LINKS + 1, el("span", {}, "…"));
      fill(chain, ...links);
      const goals = formatList(serves.map(([disc, peg]) => t("hanoi.aim", { disc, peg })).reverse());
      chain.ariaLabel = t("hanoi.aims", { goals });
      return home >= 0;
    },
  };
}
