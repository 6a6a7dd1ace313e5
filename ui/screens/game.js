// The game screen: lays out its parts, and keeps them in step with the seat's view.

import { button, el, fill, relabel, setAttributes } from "../dom.js";
import { GAMES } from "../games.js";
import { describeError, t } from "../i18n.js";
import { settings } from "../settings.js";
import { cue } from "../sound.js";
import { createCover } from "./cover.js";
import { createGuide } from "./guide.js";
import { listenForKeys } from "./keys.js";
import { openMatch } from "./match.js";
import { header, present } from "./present.js";
import { createScore } from "./score.js";
import { createStatus } from "./status.js";
import { createToolbar } from "./toolbar.js";
import { createTransport } from "./transport.js";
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
  const isFree = match.purpose.kind === "free";

  /** @type {Board} */
  let board;
  let boardLife = new AbortController();
  signal.addEventListener("abort", () => boardLife.abort());

  const status = createStatus();
  const announcer = el("p", { class: "unseen", "aria-live": "polite" });
  const sayGoal = () => status.say(t(`status.${game}`, GAMES[game].goal?.(match.view.board)));
  match.onRefusal = (error) => {
    cue("refuse");
    status.refuse(describeError(error));
  };

  const guide = createGuide(match, { board: () => board, advise: status.advise, onChange: drawFooter });
  const size = isFree
    ? button("chip", "size", "", async () => (await import("./setup.js")).openSetup(match))
    : el("p", { class: "chip" });
  const pauseButton = button("icon-button", "pause", t("action.pause"), match.togglePause);
  const openMenu = async () => (await import("./menu.js")).openMenu(match, guide);
  const score = createScore(signal, size);
  const cover = createCover(match);
  const boardRoom = el("div", { class: "board-room" });
  const stage = el("div", { class: "stage" }, boardRoom, cover.element);
  const toolbar = createToolbar(match, guide, stage);
  const transport = createTransport(guide);
  const winCard = createWinCard(match, stage);
  const footer = el("div", { class: "footer" });
  const main = el(
    "main",
    { class: "game" },
    header(
      [t(`game.${game}`), match.purpose.title],
      match.leave,
      pauseButton,
      button("icon-button", "more", t("menu.title"), openMenu),
    ),
    score.element,
    stage,
    status.element,
    footer,
    announcer,
  );
  // A hand on the board stops the playback before its move is even made.
  boardRoom.addEventListener("pointerdown", () => guide.state.isPlaying && guide.pause());

  /** @param {View} view */
  function replaceBoard(view) {
    boardLife.abort();
    boardLife = new AbortController();
    board = createBoard(view, {
      signal: boardLife.signal,
      play: match.play,
      say: (text) => guide.state.mode || status.say(text),
      announce: (text) => fill(announcer, text),
      refuse: match.onRefusal,
    });
    fill(boardRoom, board.element);
    const text = GAMES[game].size(view.board);
    relabel(size, isFree ? "size" : null, text);
    setAttributes(size, { "aria-label": isFree && t("setup.open", { size: text }) });
  }

  function drawFooter() {
    const { mode } = guide.state;
    const part = match.view.solved ? winCard : mode ? transport : toolbar;
    transport.draw();
    setAttributes(main, { "data-guide": mode });
    if (footer.firstChild === part.element) return;
    const hadFocus = footer.contains(document.activeElement);
    if (part === toolbar && status.tone() === "coach") sayGoal();
    fill(footer, part.element);
    if (part !== toolbar) footer.querySelector("button")?.focus();
    else if (hadFocus) main.focus();
  }

  /** @type {import("./match.js").Watcher} */
  function draw(view, before) {
    if (!before) replaceBoard(view);
    const hasMoved = view.moves !== before?.moves;
    if (!before || (hasMoved && status.tone() !== "plain" && !guide.state.mode)) sayGoal();
    board.draw(view.board, view);
    setAttributes(main, { "data-solved": view.solved, "data-clock": view.clock, "data-previewing": view.previewing });
    boardRoom.inert = view.clock === "paused" || view.previewing;
    pauseButton.disabled = view.clock !== "running";
    for (const part of [score, cover, toolbar]) part.draw(view);
    winCard.draw(view, before);
    guide.follow(view, before);
    drawFooter();
    if (view.solved) status.say(t("status.solved"));
    if (!before && !document.activeElement?.closest("main, dialog")) main.focus();
  }

  match.watch(draw);
  present(game, main);
  listenForKeys(match, guide, { board: () => board, peek: toolbar.peek });
  if (!settings.introduced.includes(game)) (await import("./help.js")).introduce(game);
}
