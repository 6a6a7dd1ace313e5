// The clock, the move counter and par. Rust keeps the time; between its replies the page only counts on from it.

import { el } from "../dom.js";
import { formatClock, formatNumber, t } from "../i18n.js";

/**
 * @param {string} label
 * @param {string} kind
 */
function figure(label, kind) {
  const [name, value] = [el("span", {}, label), el("b")];
  return { name, value, element: el("p", { class: `figure ${kind}` }, name, value) };
}

/**
 * @param {AbortSignal} signal
 * @param {HTMLElement} sizeButton
 */
export function createScore(signal, sizeButton) {
  const [time, moves] = [figure(t("score.time"), "time"), figure(t("score.moves"), "moves")];
  const par = figure("", "par");
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  return {
    element: el("div", { class: "score" }, sizeButton, time.element, moves.element, par.element),
    /** @param {import("../types.js").View} view */
    draw(view) {
      moves.value.textContent = formatNumber(view.moves);
      const parKey = view.game === "memory" ? "score.mean" : view.par?.exact === false ? "score.found" : "score.par";
      par.name.textContent = t(parKey);
      par.value.textContent = view.par ? formatNumber(view.par.moves) : "…";
      par.element.hidden = !view.par && (view.game === "memory" || view.clock === "stopped");
      const received = performance.now();
      const tick = (elapsed = view.elapsedMs + performance.now() - received) => {
        time.value.textContent = formatClock(elapsed);
        if (view.clock === "running") timer = setTimeout(() => tick(), 1000 - (elapsed % 1000));
      };
      clearTimeout(timer);
      tick(view.elapsedMs);
    },
  };
}
