// The clock and the move counter. Rust keeps the time; between its replies the page only counts on from it.

import { el } from "../dom.js";
import { formatClock, formatNumber, t } from "../i18n.js";

/**
 * @param {string} label
 * @param {string} kind
 */
export function figure(label, kind) {
  const value = el("b");
  return { value, element: el("p", { class: `figure ${kind}` }, el("span", {}, label), value) };
}

/**
 * @param {AbortSignal} signal
 * @param {HTMLElement} sizeButton
 */
export function createScore(signal, sizeButton) {
  const [time, moves] = [figure(t("score.time"), "time"), figure(t("score.moves"), "moves")];
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  return {
    element: el("div", { class: "score" }, sizeButton, time.element, moves.element),
    /** @param {import("../types.js").View} view */
    draw(view) {
      moves.value.textContent = formatNumber(view.moves);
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
