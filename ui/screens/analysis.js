// The coach's marks on a finished game, gathered as they arrive and drawn as a chart.

import { call, callAside, channel } from "../core.js";
import { el, fill } from "../dom.js";
import { formatNumber, t } from "../i18n.js";
import { createChart } from "./chart.js";

/** @import { Mark, Replay } from "../types.js" */

/**
 * @param {Replay} replay
 * @param {AbortSignal} signal
 * @param {() => void} onMarks
 */
export function analyse({ view, moves }, signal, onMarks) {
  /** @type {Mark[]} by step, with holes */
  const marks = [];
  const chart = createChart();
  const caption = el("p", { class: "chart-caption" });
  const isMemory = view.game === "memory";
  let isDone = false;
  let frame = 0;

  function draw() {
    frame = 0;
    const points = marks.flatMap(({ step, distance }) => (distance === null ? [] : { x: step, y: distance }));
    let y = points[0]?.y ?? 0;
    const slips = marks.flatMap(({ step, distance, better }) => {
      y = distance ?? y;
      return better ? { x: step, y } : [];
    });
    const isEstimate = !isMemory && marks.some(({ exact }) => !exact);
    const what = t(isMemory ? "review.chart.memory" : isEstimate ? "review.chart.estimate" : "review.chart");
    const found = t(isMemory ? "review.missed" : "review.wasted", { count: slips.length });
    chart.draw({ width: moves.length, points, marked: slips, isEstimate, formatY: formatNumber, label: what });
    // An estimate finds only the moves that went round in a circle, so its count is no verdict.
    const verdict = isDone ? (slips.length > 0 || !isEstimate) && found : t("coach.thinking");
    fill(caption, el("span", {}, what), el("b", { "data-slips": isDone && slips.length > 0 }, verdict));
    onMarks();
  }
  function drawSoon() {
    if (!signal.aborted && frame === 0) frame = requestAnimationFrame(draw);
  }

  const receive = channel((/** @type {Mark[]} */ batch) => {
    for (const mark of batch) marks[mark.step] = { ...mark, better: mark.better ?? marks[mark.step]?.better ?? null };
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
    /** @type {(step: number) => Mark | undefined} */
    markAt: (step) => marks[step],
    /** @param {number} step the search goes round to the start */
    slipAfter(step) {
      const slips = marks.filter(({ better }) => better);
      return (slips.find((mark) => mark.step > step) ?? slips.at(0))?.step;
    },
  };
}
