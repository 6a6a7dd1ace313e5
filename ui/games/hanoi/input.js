// Turns taps, drags and keys into lifting a disc and putting it down.

import { createQueue } from "../../app/core.js";
import { shake } from "../../app/motion.js";
import { cue } from "../../app/sound.js";
import { cellAt, roveFocus } from "../../widgets/grid.js";
import { trackPointer } from "../../widgets/pointer.js";
import { arrange, placeUnderPointer } from "./drawing.js";
import { describeLift, describePutBack } from "./speech.js";
import { letGo, refusalToLift, topOf } from "./state.js";

/**
 * @typedef {object} Context
 * @property {import("./state.js").State} state
 * @property {import("./drawing.js").Elements} elements
 * @property {import("../game.js").BoardScreen} screen
 */

/**
 * Returns the disc that an event landed on, or 0 if it landed on none.
 * @param {Element} target
 */
const discAt = (target) => Number(target.closest("[data-piece]")?.getAttribute("data-piece") ?? 0);

/** @type {(context: Context, peg: number, disc: number) => void} */
function lift({ state, elements, screen }, peg, disc) {
  const refusal = refusalToLift(state, peg, disc);
  if (refusal?.code === "disc_covered") shake(elements.discs[disc - 1].piece);
  if (refusal) return screen.refuse(refusal);
  state.lifted = peg;
  cue("lift");
  screen.say(describeLift(state, peg));
  arrange(state, elements);
}

/** @type {(context: Context) => boolean} */
function putBack({ state, elements, screen }) {
  if (state.lifted === null) return false;
  screen.say(describePutBack(state, state.lifted));
  letGo(state);
  arrange(state, elements);
  return true;
}

/**
 * If Rust refuses the move, the disc shakes and stays lifted.
 * @type {(context: Context, peg: number | null) => Promise<boolean>}
 */
async function putDown(context, peg) {
  const { state, elements, screen } = context;
  if (state.lifted === null || peg === null || peg === state.lifted) return putBack(context);
  const disc = topOf(state, state.lifted);
  if (await screen.play(`${state.lifted + 1}-${peg + 1}`)) return true;
  arrange(state, elements);
  shake(elements.discs[disc - 1].piece);
  return false;
}

/**
 * A player who holds one disc and taps a smaller one lifts the smaller one instead.
 * @type {(context: Context, peg: number, touched: number, isByFinger?: boolean) => Promise<void>}
 */
async function tap(context, peg, touched, isByFinger = false) {
  const { state } = context;
  const disc = isByFinger && touched > 0 ? topOf(state, peg) : touched;
  if (state.lifted === null) return lift(context, peg, disc);
  const isSmallerTop = disc > 0 && disc === topOf(state, peg) && disc < topOf(state, state.lifted);
  if (!(await putDown(context, peg)) && isSmallerTop) lift(context, peg, disc);
}

/** @param {Context} context */
export function bindInput(context) {
  const { state, elements } = context;
  const grid = { columns: elements.pegs.length, rows: 1 };
  const moveFocus = roveFocus(elements.pegs, () => grid.columns);
  // Each input must see the result of the one before.
  const inOrder = createQueue();
  let hasDragBegun = false;
  /** A finger is wider than a disc, so it means the top disc wherever it lands on a tower. */
  let isByFinger = false;

  trackPointer(elements.root, {
    press(_, { pointerType }) {
      isByFinger = pointerType === "touch";
    },
    tap: (at, target) => inOrder(() => tap(context, cellAt(at, grid) ?? 0, discAt(target), isByFinger)),
    drag: (from, at, target) =>
      inOrder(() => {
        const peg = cellAt(from, grid) ?? 0;
        // A finger that slips while it taps the target peg must still drop the lifted disc there.
        if (!hasDragBegun && (state.lifted === null || discAt(target) > 0))
          lift(context, peg, isByFinger && state.lifted === null ? 0 : discAt(target));
        hasDragBegun = true;
        state.isDragging = state.lifted === peg;
        if (state.isDragging) placeUnderPointer(elements, topOf(state, peg), at);
      }),
    drop: (_, at) =>
      inOrder(async () => {
        hasDragBegun = false;
        state.isDragging = false;
        await putDown(context, cellAt(at, grid));
      }),
  });

  return {
    release: () => putBack(context),
    /** @param {string} key */
    key(key) {
      const peg = Number(key) - 1;
      if (!elements.pegs[peg]) return moveFocus(key);
      inOrder(() => tap(context, peg, 0));
      return true;
    },
  };
}
