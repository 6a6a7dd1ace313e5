// After a win, a card replaces the toolbar, so that the solved board stays in view.

import { call, callAside } from "../app/core.js";
import { button, el, fill } from "../app/dom.js";
import { formatList, formatTime, t } from "../app/i18n.js";
import { goAcross, goTo, goUp } from "../app/navigation.js";
import { settings } from "../app/settings.js";
import { GAMES } from "../games/index.js";
import { stars } from "../widgets/stars.js";
import { albumPlace } from "./album-place.js";
import { throwConfetti } from "./confetti.js";
import { goToPhase, phaseOf, takeTurn } from "./purpose.js";
import { rewardOf } from "./reward.js";

/**
 * @import { Board } from "../games/game.js"
 * @import { Match } from "./match.js"
 */

/** @type {(view: Rust.View, board: Board) => string} */
function headline({ outcome, perfect, purpose, aid }, board) {
  if (purpose.mode === "drill" && purpose.phase === "alone" && aid) return t("win.solved");
  if (purpose.mode === "drill") return t(`learn.done.${purpose.phase}`);
  if (perfect && !settings.calm) return t("win.perfect");
  const name = outcome?.kind === "player_won" && board.playerName?.(outcome.player);
  return t(`win.${outcome?.kind}`, name ? { name } : {});
}

/** @param {Rust.View} view */
function remark({ bests, firstWin, aid, offers, shownPar, parKind, againstPar }) {
  if (offers.exactPar && shownPar && againstPar === "missed" && !aid)
    return el("p", { class: "note" }, t(parKind === "proved" ? "daily.par" : "win.aim", { par: shownPar }));
  if (aid) return (offers.par || !offers.coach) && el("p", { class: "note" }, t(`win.aid.${aid}`));
  if (firstWin) return el("p", { class: "win-best" }, t("win.first"));
  const list = formatList(bests.map((best) => t(`best.${best}`)));
  return bests.length > 0 && el("p", { class: "win-best" }, t("win.best", { list }));
}

/** @param {Match} match */
async function nextPhoto({ view, signal }) {
  const { game, slot } = await callAside("next_picture", {
    after: view.pictures.at(0)?.picture ?? "",
    collection: albumPlace.collection,
  });
  if (!signal.aborted) await goAcross(`#/${game}/${slot}`);
}

/** @param {Match} match */
async function nextStep({ view: { game, slot }, signal, leave }) {
  const next = await call("next_step", { game, after: slot });
  if (!signal.aborted) await (next ? goAcross(`#/${game}/${next}`) : leave());
}

/**
 * Returns the win card's main button and the one beside it.
 * @param {Match} match
 * @param {import("./sheets.js").GameSheets} sheets
 * @returns {[label: string, action: () => unknown][]}
 */
function winButtons(match, sheets) {
  const { game, purpose, offers, larger } = match.view;
  /** @type {[label: string, action: () => unknown]} */
  const again = [t("action.playAgain"), match.newGame];
  /** @type {typeof again | null} */
  const harder = larger && [t("win.larger", { size: GAMES[game].pieces(larger) }), match.largerGame];
  /** @type {typeof again} */
  const onward = [t("path.next"), () => nextStep(match)];
  /** @type {typeof again} */
  const watch = [t("finished.watch"), () => goTo(`#/finished/${match.view.id}/watch`)];
  if (GAMES[game].keepsake)
    return [
      watch,
      purpose.mode === "postcard"
        ? [t("postcard.reply"), sheets.reply]
        : [t("finished.another"), () => goUp(albumPlace.route)],
    ];
  switch (purpose.mode) {
    case "free":
    case "speed":
    case "album":
      if (offers.album)
        return [
          [t("album.next"), () => nextPhoto(match)],
          match.view.pictures.length > 0 ? [t("postcard.share"), sheets.postcard] : again,
        ];
      return harder ? [harder, again] : [again, [t("action.otherSize"), sheets.setup]];
    case "wrapped":
      return [
        [t("album.next"), () => nextPhoto(match)],
        [t("action.back"), match.leave],
      ];
    case "postcard":
      return [
        [t("postcard.reply"), sheets.reply],
        [t("action.playAgain"), match.restart],
      ];
    case "level":
      return [onward, again];
    case "challenge":
      return match.view.againstPar === "met" || settings.calm ? [onward, again] : [again, onward];
    case "drill":
      if (purpose.phase === "alone") {
        /** @type {(typeof again)[]} */
        const both = [onward, [t(match.view.aid ? "learn.alone" : "learn.another"), match.newGame]];
        return match.view.aid ? both.reverse() : both;
      }
      return [
        purpose.phase === "watch"
          ? [t("learn.yourTurn"), () => takeTurn(match.view)]
          : [t("learn.alone"), () => goToPhase(match.view, "alone")],
        [t("learn.again"), match.restart],
      ];
    case "daily":
    case "child":
    case "practice":
      return [
        [t(purpose.mode === "daily" && !settings.calm ? "daily.scorecard" : "action.back"), match.leave],
        [t("action.playAgain"), match.restart],
      ];
  }
}

