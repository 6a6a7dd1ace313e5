// A finished game, replayed and judged move by move.

import { callAside } from "../app/core.js";
import { button, clamp, el, relabel, setAttributes, setVariables } from "../app/dom.js";
import { describeError, t } from "../app/i18n.js";
import { goTo, goUp } from "../app/navigation.js";
import { quick } from "../app/taps.js";
import { GAMES, loadBoard, lookOf } from "../games/index.js";
import { analyse } from "../play/analysis.js";
import { movesLeftKey } from "../play/guide.js";
import { onlooker } from "../play/onlooker.js";
import { createScore } from "../play/score.js";
import { createStatus } from "../play/status.js";
import { header, leaveByEscape, present } from "../widgets/present.js";
import { toast } from "../widgets/toast.js";

/** @param {import("../app/navigation.js").Visit} visit */
export async function show({ argument, signal }) {
  const id = Math.trunc(Number(argument)) || 0;
  const replay = await callAside("replay", { id });
  const { game } = replay.view;
  const last = replay.moves.length;
  const createBoard = await loadBoard(game);
  let view = await callAside("replay_view", { id, step: 0 });
  /** The step that the board shows, which lags behind the scrubber while Rust answers. */
  let shownStep = 0;
  let isFetching = false;
  let timer = 0;

  const refuse = (/** @type {unknown} */ error) => toast(describeError(error));
  const board = createBoard(view, onlooker(signal, refuse));
  const status = createStatus();
  const score = createScore(signal, el("p", { class: "chip" }, GAMES[game].pieces(view.size)));
  const analysis = analyse(replay, signal, explain);
  const scrubber = el("input", { type: "range", min: 0, max: last, value: 0, "aria-label": t("review.scrubber") });
  const timeline = el("div", { class: "timeline" }, analysis.chart, scrubber);

  function explain() {
    const { better, distance, exact } = analysis.markAt(shownStep) ?? {};
    const move = board.point(better ? { notation: better, pieces: [], targets: [] } : null);
    const left = movesLeftKey(replay.view, exact);
    const progress = t("review.after", { number: view.moves, total: replay.view.moves });
    if (better)
      status.advise(t(view.parKind === "mean" ? "review.missedHere" : "review.slip"), t("review.better", { move }));
    else if (view.solved) status.advise(t("status.solved"), progress);
    else status.advise(progress, distance == null ? "" : t(left, { count: Math.round(distance) }));
    setAttributes(scrubber, { "aria-valuetext": progress });
    setAttributes(nextSlip, { "aria-disabled": String(analysis.slipAfter(shownStep) === undefined) });
    setAttributes(tryButton, { "aria-disabled": String(view.solved) });
  }

  function draw() {
    board.draw(view.board, view);
    score.draw({ ...view, clock: "stopped" });
    explain();
  }

  /** @param {number} step */
  async function seek(step) {
    scrubber.valueAsNumber = clamp(step, 0, last);
    setVariables(timeline, { at: scrubber.valueAsNumber / last });
    if (isFetching) return;
    isFetching = true;
    try {
      while (shownStep !== scrubber.valueAsNumber && !signal.aborted) {
        const wanted = scrubber.valueAsNumber;
        view = await callAside("replay_view", { id, step: wanted });
        shownStep = wanted;
        draw();
      }
    } finally {
      isFetching = false;
    }
  }

  function stop() {
    clearTimeout(timer);
    timer = 0;
    relabel(playButton, "play", t("review.play"));
  }

  /** At the pace at which the game was played. */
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

  async function tryFromHere() {
    if (view.solved) return;
    const { slot } = await callAside("try_from", { id, step: shownStep });
    await goTo(`#/${game}/${slot}`);
  }

  const playButton = button("tool", "play", t("review.play"), () => (timer ? stop() : play()));
  const nextSlip = button("tool", "flag", t("review.nextSlip"), () => jump(analysis.slipAfter(scrubber.valueAsNumber)));
  const tryButton = button("tool", "restart", t("review.try"), tryFromHere);
  const controls = el(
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
  leaveByEscape(signal, goUp);

  draw();
  present(
    lookOf(game),
    el(
      "main",
      { class: "game review" },
      header([t("review.title"), t(`game.${game}`)], goUp),
      score.element,
      el("div", { class: "stage" }, el("div", { class: "board-room", inert: true }, board.element)),
      status.element,
      el("div", { class: "footer" }, analysis.caption, timeline, controls),
    ),
  );
}
