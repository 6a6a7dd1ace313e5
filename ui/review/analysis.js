// The coach judges each move of a finished game. This module collects its marks as they arrive, and charts them.

import { call, callAside, channel } from "../app/core.js";
import { el, fill } from "../app/dom.js";
import { formatNumber, t } from "../app/i18n.js";
import { createChart } from "../widgets/chart.js";

/**
 * @param {Rust.Replay} replay
 * @param {AbortSignal} signal
 * @param {() => void} onMarks
 */
export function analyse({ view, moves }, signal, onMarks) {
  /** @type {Rust.Mark[]} Marks are indexed by step. A step that has not been judged yet has none. */
  const marks = [];
  const chart = createChart();
  const caption = el("p", { class: "chart-caption" });
  const isMean = view.parKind === "mean";
  let isDone = false;
  let frame = 0;

  function draw() {
    frame = 0;
    const points = marks.flatMap(({ step, distance }) => (distance === null ? [] : { x: step, y: distance }));
    let y = points[0]?.y ?? 0;
    const slips = marks.flatMap(({ step, distance, slip }) => {
      y = distance ?? y;
      return slip ? { x: step, y } : [];
    });
    const isEstimate = !isMean && marks.some(({ exact }) => !exact);
    const what = t(isMean ? "review.chart.mean" : isEstimate ? "review.chart.estimate" : "review.chart");
    const wasted = marks.reduce((sum, mark) => sum + mark.wasted, 0);
    const found = t(isMean ? "stage.slips" : "review.wasted", { count: wasted });
    chart.draw({ width: moves.length, points, marked: slips, isEstimate, formatY: formatNumber, label: what });
    // An estimate finds only moves that returned to an earlier position, so a count of none is not shown.
    const verdict = isDone ? (slips.length > 0 || !isEstimate) && found : t("coach.thinking");
    fill(caption, el("span", {}, what), el("b", { "data-slips": isDone && slips.length > 0 }, verdict));
    onMarks();
  }
  function drawSoon() {
    if (!signal.aborted && frame === 0) frame = requestAnimationFrame(draw);
  }

  const receive = channel((/** @type {Rust.Mark[]} */ batch) => {
    for (const mark of batch) {
      const known = marks[mark.step];
      marks[mark.step] = known?.slip ? { ...known, distance: mark.distance, exact: mark.exact } : mark;
    }
    drawSoon();
  });
  callAside("review", { id: view.id, marks: receive }).then(() => {
    isDone = true;
    drawSoon();
  });
  signal.addEventListener("abort", () => call("stop_review", {}));
  drawSoon();

  return {
    chart: chart.element,
    caption,
    /** @type {(step: number) => Rust.Mark | undefined} */
    markAt: (step) => marks[step],
    /** @param {number} step After the last slip, the search goes on from the start. */
    slipAfter(step) {
      const slips = marks.filter(({ slip }) => slip);
      return (slips.find((mark) => mark.step > step) ?? slips.at(0))?.step;
    },
  };
}
