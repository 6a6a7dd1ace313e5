// Builds the Hanoi board's elements, and puts the discs where the state says that they are.

import { el, flag, icon, setAttributes, setVariables } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { animate } from "../../app/motion.js";
import { settings } from "../../app/settings.js";
import { translation } from "../../widgets/grid.js";
import { createGoals } from "./goals.js";
import { describeDisc, describePeg } from "./speech.js";
import { topOf } from "./state.js";
import { createWays } from "./ways.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Tip } from "../game.js"
 * @import { Move, State } from "./state.js"
 * @typedef {ReturnType<typeof createElements>} Elements
 * @typedef {{ piece: HTMLElement, carrier: HTMLElement, at: Point | null }} Disc
 */

const FLIGHT_MS = 200;
const LIFT_MS = 110;

/** @type {(peg: number, isGoal: boolean) => HTMLElement} */
function createPeg(peg, isGoal) {
  const goalMark = isGoal && el("span", {}, icon("flag"), t("hanoi.goal"));
  const label = el("span", { class: "peg-label" }, `${peg + 1} `, goalMark);
  return el("button", { type: "button", class: "peg", "data-peg": peg + 1, "data-goal": isGoal }, label);
}

/** @param {State} state */
export function createElements({ board, discCount }) {
  const pegs = board.pegs.map((_, peg) => createPeg(peg, peg + 1 === board.goal));
  const hueOf = (/** @type {number} */ disc) => 12 + ((discCount - disc) * 360) / discCount;
  const goals = createGoals(discCount, hueOf);
  /** @type {Disc[]} */
  const discs = Array.from({ length: discCount }, (_, at) => {
    const piece = el("div", { class: "disc", role: "img", "data-piece": at + 1 }, String(at + 1));
    setVariables(piece, { size: at / (discCount - 1), hue: hueOf(at + 1) });
    return { piece, carrier: el("div", { class: "disc-carrier" }, piece), at: null };
  });
  const ghost = el("div", { class: "disc-carrier", hidden: true }, el("div", { class: "ghost" }, icon("arrow")));
  const tower = el("div", { class: "tower" }, ghost, ...discs.map(({ carrier }) => carrier));
  const ways = board.ways && createWays(board.ways);
  const attributes = {
    class: "board hanoi",
    "data-ways": ways !== null,
    // A player has reason to tap one peg twice running only when the rule limits where a disc may go.
    "data-once": !ways,
    role: "group",
    "aria-label": t("game.hanoi"),
  };
  const root = el("div", attributes, ...pegs, ways?.element, ...goals.elements, tower);
  setVariables(root, { pegs: pegs.length, discs: discCount });
  return {
    root,
    pegs,
    discs,
    ghost,
    tower,
    ways,
    goals,
    /** A lifted disc hovers this many disc heights above the base. */
    hoverLevel: discCount + 1,
  };
}

/**
 * The pegs are as tall as the room allows, so the height of a lifted disc is measured again after each resize.
 * @type {(state: State, elements: Elements, signal: AbortSignal) => void}
 */
export function watchHeight(state, elements, signal) {
  const { tower, discs } = elements;
  const observer = new ResizeObserver(() => {
    elements.hoverLevel = tower.offsetHeight / (discs[0].carrier.offsetHeight || 1) - 0.3;
    if (state.lifted !== null) arrange(state, elements);
  });
  observer.observe(tower);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** @type {(disc: Disc, at: Point) => void} */
function placeAtOnce(disc, at) {
  for (const animation of disc.carrier.getAnimations()) animation.cancel();
  disc.carrier.style.transform = translation(at);
  disc.at = at;
}

/**
 * A disc that changes pegs goes up, over and down.
 * @type {(disc: Disc, to: Point, hoverLevel: number) => void}
 */
function fly(disc, to, hoverLevel) {
  const { carrier, at: from } = disc;
  if (from?.x === to.x && from.y === to.y) return;
  const start = { transform: from ? getComputedStyle(carrier).transform : "none" };
  placeAtOnce(disc, to);
  if (!from || settings.instantMoves) return;
  const over = (/** @type {number} */ x, lift = 0) => ({ transform: translation({ x, y: -hoverLevel - lift }) });
  const isOnPeg = Number.isInteger(from.x) && from.y > -hoverLevel;
  const arc = from.x === to.x ? [] : [...(isOnPeg ? [over(from.x), over((from.x + to.x) / 2, 0.5)] : []), over(to.x)];
  animate(carrier, [start, ...arc, { transform: translation(to) }], arc.length > 0 ? FLIGHT_MS : LIFT_MS);
}

/** @type {(state: State, elements: Elements) => void} */
export function arrange(state, { pegs, discs, ways, hoverLevel }) {
  const { board, lifted, isDragging } = state;
  ways?.show(lifted);
  for (const [peg, stack] of board.pegs.entries()) {
    setAttributes(pegs[peg], { "aria-label": describePeg(state, peg), "aria-pressed": String(lifted === peg) });
    for (const [level, disc] of stack.entries()) {
      const isLifted = lifted === peg && disc === topOf(state, peg);
      setAttributes(discs[disc - 1].piece, { "aria-label": describeDisc(disc, peg), "data-lifted": isLifted });
      if (!(isLifted && isDragging)) fly(discs[disc - 1], { x: peg, y: isLifted ? -hoverLevel : -level }, hoverLevel);
    }
  }
}

/** @type {(elements: Elements, disc: number, at: Point) => void} */
export function placeUnderPointer({ root, tower, pegs, discs }, disc, at) {
  const { top, height } = root.getBoundingClientRect();
  const y = (top + at.y * height - tower.getBoundingClientRect().bottom) / discs[disc - 1].piece.offsetHeight + 0.5;
  placeAtOnce(discs[disc - 1], { x: at.x * pegs.length - 0.5, y });
}

/**
 * Marks the coach's move and returns it. With no tip, it clears the marks.
 * @type {(state: State, elements: Elements, tip: Tip | null) => Move | null}
 */
export function showHint(state, { discs, goals, ghost }, tip) {
  const pieces = discs.map(({ piece }) => piece);
  const [from, to] = tip?.notation.split("-").map((peg) => Number(peg) - 1) ?? [];
  const disc = tip ? topOf(state, from) : 0;
  flag(pieces, "data-hinted", [disc]);
  const isBracketed = goals.show(tip, state.board.pegs);
  flag(pieces, "data-concerned", tip?.pieces.filter((other) => other !== disc && !isBracketed) ?? []);
  ghost.hidden = !tip;
  if (!tip) return null;
  setVariables(ghost, { size: (disc - 1) / (state.discCount - 1) });
  ghost.style.transform = translation({ x: to, y: -state.board.pegs[to].length });
  return { disc, to };
}
