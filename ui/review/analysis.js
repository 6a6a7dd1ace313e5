// The coach judges each move of a finished game. This module collects its findings as they arrive, and charts them.

import { runJob } from "../app/core.js";
import { el, fill } from "../app/dom.js";
import { formatNumber, t } from "../app/i18n.js";
import { createChart } from "../widgets/chart.js";

/**
 * @param {Rust.Replay} replay
 * @param {AbortSignal} signal
 * @param {() => void} onMarks
 */
export function analyse({ view, moves }, signal, onMarks) {
  /** @type {Rust.JudgedStep[]} Marks are indexed by step. A step that has not been judged yet has none. */
  const marks = [];
  const chart = createChart();
  const caption = el("p", { class: "chart-caption" });
  const isMean = view.parKind === "mean";
  let totals = { wasted: 0, isEstimate: false, hasVerdict: false };
  let isDone = false;
  let frame = 0;

  const slips = () => marks.filter(({ slip }) => slip);

  function draw() {
    frame = 0;
    const points = marks.flatMap(({ step, distance }) => (distance === null ? [] : { x: step, y: distance }));
    let y = points[0]?.y ?? 0;
    const marked = marks.flatMap(({ step, distance, slip }) => {
      y = distance ?? y;
      return slip ? { x: step, y } : [];
    });
    const { wasted, isEstimate, hasVerdict } = totals;
    const what = t(isMean ? "review.chart.mean" : isEstimate ? "review.chart.estimate" : "review.chart");
    const found = t(isMean ? "stage.slips" : "review.wasted", { count: wasted });
    chart.draw({ width: moves.length, points, marked, isEstimate, formatY: formatNumber, label: what });
    const verdict = isDone ? hasVerdict && found : t("coach.thinking");
    fill(caption, el("span", {}, what), el("b", { "data-slips": isDone && marked.length > 0 }, verdict));
    onMarks();
  }
  function drawSoon() {
    if (!signal.aborted && frame === 0) frame = requestAnimationFrame(draw);
  }

  /** @param {Rust.Findings | null} findings */
  function receive(findings) {
    for (const mark of findings?.steps ?? []) marks[mark.step] = mark;
    totals = findings ?? totals;
    drawSoon();
  }
  runJob("review", { id: view.id }, signal, ({ detail }) => receive(/** @type {Rust.Findings | null} */ (detail))).then(
    ({ result }) => {
      isDone = result !== null;
      receive(result);
    },
  );
  drawSoon();

  return {
    chart: chart.element,
    caption,
    /** @type {(step: number) => Rust.JudgedStep | undefined} */
    markAt: (step) => marks[step],
    slips,
    /** @param {number} step After the last slip, the search goes on from the start. */
    slipAfter: (step) => (slips().find((mark) => mark.step > step) ?? slips().at(0))?.step,
  };
}
