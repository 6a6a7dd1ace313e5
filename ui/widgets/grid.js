// Boards that are made of cells share these helpers.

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
 * Returns the column and row of a cell. All three count from 0.
 * @param {number} cell
 * @param {number} columns
 * @returns {Point}
 */
export function locate(cell, columns) {
  return { x: cell % columns, y: Math.floor(cell / columns) };
}

/**
 * Returns a cell's row and column as a player counts them, from 1.
 * @param {number} cell
 * @param {number} columns
 */
export function place(cell, columns) {
  const { x, y } = locate(cell, columns);
  return { row: y + 1, column: x + 1 };
}

/**
 * Returns the cell under a point, or null if the point is off the board.
 * @param {Point | null} at
 * @param {{ columns: number, rows: number }} grid
 */
export function cellAt(at, { columns, rows }) {
  if (!at || Math.min(at.x, at.y) < 0 || Math.max(at.x, at.y) >= 1) return null;
  return Math.floor(at.y * rows) * columns + Math.floor(at.x * columns);
}

/**
 * Returns the transform that moves an element by whole or part cells. The element must be one cell in size.
 * @param {Point} to
 */
export function translation({ x, y }) {
  return `translate(${x * 100}%, ${y * 100}%)`;
}

/**
 * Makes a round icon that the coach puts on a board.
 * @param {import("../app/dom.js").IconName} iconName
 * @param {Point} [at] It is measured in cells.
 * @param {number} turns The icon is rotated clockwise by this many quarter turns.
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
    // Once a mouse has been used, WebKit shows no ring for a focus that a script moves, so the styles read this flag.
    document.body.setAttribute("data-by-keys", "");
    // The first arrow only brings the focus to the board.
    (next && document.activeElement === cells[current] ? next : cells[current]).focus();
    return true;
  };
}
