// Taking a piece, aiming it and putting it down. A drag and two taps go through the same steps.

import { fill, setAttributes } from "../../app/dom.js";
import { cue } from "../../app/sound.js";
import { showHeld } from "./drawing.js";
import { layoutOf, pieceAt } from "./layout.js";

/**
 * @import { Held } from "./state.js"
 *
 * @typedef {object} Context
 * @property {import("./state.js").State} state
 * @property {import("./drawing.js").Elements} elements
 * @property {import("../game.js").BoardScreen} screen
 */

/** @param {Held} held */
const notationOf = ({ cell, target }) => `${cell + 1}-${Number(target) + 1}`;

/** @type {(context: Context, cell: number, isDragged: boolean) => Held} */
function take(context, cell, isDragged) {
  const { state } = context;
  letGo(context);
  state.held = { cell, members: pieceAt(state.layout, cell), target: null, isDragged, by: { x: 0, y: 0 } };
  cue("lift");
  return state.held;
}

/** @type {(context: Context, cell: number) => void} */
export function takeByTap(context, cell) {
  const { state, elements } = context;
  showHeld(state, elements, take(context, cell, false));
  setAttributes(elements.cells[cell], { "aria-pressed": "true" });
}

/** @type {(context: Context, cell: number) => Held} */
export function takeByDrag(context, cell) {
  const { state, elements } = context;
  const held = take(context, cell, true);
  elements.sprite = elements.surface.addSprite(held.members, state.layout.homes);
  elements.sprite.classList.add("dragged");
  showHeld(state, elements, held);
  return held;
}

/** @param {Context} context */
export function letGo({ state, elements }) {
  if (!state.held) return;
  setAttributes(elements.cells[state.held.cell], { "aria-pressed": "false" });
  elements.sprite?.remove();
  elements.sprite = null;
  state.held = null;
  elements.zoom.panNear(null);
  fill(elements.marks);
  if (!state.dropped) elements.surface.show(state.layout);
}

/**
 * Shows what dropping the held piece would do. Rust gets one question at a time, so a fast drag builds no backlog.
 * @type {(context: Context) => Promise<void>}
 */
export async function foresee(context) {
  const { state, elements, screen } = context;
  const { held } = state;
  if (!held || state.isForeseeing) return;
  const { target } = held;
  if (target === null || !state.isJoined) return showHeld(state, elements, held);
  state.isForeseeing = true;
  const board = await screen.foresee(notationOf(held));
  state.isForeseeing = false;
  if (state.held === held) showHeld(state, elements, held, board && layoutOf(board));
  if (state.held !== held || held.target !== target) foresee(context);
}

/** @type {(context: Context, cell: number | null) => void} */
export function aim(context, cell) {
  const { held } = context.state;
  const target = cell === held?.cell ? null : cell;
  if (!held || target === held.target) return;
  held.target = target;
  foresee(context);
}

/**
 * Plays the move. If Rust refuses it, a dragged piece goes back and a tapped piece stays selected.
 * @type {(context: Context, held: Held) => Promise<void>}
 */
export async function putDown(context, held) {
  const { state, elements, screen } = context;
  // The sprite stays until Rust has answered, so that the piece never flashes back to where it came from.
  const { sprite } = elements;
  elements.sprite = null;
  state.dropped = held;
  letGo(context);
  const isPlayed = await screen.play(notationOf(held));
  sprite?.remove();
  if (state.dropped === held) state.dropped = null;
  if (isPlayed || state.held) return;
  elements.surface.show(state.layout);
  if (!held.isDragged) takeByTap(context, held.cell);
}
