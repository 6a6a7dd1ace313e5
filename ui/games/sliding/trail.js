// The cells that a pointer crosses. A fast one skips some between its events.

import { clamp } from "../../app/dom.js";

/** @import { Point } from "../../widgets/pointer.js" */

/**
 * @param {Rust.Grid} grid
 * @param {Point} start from 0 to 1 across the board
 * @returns {(to: Point) => number[]} the cells entered on the straight way there, each beside the one before
 */
export function followTrail({ columns, rows }, start) {
  // Beyond the rim, a pointer is in the nearest cell.
  const inCells = (/** @type {Point} */ { x, y }) => ({
    x: clamp(x * columns, 0, columns - 0.001),
    y: clamp(y * rows, 0, rows - 0.001),
  });
  let from = inCells(start);
  return (point) => {
    const to = inCells(point);
    /** Each line between cells that the way crosses: how far along, and the change of cell. */
    const crossings = (/** @type {"x" | "y"} */ axis, /** @type {number} */ stride) => {
      const [first, last] = [Math.floor(from[axis]), Math.floor(to[axis])];
      return Array.from({ length: Math.abs(last - first) }, (_, at) => ({
        along: (Math.min(first, last) + 1 + at - from[axis]) / (to[axis] - from[axis]),
        change: Math.sign(last - first) * stride,
      }));
    };
    const inOrder = [...crossings("x", 1), ...crossings("y", columns)].sort((one, other) => one.along - other.along);
    let cell = Math.floor(from.y) * columns + Math.floor(from.x);
    from = to;
    return inOrder.map(({ change }) => {
      cell += change;
      return cell;
    });
  };
}