/**
 * @param {Match} match
 * @param {import("./sheets.js").GameSheets} sheets
 * @param {HTMLElement} stage Confetti is thrown over this element.
 * @param {() => Board} board
 */
export function createWinCard(match, sheets, stage, board) {
  // The summary takes the focus, so that an extra press of Enter does not press a button.
  const summary = el("div", { class: "win-summary", role: "alert", tabindex: -1 });
  const actions = el("div", { class: "win-actions" });

  /** @param {Rust.View} view */
  async function showReward(view) {
    const reward = await rewardOf(view);
    if (!reward || match.view.id !== view.id) return;
    summary.querySelector(".greeting")?.remove();
    summary.append(reward);
  }

  function drawActions() {
    if (settings.lockedTo) {
      const toShelf = match.view.purpose.mode === "child" && button("button", "back", t("child.more"), match.leave);
      return fill(actions, button("button primary", "restart", t("action.playAgain"), match.newGame), toShelf);
    }
    const [onward, beside] = winButtons(match, sheets);
    const hadFocus = actions.contains(document.activeElement);
    fill(
      actions,
      button("button primary", null, ...onward),
      match.view.offers.coach &&
        !phaseOf(match.view) &&
        button("button scored", null, t("review.title"), () => goTo(`#/review/${match.view.id}`)),
      button("button", null, ...beside),
    );
    if (hadFocus) summary.focus();
  }

  return {
    element: el("section", { class: "win" }, summary, actions),
    /** @type {import("./match.js").Watcher} */
    draw(view, before) {
      // Par and new records can arrive after the win, so the card is drawn again when they do.
      const isSame =
        before?.solved &&
        before.stars === view.stars &&
        before.par?.moves === view.par?.moves &&
        before.saved === view.saved;
      if (!view.solved || isSame) return;
      const phase = phaseOf(view);
      const deservesConfetti = view.outcome?.kind !== "computer_won" && (!phase || (phase === "alone" && !view.aid));
      if (before && !before.solved && deservesConfetti) throwConfetti(stage);
      const time = formatTime(view.elapsedMs);
      const pieces = GAMES[view.game].pieces(view.size);
      fill(
        summary,
        el(
          "div",
          { class: "win-head" },
          el("h2", {}, headline(view, board())),
          view.stars !== null && phase !== "marks" && stars(view.stars),
        ),
        phase
          ? phase === "alone" && view.stars !== 3 && el("p", { class: "note scored" }, t("learn.stars"))
          : el(
              "div",
              { class: "scored" },
              el(
                "p",
                {},
                view.offers.coach ? t("win.result", { count: view.moves, time }) : t("win.pieces", { pieces, time }),
              ),
              remark(view),
            ),
      );
      showReward(view);
      drawActions();
    },
  };
}
