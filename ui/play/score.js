// The clock, the move counter and par. Rust keeps the time; between its replies the page only counts on from it.

import { el } from "../app/dom.js";
import { formatClock, formatNumber, t } from "../app/i18n.js";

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
    /** @param {Rust.View} view */
    draw(view) {
      moves.value.textContent = formatNumber(view.moves);
      par.name.textContent = t(`score.${view.parKind ?? "proved"}`);
      par.value.textContent = view.par ? formatNumber(view.par.moves) : "…";
      par.element.hidden = !view.offers.par || (!view.par && view.clock === "stopped");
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
