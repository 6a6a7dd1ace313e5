// The guide shows the coach's help on the board. It gives one hint, teaches a lesson, or plays the solution.

import { callAside } from "../app/core.js";
import { t } from "../app/i18n.js";
import { settings } from "../app/settings.js";
import { isSheetOpen } from "../app/sheet-stack.js";
import { GAMES } from "../games/index.js";
import { phaseOf } from "./purpose.js";

/**
 * @typedef {ReturnType<typeof createGuide>} Guide
 *
 * @typedef {object} Screen
 * @property {() => import("../games/game.js").Board} board
 * @property {(text: string, detail?: string) => void} advise
 * @property {() => boolean} isAdvising
 * @property {() => void} onChange It is called when the mode, the speed or the hint changes, and when playback starts or stops.
 */

/** Playback speeds are in moves a second. */
const SPEEDS = [1, 2, 4, 10];
/** "Thinking" appears only after this long, because for a quick answer it would only flicker. */
const THINKING_AFTER_MS = 200;
/** A refusal stays this long before the lesson's sentence replaces it. */
const READ_REFUSAL_MS = 5000;
/** While the player watches a drill, each new sentence stays for the time of this many moves. */
const BEATS_TO_READ = 3;

/** @param {number} milliseconds */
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
 * @param {"reason" | "fault"} group
 * @param {Rust.Reason | Rust.Fault} remark
 */
export const wordsFor = (group, remark) => t(`${group}.${remark.code}`, "params" in remark ? remark.params : {});

/**
 * @param {import("./match.js").Match} match
 * @param {Screen} screen
 */
export function createGuide(match, screen) {
  const phase = phaseOf(match.view);
  /** A drill teaches without being asked, until the player tries it alone. */
  const usualMode = phase && phase !== "alone" ? "lesson" : null;
  /** @type {Rust.Hint | null} This is the hint that the board shows for the current position. */
  let shown = null;
  const state = { mode: /** @type {"lesson" | "solution" | null} */ (usualMode), isPlaying: false, speed: SPEEDS[0] };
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

  function followsMethod() {
    const { game, offers } = match.view;
    if (state.mode) return state.mode === "lesson";
    return phase !== null || (GAMES[game].teachesLongerWay && !offers.exactPar && !settings.shortestHints);
  }

  /** @param {Rust.Hint} hint */
  function show(hint) {
    shown = hint;
    const [move, why] = [screen.board().point(hint), wordsFor("reason", hint.reason)];
    if (phase === "watch" && match.view.moves === 0 && !state.isPlaying)
      return screen.advise(why, t("learn.pressPlay", { play: t("coach.play") }));
    if (followsMethod()) return screen.advise(why, move);
    if (!match.view.offers.coach) return screen.advise(move);
    const left = movesLeftKey(match.view, hint.exact);
    screen.advise(t("coach.hint", { move, why }), settings.calm ? "" : t(left, { count: hint.remaining }));
  }

  /**
   * Asks for the next move and shows it, unless the signal aborts first.
   * @param {AbortSignal} signal
   */
  async function advise(signal) {
    if (signal.aborted || match.view.solved) return;
    if (match.view.previewing || match.view.clock === "paused") await match.send("resume");
    const thinking = setTimeout(() => signal.aborted || screen.advise(t("coach.thinking")), THINKING_AFTER_MS);
    try {
      const hint = await callAside(followsMethod() ? "lesson" : "hint", match.saveKey);
      // A fresh view shows that the player has had help. If the deal has changed, it also aborts the signal.
      if (!signal.aborted) await match.send("view");
      if (signal.aborted) return;
      show(hint);
      screen.onChange();
      return hint;
    } catch (error) {
      if (signal.aborted) return;
      leave();
      if (Object(error).code !== "position_gone") match.onRefusal(error);
    } finally {
      clearTimeout(thinking);
    }
  }

  /** Plays the coach's moves. A lesson pauses after each step, unless the player is watching a drill. */
  async function play() {
    const signal = begin({ isPlaying: true });
    let hint = await advise(signal);
    let [step, beats] = [JSON.stringify(hint?.reason), 1];
    while (hint) {
      await sleep((1000 * beats) / state.speed);
      if (!signal.aborted) await match.send("view");
      if (signal.aborted) return;
      if (isSheetOpen() || !(await match.playForCoach(hint.notation))) break;
      hint = await advise(signal);
      const isNewStep = state.mode === "lesson" && JSON.stringify(hint?.reason) !== step;
      if (isNewStep && phase !== "watch") break;
      [step, beats] = [JSON.stringify(hint?.reason), isNewStep ? BEATS_TO_READ : 1];
    }
    if (!signal.aborted) pause();
  }

  /** Presses of Step are queued, so that each plays exactly one move. */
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
    const wasGuiding = state.mode !== usualMode;
    shown = null;
    begin({ mode: usualMode, isPlaying: false });
    screen.board().point(null);
    return wasGuiding;
  }

  /**
   * Shows a lesson's next move. After a wrong move it shows none, so that the player can read why it was wrong.
   * @param {AbortSignal} signal
   */
  async function goOn(signal) {
    if (state.mode === "lesson" && !match.view.fault && match.view.clock !== "paused") await advise(signal);
  }

  match.events.addEventListener("move", () => {
    screen.board().point(null);
    // When the player moves, a lesson goes on from the new position, and any other help ends.
    if (state.mode !== "lesson") return leave();
    const signal = pause();
    match.idle().then(() => goOn(signal));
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
    /** Says whether a hint is on the board, and its words are still in the status line. */
    isHinting: () => shown !== null && screen.isAdvising(),
    teach: () => advise(begin({ mode: "lesson", isPlaying: false })),
    solve() {
      state.mode = "solution";
      return play();
    },
    afterRefusal() {
      if (state.mode !== "lesson") return;
      const signal = pause();
      screen.board().point(shown);
      sleep(READ_REFUSAL_MS).then(() => goOn(signal));
    },
    changeSpeed() {
      state.speed = SPEEDS[(SPEEDS.indexOf(state.speed) + 1) % SPEEDS.length];
      screen.onChange();
    },
    /** @type {import("./match.js").Watcher} */
    follow(view, before) {
      if (view.moves !== before?.moves) shown = null;
      if (!before || (view.solved && !before.solved)) leave();
      else if (state.isPlaying && view.clock === "paused" && before.clock !== "paused") pause();
      const isUncovered = before?.clock === "paused" && view.clock === "running" && !shown && !state.isPlaying;
      if (!before || isUncovered) goOn(job.signal);
    },
  };
}
