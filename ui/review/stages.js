// This review compares each stage of a finished game with the shortest way through that stage.

import { callAside } from "../app/core.js";
import { button, clamp, el, relabel, setAttributes } from "../app/dom.js";
import { formatTime, t } from "../app/i18n.js";
import { quick } from "../app/taps.js";

const MOVE_MS = 550;

/**
 * @param {import("./viewer.js").Viewer} viewer
 * @param {number[]} place
 * @param {import("./viewer.js").Practise} practise
 * @returns {Promise<import("./viewer.js").Review>}
 */
export async function reviewStages(viewer, [firstStage], practise) {
  const { replay, status, signal } = viewer;
  const { id } = replay.view;
  const stages = await callAside("stages", { id });
  const costs = stages.map(({ moves, par }) => moves - par);
  const state = { number: 0, isShorter: false, at: 0 };
  let timer = 0;

  const nameOf = (/** @type {number} */ number) =>
    number === stages.length - 1 ? t("stage.last") : t("stage.row", { row: number + 1 });
  const line = ({ number, isShorter } = state) => {
    const { way, step, moves } = stages[number];
    return isShorter ? way : replay.moves.slice(step, step + moves);
  };

  /** @param {typeof state} shown */
  function explain(shown) {
    const { number, isShorter, at } = shown;
    const { marks, step, slips } = stages[number];
    const slip = !isShorter && marks.find((mark) => mark.step === step + at);
    if (slip) return viewer.tellOfSlip(slip);
    const move = viewer.point(line(shown)[at]);
    const way = t(isShorter ? "stage.shorter" : "stage.yours");
    if (at > 0) return status.advise(t("stage.progress", { way, number: at, total: line(shown).length }), move);
    const verdict = costs[number] === 0 ? "stage.inPar" : isShorter ? "stage.saves" : "stage.over";
    status.advise(t(verdict, { stage: nameOf(number), count: costs[number] }), t("stage.yourSlips", { count: slips }));
  }

  /** @param {Partial<typeof state>} change */
  function seek(change) {
    Object.assign(state, change);
    state.at = clamp(state.at, 0, line().length);
    const [shown, { step, slips, par }] = [{ ...state }, stages[state.number]];
    for (const [number, chip] of chips.entries()) chip.ariaCurrent = String(number === state.number);
    relabel(otherWay, "exchange", t(state.isShorter ? "stage.yours" : "stage.shorter"));
    setAttributes(otherWay, { "aria-disabled": String(costs[state.number] === 0) });
    setAttributes(nextSlip, { "aria-disabled": String(slips === 0) });
    setAttributes(drill, { "aria-disabled": String(par === 0) });
    return viewer.show(step, line().slice(0, state.at), () => explain(shown));
  }

  function stop() {
    clearInterval(timer);
    timer = 0;
    relabel(playButton, "play", t("review.play"));
  }

  /** @param {Partial<typeof state>} change */
  function jump(change) {
    stop();
    return seek(change);
  }

  function play() {
    const advance = () => (state.at + 1 >= line().length ? jump : seek)({ at: state.at + 1 });
    relabel(playButton, "pause", t("action.pause"));
    timer = setInterval(advance, MOVE_MS);
    if (state.at === line().length) seek({ at: 0 });
    else advance();
  }

  function goToSlip() {
    const { marks, step } = stages[state.number];
    const next = marks.find((mark) => state.isShorter || mark.step > step + state.at) ?? marks[0];
    if (next) jump({ isShorter: false, at: next.step - step });
  }

  const open = (/** @type {number} */ number) => jump({ number, isShorter: costs[number] > 0, at: 0 });
  const chips = stages.map(({ moves, par, exact, elapsedMs }, number) => {
    const chip = el(
      "button",
      { type: "button" },
      el("b", {}, nameOf(number)),
      el("span", {}, t(exact ? "stage.moves" : "stage.movesFound", { count: moves, par })),
      el("span", {}, formatTime(elapsedMs)),
    );
    chip.addEventListener("click", () => open(number));
    return chip;
  });
  const playButton = button("tool autoplay", "play", t("review.play"), () => (timer ? stop() : play()));
  const otherWay = button(
    "tool",
    "exchange",
    "",
    () => costs[state.number] > 0 && jump({ isShorter: !state.isShorter, at: 0 }),
  );
  const nextSlip = button("tool", "flag", t("review.nextSlip"), goToSlip);
  const drill = button("tool", "teach", t("stage.drill"), () => {
    const stage = state.number;
    return stages[stage].par > 0 && practise(callAside("drill_stage", { id, stage }), [stage]);
  });
  const toolbar = el(
    "div",
    { class: "toolbar" },
    quick(button("tool icon-button", "back", t("review.back"), () => jump({ at: state.at - 1 }))),
    playButton,
    quick(button("tool icon-button", "forward", t("review.forward"), () => jump({ at: state.at + 1 }))),
    otherWay,
    nextSlip,
    drill,
  );
  signal.addEventListener("abort", stop);
  const list = el("div", { class: "stages" }, ...chips);
  const observer = new ResizeObserver(() => chips[state.number].scrollIntoView({ inline: "center", block: "nearest" }));
  observer.observe(list);
  signal.addEventListener("abort", () => observer.disconnect());
  return { controls: [list, toolbar], ready: open(firstStage ?? costs.indexOf(Math.max(...costs))) };
}
