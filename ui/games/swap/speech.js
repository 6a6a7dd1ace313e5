// The Photo Swap board in words, for the status line and for screen readers.

import { t } from "../../app/i18n.js";
import { settings } from "../../app/settings.js";
import { cellName, pieceAt } from "./layout.js";

/** @import { State } from "./state.js" */

/** @type {(state: State, cell: number, pieceSize: number) => string} */
export function describeCell({ grid: { columns }, layout }, cell, pieceSize) {
  const home = layout.homes[cell];
  const names = { cell: cellName(cell, columns), home: cellName(home, columns) };
  const tile = t(home === cell ? "swap.cellHome" : "swap.cell", names);
  return pieceSize > 1 ? t("joined.cell", { tile, count: pieceSize }) : tile;
}

/** @type {(state: State) => string} */
export const describeGoal = ({ isJoined }) => t(isJoined ? "status.joined" : "status.swap");

/** @type {(state: State, cell: number) => string} */
export function describePick({ layout, isJoined }, cell) {
  if (pieceAt(layout, cell).length > 1) return t("joined.pickedMany");
  return t(isJoined ? "joined.picked" : "swap.picked");
}

/** @type {(state: State, hasJoined: boolean) => string} */
export function describeProgress(state, hasJoined) {
  const { homes, pieces } = state.layout;
  if (settings.calm) return hasJoined ? t("joined.calm") : describeGoal(state);
  if (state.isJoined) return t(hasJoined ? "joined.joined" : "joined.left", { count: new Set(pieces).size });
  return t("swap.swapped", { home: homes.filter((home, cell) => home === cell).length, total: homes.length });
}

/** @type {(state: State) => string} */
export function describeHint({ grid, isJoined, advised }) {
  const [first, second] = advised.map((cell) => cellName(cell, grid.columns));
  return t(isJoined ? "joined.move" : "swap.move", { first, second });
}
