// This module draws a line chart that stretches to fill its box.

import { el, fill, svg } from "../app/dom.js";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {object} Plot
 * @property {number} width This is the largest x. Both axes start at 0.
 * @property {Point[]} points They are listed from left to right.
 * @property {Point[]} [marked] These points get a dot.
 * @property {boolean} [isEstimate] If true, the line is dashed.
 * @property {(y: number) => string} formatY
 * @property {string} label This describes the chart to a screen reader.
 */

export function createChart() {
  const element = el("div", { class: "chart", role: "img" });
  /** @param {Plot} plot */
  function draw({ width, points, marked = [], isEstimate = false, formatY, label }) {
    const top = points.reduce((most, { y }) => Math.max(most, y), 0) || 1;
    const at = (/** @type {Point} */ { x, y }) => `${(x * 100) / (width || 1)} ${100 - (y * 100) / top}`;
    const line = points.map(at).join("L");
    const [first, last] = [points[0], points.at(-1)];
    element.setAttribute("aria-label", label);
    fill(
      element,
      last && el("span", { class: "chart-top" }, formatY(top)),
      last &&
        svg(
          "svg",
          { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
          svg("path", { class: "chart-area", d: `M${at({ ...first, y: 0 })}L${line}L${at({ ...last, y: 0 })}` }),
          svg("path", { class: "chart-line", "data-estimate": isEstimate, d: `M${line}` }),
          svg("path", { class: "chart-dots", d: marked.map((point) => `M${at(point)}v.01`).join("") }),
        ),
    );
  }
  return { element, draw };
}
