import { createQueue } from "../../app/core.js";
import { el, flag, icon, setAttributes, setVariables } from "../../app/dom.js";
import { formatList, t } from "../../app/i18n.js";
import { animate, ripple, shake } from "../../app/motion.js";
import { settings } from "../../app/settings.js";
import { cue } from "../../app/sound.js";
import { cellAt, roveFocus, translation } from "../../widgets/grid.js";
import { trackPointer } from "../../widgets/pointer.js";
import { createGoals } from "./goals.js";
import { createWays } from "./ways.js";

/** @import { Point } from "../../widgets/pointer.js" */

const FLIGHT_MS = 200;
const LIFT_MS = 110;

/** @type {import("../game.js").CreateBoard} */
export function createBoard(view, screen) {
  let { pegs, goal, covered, ways: allowed } = /** @type {Rust.HanoiBoard} */ (view.board);
  const count = pegs.flat().length;
  const grid = { columns: pegs.length, rows: 1 };
  // Heights are in discs, above the base.
  let hoverLevel = count + 1;
  /** @type {number | null} the peg whose top disc is lifted */
  let lifted = null;
  let isDragging = false;
  // Each input must see the result of the one before.
  const inOrder = createQueue();

  const columns = pegs.map((_, peg) =>
    el(
      "button",
      { type: "button", class: "peg", "data-peg": peg + 1, "data-goal": peg + 1 === goal },
      el(
        "span",
        { class: "peg-label" },
        `${peg + 1} `,
        peg + 1 === goal && el("span", {}, icon("flag"), t("hanoi.goal")),
      ),
    ),
  );
  const hueOf = (/** @type {number} */ disc) => 12 + ((count - disc) * 360) / count;
  const goals = createGoals(count, hueOf);
  const discs = Array.from({ length: count }, (_, at) => {
    const piece = el("div", { class: "disc", role: "img", "data-piece": at + 1 }, String(at + 1));
    setVariables(piece, { size: at / (count - 1), hue: hueOf(at + 1) });
    return { piece, carrier: el("div", { class: "disc-carrier" }, piece), at: /** @type {Point | null} */ (null) };
  });
  const ghost = el("div", { class: "disc-carrier", hidden: true }, el("div", { class: "ghost" }, icon("arrow")));
  const tower = el("div", { class: "tower" }, ghost, ...discs.map(({ carrier }) => carrier));
  const ways = allowed && createWays(allowed);
  const element = el(
    "div",
    // Only under a stricter rule is a peg rightly tapped twice running.
    {
      class: "board hanoi",
      "data-ways": ways !== null,
      "data-once": !ways,
      role: "group",
      "aria-label": t("game.hanoi"),
    },
    ...columns,
    ways?.element,
    ...goals.elements,
    tower,
  );
  setVariables(element, { pegs: pegs.length, discs: count });
  const moveFocus = roveFocus(columns, () => pegs.length);
  // The pegs are as tall as the room allows.
  const observer = new ResizeObserver(() => {
    hoverLevel = tower.offsetHeight / (discs[0].carrier.offsetHeight || 1) - 0.3;
    if (lifted !== null) arrange();
  });
  observer.observe(tower);
  screen.signal.addEventListener("abort", () => observer.disconnect());

  const topOf = (/** @type {number} */ peg) => pegs[peg].at(-1) ?? 0;
  const discAt = (/** @type {Element} */ target) =>
    Number(target.closest("[data-piece]")?.getAttribute("data-piece") ?? 0);

  /**
   * Between pegs a disc goes up, over and down.
   * @param {number} disc
   * @param {Point} to
   */
  function fly(disc, to) {
    const { carrier, at: from } = discs[disc - 1];
    if (from?.x === to.x && from.y === to.y) return;
    const start = { transform: from ? getComputedStyle(carrier).transform : "none" };
    hold(disc, to);
    if (!from || settings.instantMoves) return;
    const over = (/** @type {number} */ x, lift = 0) => ({ transform: translation({ x, y: -hoverLevel - lift }) });
    const isOnPeg = Number.isInteger(from.x) && from.y > -hoverLevel;
    const arc = from.x === to.x ? [] : [...(isOnPeg ? [over(from.x), over((from.x + to.x) / 2, 0.5)] : []), over(to.x)];
    animate(carrier, [start, ...arc, { transform: translation(to) }], arc.length > 0 ? FLIGHT_MS : LIFT_MS);
  }

  /**
   * @param {number} disc
   * @param {Point} at
   */
  function hold(disc, at) {
    const { carrier } = discs[disc - 1];
    for (const animation of carrier.getAnimations()) animation.cancel();
    carrier.style.transform = translation(at);
    discs[disc - 1].at = at;
  }

  function arrange() {
    ways?.show(lifted);
    for (const [peg, stack] of pegs.entries()) {
      const name = t(peg + 1 === goal ? "hanoi.goalPeg" : "hanoi.peg", { peg: peg + 1 });
      const label = t(stack.length > 0 ? "hanoi.pegHolds" : "hanoi.pegEmpty", {
        name,
        discs: formatList([...stack].reverse()),
      });
      setAttributes(columns[peg], { "aria-label": label, "aria-pressed": String(lifted === peg) });
      for (const [level, disc] of stack.entries()) {
        const isLifted = lifted === peg && disc === topOf(peg);
        setAttributes(discs[disc - 1].piece, {
          "aria-label": t("hanoi.disc", { disc, peg: peg + 1 }),
          "data-lifted": isLifted,
        });
        if (!(isLifted && isDragging)) fly(disc, { x: peg, y: isLifted ? -hoverLevel : -level });
      }
    }
  }

  /**
   * @param {number} peg
   * @param {number} disc the one pointed at, or 0 for the peg itself
   */
  function lift(peg, disc) {
    if (topOf(peg) === 0) return screen.refuse({ code: "empty_peg", params: { peg: peg + 1 } });
    if (pegs[peg].includes(disc) && covered.includes(disc)) {
      shake(discs[disc - 1].piece);
      return screen.refuse({ code: "disc_covered", params: { disc } });
    }
    lifted = peg;
    cue("lift");
    screen.say(t("hanoi.lifted", { disc: topOf(peg) }));
    arrange();
  }

  function release() {
    if (lifted === null) return false;
    screen.say(t("hanoi.putBack", { disc: topOf(lifted) }));
    lifted = null;
    isDragging = false;
    arrange();
    return true;
  }

  /**
   * A refused disc stays lifted.
   * @param {number | null} peg
   */
  async function putDown(peg) {
    if (lifted === null || peg === null || peg === lifted) return release();
    const disc = topOf(lifted);
    if (await screen.play(`${lifted + 1}-${peg + 1}`)) return true;
    arrange();
    shake(discs[disc - 1].piece);
    return false;
  }

  /**
   * @param {number} peg
   * @param {number} disc
   */
  async function tap(peg, disc) {
    if (lifted === null) return lift(peg, disc);
    const isSmallerTop = disc > 0 && disc === topOf(peg) && disc < topOf(lifted);
    if (!(await putDown(peg)) && isSmallerTop) lift(peg, disc);
  }

  /** @type {Point | null} */
  let dragStart = null;
  trackPointer(element, {
    tap: (at, target) => inOrder(() => tap(cellAt(at, grid) ?? 0, discAt(target))),
    drag: (from, at, target) =>
      inOrder(() => {
        const peg = cellAt(from, grid) ?? 0;
        // A finger that slips while it taps the target peg must still drop the lifted disc there.
        if (!dragStart && (lifted === null || discAt(target) > 0)) lift(peg, discAt(target));
        dragStart = from;
        isDragging = lifted === peg;
        if (!isDragging) return;
        const { top, height } = element.getBoundingClientRect();
        const { piece } = discs[topOf(peg) - 1];
        const y = (top + at.y * height - tower.getBoundingClientRect().bottom) / piece.offsetHeight + 0.5;
        hold(topOf(peg), { x: at.x * pegs.length - 0.5, y });
      }),
    drop: (_, at) =>
      inOrder(async () => {
        dragStart = null;
        isDragging = false;
        await putDown(cellAt(at, grid));
      }),
  });

  return {
    element,
    release,
    draw(position, { solved }) {
      const before = pegs;
      ({ pegs, covered } = /** @type {Rust.HanoiBoard} */ (position));
      const arrival = pegs.findIndex((stack, peg) => stack.length > before[peg].length);
      if (arrival >= 0) {
        lifted = null;
        isDragging = false;
        screen.say(t("hanoi.moved", { disc: topOf(arrival), peg: arrival + 1 }));
        if (solved) ripple(discs.map(({ piece }) => piece).reverse());
      }
      arrange();
    },
    point(tip) {
      const pieces = discs.map(({ piece }) => piece);
      const [from, to] = tip?.notation.split("-").map(Number) ?? [];
      const disc = tip ? topOf(from - 1) : 0;
      flag(pieces, "data-hinted", [disc]);
      const isBracketed = goals.show(tip, pegs);
      flag(pieces, "data-concerned", tip?.pieces.filter((other) => other !== disc && !isBracketed) ?? []);
      ghost.hidden = !tip;
      if (!tip) return "";
      setVariables(ghost, { size: (disc - 1) / (count - 1) });
      ghost.style.transform = translation({ x: to - 1, y: -pegs[to - 1].length });
      return t("hanoi.move", { disc, to });
    },
    key(key) {
      const peg = Number(key) - 1;
      if (!columns[peg]) return moveFocus(key);
      inOrder(() => tap(peg, 0));
      return true;
    },
  };
}
