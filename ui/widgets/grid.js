// What boards made of cells share.

import { clamp, el, icon, setVariables } from "../app/dom.js";

/** @import { Point } from "./pointer.js" */

/** @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * The column and row of a cell, all counted from 0.
 * @param {number} cell
 * @param {number} columns
 * @returns {Point}
 */
export function locate(cell, columns) {
  return { x: cell % columns, y: Math.floor(cell / columns) };
}

/**
 * A cell's row and column as a player counts them.
 * @param {number} cell
 * @param {number} columns
 */
export function place(cell, columns) {
  const { x, y } = locate(cell, columns);
  return { row: y + 1, column: x + 1 };
}

/**
 * The cell under a point, or null off the board.
 * @param {Point | null} at
 * @param {{ columns: number, rows: number }} grid
 */
export function cellAt(at, { columns, rows }) {
  if (!at || Math.min(at.x, at.y) < 0 || Math.max(at.x, at.y) >= 1) return null;
  return Math.floor(at.y * rows) * columns + Math.floor(at.x * columns);
}

/**
 * Moves an element that is one cell in size.
 * @param {Point} to in cells
 */
export function translation({ x, y }) {
  return `translate(${x * 100}%, ${y * 100}%)`;
}

/**
 * The coach's sign on a board.
 * @param {import("../app/dom.js").IconName} iconName
 * @param {Point} [at] in cells
 * @param {number} turns quarter turns clockwise
 */
export function signpost(iconName, at, turns = 0) {
  const element = el("span", { class: "signpost" }, icon(iconName));
  setVariables(element, { ...at, turns });
  return element;
}

addEventListener("pointerdown", () => document.body.removeAttribute("data-by-keys"), true);

/**
 * Makes `cells` one tab stop. The handler it returns moves the focus by arrow key.
 * @param {HTMLElement[]} cells
 * @param {() => number} columns
 */
export function roveFocus(cells, columns) {
  let current = 0;
  for (const [at, cell] of cells.entries()) {
    cell.tabIndex = at === 0 ? 0 : -1;
    cell.addEventListener("focus", () => {
      cells[current].tabIndex = -1;
      cell.tabIndex = 0;
      current = at;
    });
  }
  return (/** @type {string} */ key) => {
    const arrow = ARROWS[key];
    if (!arrow) return false;
    const { x, y } = locate(current, columns());
    const rowStart = (y + arrow.y) * columns();
    // The last row may be short.
    const next = cells[rowStart] && (cells[rowStart + clamp(x + arrow.x, 0, columns() - 1)] ?? cells.at(-1));
    // WebKit does not count a focus that a script has moved as visible, once a mouse has been used.
    document.body.setAttribute("data-by-keys", "");
    // The first arrow only brings the focus to the board.
    (next && document.activeElement === cells[current] ? next : cells[current]).focus();
    return true;
  };
}
