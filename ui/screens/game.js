// The game screen: lays out its parts, and keeps them in step with the seat's view.

import { button, el, fill, setAttributes } from "../dom.js";
import { GAMES } from "../games.js";
import { describeError, t } from "../i18n.js";
import { goHome } from "../router.js";
import { settings } from "../settings.js";
import { cue } from "../sound.js";
import { createCover } from "./cover.js";
import { listenForKeys } from "./keys.js";
import { openMatch } from "./match.js";
import { present } from "./present.js";
import { createScore } from "./score.js";
import { createToolbar } from "./toolbar.js";
import { createWinCard } from "./win.js";

/**
 * @import { Board } from "../boards/board.js"
 * @import { Seat } from "../commands.js"
 * @import { View } from "../types.js"
 */

/**
 * @param {Seat} seat
 * @param {boolean} resumes
 * @param {AbortSignal} signal
 */
export async function showGame(seat, resumes, signal) {
  const { game } = seat;
  const [{ createBoard }, match] = await Promise.all([GAMES[game].load(), openMatch(seat, resumes, signal)]);

  const status = el("p", { class: "status", role: "status" });
  const announcer = el("p", { class: "unseen", "aria-live": "polite" });
  /** @param {string} text */
  function say(text, tone = "plain") {
    status.textContent = text;
    setAttributes(status, { "data-tone": tone });
  }
  /** @param {unknown} error */
  function refuse(error) {
    cue("refuse");
    say(describeError(error), "refusal");
  }
  match.onRefusal = refuse;

  const sizeButton = button("chip", "size", " ", async () => (await import("./setup.js")).openSetup(match));
  const pauseButton = button("icon-button", "pause", t("action.pause"), match.togglePause);
  const header = el(
    "header",
    {},
    button("icon-button", "back", t("action.home"), goHome),
    el("h1", {}, t(`game.${game}`)),
    pauseButton,
    button("icon-button", "more", t("menu.title"), async () => (await import("./menu.js")).openMenu(match)),
  );
  const score = createScore(signal, sizeButton);
  const cover = createCover(match);
  const boardRoom = el("div", { class: "board-room" });
  const stage = el("div", { class: "stage" }, boardRoom, cover.element);
  const toolbar = createToolbar(match, stage);
  const footer = el("div", { class: "footer" });
  const main = el("main", { class: "game" }, header, score.element, stage, status, footer, announcer);

  /** @type {Board} */
  let board;
  let boardLife = new AbortController();
  signal.addEventListener("abort", () => boardLife.abort());

  /** @param {View} view */
  function replaceBoard(view) {
    boardLife.abort();
    boardLife = new AbortController();
    const announce = (/** @type {string} */ text) => fill(announcer, text);
    board = createBoard(view, { seat, signal: boardLife.signal, play: match.play, say, announce, refuse });
    fill(boardRoom, board.element);
    fill(sizeButton.children[1], GAMES[game].size(view.board));
    setAttributes(sizeButton, { "aria-label": t("setup.open", { size: GAMES[game].size(view.board) }) });
  }

  /**
   * @param {View} view
   * @param {View | null} before null for another deal
   */
  function draw(view, before) {
    if (!before) replaceBoard(view);
    if (!before || (status.dataset.tone !== "plain" && view.moves !== before.moves)) {
      say(t(`status.${game}`, GAMES[game].goal?.(view.board)));
    }
    board.draw(view.board, view);
    setAttributes(main, { "data-solved": view.solved, "data-clock": view.clock, "data-previewing": view.previewing });
    boardRoom.inert = view.clock === "paused" || view.previewing;
    pauseButton.disabled = view.clock !== "running";
    for (const part of [score, cover, toolbar]) part.draw(view);
    if (view.solved === before?.solved) return;
    if (view.solved) say(t("status.solved"));
    fill(footer, view.solved ? createWinCard(match, before ? stage : null) : toolbar.element);
    if (before) footer.querySelector("button")?.focus();
    else if (!document.activeElement?.closest("main, dialog")) main.focus();
  }

  match.watch(draw);
  present(game, main);
  listenForKeys(match, { board: () => board, peek: toolbar.peek });
  if (!settings.introduced.includes(game)) (await import("./help.js")).introduce(game);
}
