// The sliding board in words, for the status line and for screen readers.

import { formatList, t } from "../../app/i18n.js";
import { place } from "../../widgets/grid.js";
import { gapCell } from "./state.js";

/** @import { State } from "./state.js" */

/** @type {(state: State, cell: number) => string} */
export function describeCell({ board: { tiles, columns } }, cell) {
  const tile = tiles[cell];
  return t(tile === 0 ? "sliding.gap" : "sliding.tile", { tile, ...place(cell, columns) });
}

/** @type {(state: State, cell: number) => string} */
export const describeArrival = (state, cell) => `${describeCell(state, cell)}. ${describeCell(state, gapCell(state))}`;

/** @type {(state: State) => string} */
export function describeRows({ board: { tiles, columns, rows } }) {
  const names = tiles.map((tile) => tile || t("sliding.gapName"));
  const row = (/** @type {number} */ at) =>
    t("sliding.row", { row: at + 1, tiles: formatList(names.slice(at * columns, (at + 1) * columns)) });
  return Array.from({ length: rows }, (_, at) => row(at)).join(" ");
}

/** @type {(notation: string, tile: number) => string} */
export const describeHint = (notation, tile) => t(`sliding.move.${notation}`, { tile });
