// A fast pointer skips cells between two events. This module finds every cell that it crossed.

/** @import { Point } from "../../widgets/pointer.js" */

/**
 * @param {Rust.Grid} grid
 * @param {Point} start Its coordinates run from 0 to 1 across the board.
 * @returns {(to: Point) => number[]} It lists, in order, the cells on the straight line from the last point to `to`.
 */
export function followTrail({ columns, rows }, start) {
  const inCells = (/** @type {Point} */ { x, y }) => ({ x: x * columns, y: y * rows });
  let from = inCells(start);
  return (point) => {
    const to = inCells(point);
    /** Lists the lines between cells that the pointer crossed, and how far along its path each one lies. */
    const crossings = (/** @type {"x" | "y"} */ axis) => {
      const [first, last] = [Math.floor(from[axis]), Math.floor(to[axis])];
      return Array.from({ length: Math.abs(last - first) }, (_, at) => ({
        axis,
        step: Math.sign(last - first),
        along: (Math.min(first, last) + 1 + at - from[axis]) / (to[axis] - from[axis]),
      }));
    };
    const inOrder = [...crossings("x"), ...crossings("y")].sort((one, other) => one.along - other.along);
    const cell = { x: Math.floor(from.x), y: Math.floor(from.y) };
    from = to;
    return inOrder.flatMap(({ axis, step }) => {
      cell[axis] += step;
      return cell.x >= 0 && cell.x < columns && cell.y >= 0 && cell.y < rows ? cell.y * columns + cell.x : [];
    });
  };
}
