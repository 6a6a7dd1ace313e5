// Lines between cells, as SVG paths in which a cell is one unit.

import { svg } from "../../app/dom.js";
import { locate } from "../../widgets/grid.js";

/**
 * The line between each two neighbouring cells that `isDrawn` accepts.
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
 * The line around some cells.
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
 * The first column and row that some cells take, and how many of each they span.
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
 * A drawing over a part of the board. Its line is drawn twice, so that it shows on any picture.
 * @param {string} kind its class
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
 * Some cells, tinted and outlined.
 * @param {string} kind its class
 * @param {number[]} cells
 * @param {number} columns
 */
export function patch(kind, cells, columns) {
  const squares = cells.map((cell) => locate(cell, columns)).map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
  return drawing(kind, boundsOf(cells, columns), outline(cells, columns), squares.join(""));
}
