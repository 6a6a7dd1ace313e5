// This module shows the clock, the moves and par. Rust keeps the time, and the page only counts on between replies.

import { el, write } from "../app/dom.js";
import { formatClock, formatExactTime, formatNumber, t } from "../app/i18n.js";
import { isSpeedSession } from "./purpose.js";

/**
 * @param {string} label
 * @param {string} kind
 * @param {() => unknown} [explain]
 */
function figure(label, kind, explain) {
  const [name, value] = [el("span", {}, label), el("b")];
  const element = el(
    explain ? "button" : "p",
    { type: explain && "button", class: `figure scored ${kind}` },
    name,
    value,
  );
  if (explain) element.addEventListener("click", explain);
  return { name, value, element };
}

/**
 * @param {AbortSignal} signal
 * @param {HTMLElement} sizeButton
 * @param {() => unknown} [explainPar]
 */
export function createScore(signal, sizeButton, explainPar) {
  const [time, moves] = [figure(t("score.time"), "time"), figure(t("score.moves"), "moves")];
  const par = figure("", "par", explainPar);
  const leg = figure("", "leg");
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  return {
    element: el("div", { class: "score" }, sizeButton, leg.element, time.element, moves.element, par.element),
    /** @param {Rust.View} view */
    draw(view) {
      moves.element.hidden = !view.offers.coach;
      write(moves.value, formatNumber(view.moves));
      if ("relay" in view.size) write(leg.name, t(view.size.relay ? "series.relay" : "series.marathon"));
      leg.element.hidden = !view.leg;
      write(leg.value, view.leg ? `${formatNumber(view.leg.number)}/${formatNumber(view.leg.of)}` : "");
      write(par.name, t((view.parKind ?? "proved") === "proved" ? "score.par" : "score.aim"));
      write(par.value, view.shownPar === null ? "…" : formatNumber(view.shownPar));
      par.element.hidden = !view.offers.par || (!view.par && view.clock === "stopped");
      const received = performance.now();
      const tick = (elapsed = view.elapsedMs + performance.now() - received) => {
        write(time.value, (isSpeedSession(view) && view.clock === "stopped" ? formatExactTime : formatClock)(elapsed));
        if (view.clock === "running") timer = setTimeout(() => tick(), 1000 - (elapsed % 1000));
      };
      clearTimeout(timer);
      tick(view.elapsedMs);
    },
  };
}
