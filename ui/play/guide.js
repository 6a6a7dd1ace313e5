// The coach at the board: one hint, a lesson, or the solution played as real moves.

import { callAside } from "../app/core.js";
import { t } from "../app/i18n.js";
import { settings } from "../app/settings.js";
import { isSheetOpen } from "../app/sheet-stack.js";

/**
 * @typedef {ReturnType<typeof createGuide>} Guide
 *
 * @typedef {object} Screen
 * @property {() => import("../games/game.js").Board} board
 * @property {(text: string, detail?: string) => void} advise
 * @property {() => void} onChange called when the mode, the speed or the playing changes
 */

/** Moves a second. */
const SPEEDS = [1, 2, 4, 10];
/** A quick answer shows no "thinking", which would only flicker. */
const THINKING_AFTER_MS = 200;

/**
 * Resolves after a time, whatever happens meanwhile.
 * @param {number} milliseconds
 */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {Rust.View} view
 * @param {boolean | undefined} isExact
 */
export function movesLeftKey({ parKind }, isExact) {
  if (isExact) return "coach.left";
  return parKind === "mean" ? "coach.leftAbout" : "coach.leftAtMost";
}

/**
 * @param {import("./match.js").Match} match
 * @param {Screen} screen
 */
export function createGuide(match, screen) {
  const state = { mode: /** @type {"lesson" | "solution" | null} */ (null), isPlaying: false, speed: SPEEDS[0] };
  /** Whatever the guide is doing stops at its next step once this is aborted. */
  let job = new AbortController();

  /** @param {Partial<typeof state>} change */
  function begin(change) {
    job.abort();
    job = new AbortController();
    Object.assign(state, change);
    screen.onChange();
    return job.signal;
  }

  /** @param {Rust.Hint} hint */
  function show(hint) {
    const move = screen.board().point(hint);
    const why = t(`reason.${hint.reason.code}`, "params" in hint.reason ? hint.reason.params : {});
    if (state.mode === "lesson") return screen.advise(why, move);
    const left = movesLeftKey(match.view, hint.exact);
    screen.advise(t("coach.hint", { move, why }), settings.calm ? "" : t(left, { count: hint.remaining }));
  }

  /**
   * Shows the next move, unless the job has ended by the time that it is known.
   * @param {AbortSignal} signal
   */
  async function advise(signal) {
    if (signal.aborted || match.view.solved) return;
    if (match.view.previewing || match.view.clock === "paused") await match.send("resume");
    const thinking = setTimeout(() => signal.aborted || screen.advise(t("coach.thinking")), THINKING_AFTER_MS);
    try {
      const hint = await callAside(state.mode === "lesson" ? "lesson" : "hint", match.seat);
      // This learns that the deal is now assisted, and whether it is still the same one.
      if (!signal.aborted) await match.send("view");
      if (signal.aborted) return;
      show(hint);
      return hint;
    } catch (error) {
      if (signal.aborted) return;
      leave();
      if (Object(error).code !== "position_gone") match.onRefusal(error);
    } finally {
      clearTimeout(thinking);
    }
  }

  /** A lesson stops at the end of its named step. */
  async function play() {
    const signal = begin({ isPlaying: true });
    let hint = await advise(signal);
    const step = JSON.stringify(hint?.reason);
    while (hint) {
      await sleep(1000 / state.speed);
      if (!signal.aborted) await match.send("view");
      if (signal.aborted) return;
      if (isSheetOpen() || !(await match.playForCoach(hint.notation))) break;
      hint = await advise(signal);
      if (state.mode === "lesson" && JSON.stringify(hint?.reason) !== step) break;
    }
    if (!signal.aborted) pause();
  }

  /** Presses of Step wait their turn, so each is one move. */
  let steps = Promise.resolve();
  function step() {
    const signal = state.isPlaying ? begin({ isPlaying: false }) : job.signal;
    steps = steps.then(async () => {
      const hint = await advise(signal);
      if (hint && (await match.playForCoach(hint.notation))) await advise(signal);
    });
  }

  const pause = () => begin({ isPlaying: false });

  function leave() {
    const wasGuiding = state.mode !== null;
    begin({ mode: null, isPlaying: false });
    screen.board().point(null);
    return wasGuiding;
  }

  match.events.addEventListener("move", () => {
    screen.board().point(null);
    // A lesson follows the player's own moves.
    if (state.mode !== "lesson") return leave();
    const signal = pause();
    match.idle().then(() => advise(signal));
  });
  match.events.addEventListener("deal", leave);
  match.signal.addEventListener("abort", () => job.abort());

  return {
    state,
    play,
    pause,
    step,
    leave,
    hint: () => advise(pause()),
    teach: () => advise(begin({ mode: "lesson", isPlaying: false })),
    solve() {
      state.mode = "solution";
      return play();
    },
    changeSpeed() {
      state.speed = SPEEDS[(SPEEDS.indexOf(state.speed) + 1) % SPEEDS.length];
      screen.onChange();
    },
    /** @type {import("./match.js").Watcher} */
    follow(view, before) {
      if (!before || (view.solved && !before.solved)) leave();
      else if (state.isPlaying && view.clock === "paused" && before.clock !== "paused") pause();
    },
  };
}
