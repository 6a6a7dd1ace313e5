// The card that a win puts in the toolbar's place, so that the solved board stays in view.

import { call } from "../core.js";
import { button, el, fill } from "../dom.js";
import { formatList, formatSeconds, formatTime, t } from "../i18n.js";
import { goAcross, goTo } from "../router.js";
import { throwConfetti } from "./confetti.js";
import { stars } from "./stars.js";

/**
 * @import { View } from "../types.js"
 * @import { Match } from "./match.js"
 */

/** @param {View} view */
function headline({ board, moves, par, assisted }) {
  if (!("scores" in board) || board.scores.length < 2) {
    return t(par?.exact && moves <= par.moves && !assisted ? "win.perfect" : "win.title");
  }
  const [first, second] = board.scores;
  if (first === second) return t("win.draw");
  if (board.computer) return t(first > second ? "win.you" : "win.computer");
  return t("win.player", { player: first > second ? 1 : 2 });
}

/** @param {View} view */
function remark({ bests, assisted }) {
  if (assisted) return el("p", { class: "note" }, t("win.assisted"));
  const list = formatList(bests.map((best) => t(`best.${best}`)));
  return bests.length > 0 && el("p", { class: "win-best" }, t("win.best", { list }));
}

/**
 * The button that leads on, and one beside it.
 * @param {Match} match
 * @returns {[label: string, action: () => unknown][]}
 */
function ways(match) {
  const { game, slot } = match.seat;
  const setup = () => import("./setup.js");
  async function nextLevel() {
    const levels = await call("levels", { game });
    const next = levels[levels.findIndex((level) => level.slot === slot) + 1];
    return next ? goAcross(`#/${game}/${next.slot}`) : match.leave();
  }
  switch (match.purpose.kind) {
    case "free":
      return [
        [t("action.playAgain"), match.newGame],
        game === "swap"
          ? [t("action.otherPicture"), async () => (await setup()).choosePicture(match)]
          : [t("action.otherSize"), async () => (await setup()).openSetup(match)],
      ];
    case "level":
      return [
        [t("levels.next"), nextLevel],
        [t("action.playAgain"), match.newGame],
      ];
    default:
      return [
        [t(match.purpose.kind === "daily" ? "daily.scorecard" : "action.back"), match.leave],
        [t("action.playAgain"), match.restart],
      ];
  }
}

/**
 * @param {Match} match
 * @param {HTMLElement} stage where to celebrate
 */
export function createWinCard(match, stage) {
  const summary = el("div", { class: "win-summary", role: "alert" });
  const [onward, beside] = ways(match);
  const actions = el(
    "div",
    { class: "win-actions" },
    button("button primary", null, ...onward),
    button("button", null, t("review.title"), () => goTo(`#/review/${match.view.id}`)),
    button("button", null, ...beside),
  );
  return {
    element: el("section", { class: "win" }, summary, actions),
    /** @type {import("./match.js").Watcher} */
    draw(view, before) {
      // Par, and so the stars, can come after the win.
      if (!view.solved || (before?.solved && before.stars === view.stars)) return;
      if (before && !before.solved) throwConfetti(stage);
      const time = (view.game === "memory" ? formatSeconds : formatTime)(view.elapsedMs);
      fill(
        summary,
        el("div", { class: "win-head" }, el("h2", {}, headline(view)), view.stars !== null && stars(view.stars)),
        el("p", {}, t("win.result", { count: view.moves, time })),
        remark(view),
      );
    },
  };
}
