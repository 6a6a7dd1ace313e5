// This review compares a finished game with perfect play, move by move.

import { callAside } from "../app/core.js";
import { button, clamp, el, relabel, setAttributes, setVariables } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { quick } from "../app/taps.js";
import { movesLeftKey } from "../play/guide.js";
import { analyse } from "./analysis.js";
import { createSlipList } from "./slip-list.js";

/**
 * @param {import("./viewer.js").Viewer} viewer
 * @param {number[]} place
 * @param {import("./viewer.js").Practise} practise
 * @param {(view: Rust.View) => void} onView
 * @returns {import("./viewer.js").Review}
 */
export function reviewMoves(viewer, [firstStep = 0], practise, onView) {
  const { replay, status, signal } = viewer;
  const last = replay.moves.length;
  /** This is the step on the board. It lags behind the scrubber until Rust answers. */
  let shown = /** @type {{ step: number, view: Rust.View } | null} */ (null);
  let timer = 0;

  const analysis = analyse(replay, signal, explain);
  const slipList = createSlipList(replay, jump);
  const scrubber = el("input", { type: "range", min: 0, max: last, value: 0, "aria-label": t("review.scrubber") });
  const timeline = el("div", { class: "timeline" }, analysis.chart, scrubber);

  function explain() {
    if (!shown) return;
    const { step, view } = shown;
    const mark = analysis.markAt(step);
    const progress = t("review.after", { number: view.moves, total: replay.view.moves });
    const left = mark?.movesLeft == null ? "" : t(movesLeftKey(replay.view, mark.exact), { count: mark.movesLeft });
    viewer.point(null);
    if (mark?.slip) viewer.tellOfSlip(mark);
    else if (view.solved) status.advise(t("status.solved"), progress);
    else status.advise(progress, left);
    slipList.draw(analysis.slips(), step);
    setAttributes(scrubber, { "aria-valuetext": progress });
    setAttributes(nextSlip, { "aria-disabled": String(analysis.slipAfter(step) === undefined) });
    setAttributes(tryButton, { "aria-disabled": String(view.solved) });
  }

  /** @param {number} wanted */
  function seek(wanted) {
    const step = clamp(wanted, 0, last);
    scrubber.valueAsNumber = step;
    setVariables(timeline, { at: step / last });
    return viewer.show(step, [], (view) => {
      shown = { step, view };
      onView(view);
      explain();
    });
  }

  function stop() {
    clearTimeout(timer);
    timer = 0;
    relabel(playButton, "play", t("review.play"));
  }

  /** Replays the game at the pace at which it was played. */
  function play() {
    let step = scrubber.valueAsNumber % last;
    const origin = performance.now() - replay.times[Math.max(step - 1, 0)] + (step === 0 ? 400 : 0);
    const tick = () => {
      while (origin + replay.times[step] <= performance.now()) step++;
      seek(step);
      if (step < last) timer = setTimeout(tick, origin + replay.times[step] - performance.now());
      else stop();
    };
    relabel(playButton, "pause", t("action.pause"));
    tick();
  }

  /** @param {number | undefined} step */
  function jump(step) {
    stop();
    if (step !== undefined) seek(step);
  }

  function tryFromHere() {
    if (!shown || shown.view.solved) return;
    return practise(callAside("try_from", { id: replay.view.id, step: shown.step }), [shown.step]);
  }

  const playButton = button("tool", "play", t("review.play"), () => (timer ? stop() : play()));
  const nextSlip = button("tool", "flag", t("review.nextSlip"), () => jump(analysis.slipAfter(scrubber.valueAsNumber)));
  const tryButton = button("tool", "restart", t("review.try"), tryFromHere);
  const toolbar = el(
    "div",
    { class: "toolbar" },
    quick(button("tool icon-button", "back", t("review.back"), () => jump(scrubber.valueAsNumber - 1))),
    playButton,
    quick(button("tool icon-button", "forward", t("review.forward"), () => jump(scrubber.valueAsNumber + 1))),
    nextSlip,
    tryButton,
  );
  scrubber.addEventListener("input", () => jump(scrubber.valueAsNumber));
  signal.addEventListener("abort", stop);
  return { controls: [analysis.caption, timeline, toolbar, slipList.element], ready: seek(firstStep) };
}
