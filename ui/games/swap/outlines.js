// This module draws lines between cells, as SVG paths in which a cell is one unit wide.

import { svg } from "../../app/dom.js";
import { locate } from "../../widgets/grid.js";

/**
 * Returns a path along the border of each pair of neighbouring cells that `isDrawn` accepts.
 * @param {Rust.Grid} grid
 * @param {(cell: number, next: number) => boolean} isDrawn
 */
export function seams({ columns, rows }, isDrawn) {
  let path = "";
  for (let cell = 0; cell < columns * rows; cell++) {
    const { x, y } = locate(cell, columns);
    if (x + 1 < columns && isDrawn(cell, cell + 1)) path += `M${x + 1} ${y}v1`;
    if (y + 1 < rows && isDrawn(cell, cell + columns)) path += `M${x} ${y + 1}h1`;
  }
  return path;
}

/**
 * Returns a path around a group of cells.
 * @param {number[]} cells
 * @param {number} columns
 */
export function outline(cells, columns) {
  const members = new Set(cells);
  const sides = cells.flatMap((cell) => {
    const { x, y } = locate(cell, columns);
    return [
      !members.has(cell - columns) && `M${x} ${y}h1`,
      !members.has(cell + columns) && `M${x} ${y + 1}h1`,
      (x === 0 || !members.has(cell - 1)) && `M${x} ${y}v1`,
      (x === columns - 1 || !members.has(cell + 1)) && `M${x + 1} ${y}v1`,
    ];
  });
  return sides.filter(Boolean).join("");
}

/**
 * Returns the smallest rectangle that holds the cells.
 * @param {number[]} cells
 * @param {number} columns
 */
export function boundsOf(cells, columns) {
  const places = cells.map((cell) => locate(cell, columns));
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
}

/**
 * Makes an SVG over part of the board. Its line is drawn in two colours, so that it shows on any picture.
 * @param {string} kind This becomes the element's class.
 * @param {ReturnType<typeof boundsOf>} bounds
 * @param {string} line
 * @param {string} [area]
 */
export function drawing(kind, { x, y, width, height }, line, area) {
  const element = svg(
    "svg",
    {
      class: `lines ${kind}`,
      viewBox: `${x} ${y} ${width} ${height}`,
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    area && svg("path", { class: "area", d: area }),
    svg("path", { class: "under", d: line }),
    svg("path", { class: "over", d: line }),
  );
  for (const [name, value] of Object.entries({ x, y, width, height }))
    element.style.setProperty(`--${name}`, `${value}`);
  return element;
}

/**
 * Makes an SVG that tints and outlines a group of cells.
 * @param {string} kind This becomes the element's class.
 * @param {number[]} cells
 * @param {number} columns
 */
export function patch(kind, cells, columns) {
  const squares = cells.map((cell) => locate(cell, columns)).map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
  return drawing(kind, boundsOf(cells, columns), outline(cells, columns), squares.join(""));
}
