// The parts of the board, as those who handle input reach them, and the marks that several of them change.

import { groupOf } from "./state.js";

/**
 * @typedef {object} Context
 * @property {import("./state.js").State} state
 * @property {import("./scene.js").Scene} scene
 * @property {import("./desk.js").Desk} desk
 * @property {import("./camera.js").Camera} camera
 * @property {import("./table.js").Table} table
 * @property {import("./tray.js").Tray} tray
 * @property {import("../game.js").BoardScreen} screen
 * @property {SaveKey} saveKey
 * @property {HTMLElement} root
 * @property {HTMLElement} view This element shows the table, and clips it.
 * @property {HTMLElement} over Whatever is put in this lies over the table, and moves with no pan.
 * @property {(() => void)[]} watchers Each is called when the pieces or their marks have changed.
 */

/** @param {Context} context */
export function refresh({ watchers }) {
  for (const watcher of watchers) watcher();
}

/** @param {import("./state.js").State} state */
const markedOf = ({ selected, hint, question }) => [
  ...selected,
  ...(hint ? [hint.piece] : []),
  ...(question?.pieces ?? []),
];

/**
 * Changes what is selected, hinted at or asked about, and shows it.
 * @param {Context} context
 * @param {Partial<Pick<import("./state.js").State, "selected" | "isSelecting" | "hint" | "question">>} marks
 */
export function mark(context, marks) {
  const { state, table } = context;
  const before = new Set(markedOf(state));
  const after = new Set(markedOf(Object.assign(state, marks)));
  const changed = [...before, ...after].filter((index) => before.has(index) !== after.has(index));
  const groups = new Set(changed.map((index) => groupOf(state, index)));
  table.repaint([...groups].flat().filter(({ tray }) => tray === null));
  refresh(context);
}

/**
 * Drops the selection and the question, and says whether there was either.
 * @param {Context} context
 */
export function clearMarks(context) {
  const { selected, isSelecting, question } = context.state;
  const hadMarks = selected.size > 0 || isSelecting || question !== null;
  if (hadMarks) mark(context, { selected: new Set(), isSelecting: false, question: null });
  return hadMarks;
}

/**
 * Shows a piece where it lies, even if that is in a closed tray or hidden by Edges only.
 * @type {(context: Context, index: number) => HTMLElement | undefined}
 */
export function revealInTray({ state, scene, desk, tray }, index) {
  const openTray = state.pieces[index].tray;
  if (openTray !== null && !tray.list().includes(index)) {
    desk.change({ openTray, edgesOnly: desk.now.edgesOnly && scene.sprites.set.pieces[index].isEdge });
  }
  return tray.reveal(index);
}
