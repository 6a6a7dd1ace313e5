// The game screen lays out its parts, and redraws them with each new view.

import { button, el, fill, relabel, setAttributes, withKey } from "../app/dom.js";
import { describeError, formatExactTime, t } from "../app/i18n.js";
import { settings } from "../app/settings.js";
import { isSheetOpen } from "../app/sheet-stack.js";
import { cue, prepareSound } from "../app/sound.js";
import { quick } from "../app/taps.js";
import { GAMES, gameNamed, loadBoard, lookOf } from "../games/index.js";
import { goalOf, isPastPar } from "../play/commentary.js";
import { createCover } from "../play/cover.js";
import { createGuide, wordsFor } from "../play/guide.js";
import { listenForKeys } from "../play/keys.js";
import { unlockButton } from "../play/lock.js";
import { openMatch } from "../play/match.js";
import { addModel } from "../play/model.js";
import { isSpeedSession, phaseOf } from "../play/purpose.js";
import { createScore } from "../play/score.js";
import { createSession } from "../play/session.js";
import { createStatus } from "../play/status.js";
import { createToolbar } from "../play/toolbar.js";
import { createTransport } from "../play/transport.js";
import { createWinCard } from "../play/win.js";
import { createSheets } from "../sheets/for-game.js";
import { header, present } from "../widgets/present.js";
import { roomShape } from "../widgets/room.js";
import { leaveToastBehind } from "../widgets/toast.js";

/** @import { Board } from "../games/game.js" */

/** @param {Rust.View} view */
const artKeyOf = ({ pictures, deck }) => JSON.stringify([pictures, deck?.id, deck?.pairs.length]);

/** @param {import("../app/navigation.js").Visit} visit */
export async function show({ name, argument: slot, resumes, signal }) {
  const game = gameNamed(name);
  leaveToastBehind();
  const [createBoard, match] = await Promise.all([loadBoard(game), openMatch({ game, slot }, resumes, signal)]);
  // Calm play has no sessions, and can be switched on in the middle of one.
  if (settings.calm && isSpeedSession(match.view) && !settings.lockedTo) return `#/${game}`;
  const [{ purpose }, phase] = [match.view, phaseOf(match.view)];
  if (phase && (match.view.solved || (phase === "watch" && match.view.moves > 0))) await match.newGame();
  const isLocked = settings.lockedTo !== null;
  const hasSetup = match.view.offers.setup && !isLocked;

  /** @type {Board} */
  let board;
  let boardLife = new AbortController();
  signal.addEventListener("abort", () => boardLife.abort());

  const status = createStatus(purpose.mode === "child");
  const announcer = el("p", { class: "unseen", "aria-live": "polite" });
  const sayGoal = () => status.say(goalOf(match.view));
  match.onRefusal = (error) => {
    cue("refuse");
    status.refuse(describeError(error));
    guide.afterRefusal();
    toolbar.drawHelp(false);
  };

  const guide = createGuide(match, {
    board: () => board,
    advise: status.advise,
    isAdvising: () => status.tone() === "coach",
    onChange: drawFooter,
  });
  const sheets = createSheets(match, guide);
  const size = hasSetup ? button("chip", "size", "", sheets.setup) : el("p", { class: "chip" });
  const pauseButton = withKey("P", button("icon-button scored", "pause", t("action.pause"), match.togglePause));
  pauseButton.hidden = phase !== null;
  const score = createScore(signal, size, isLocked ? undefined : sheets.par);
  const boardControl = el("span", { class: "board-control" });
  const boardRoom = el("div", { class: "board-room" });
  const cover = createCover(match, boardRoom);
  const stage = el("div", { class: "stage" }, boardRoom, cover.element);
  const toolbar = createToolbar(match, sheets, stage);
  const transport = createTransport(guide, match.view);
  const winCard = createWinCard(match, sheets, stage, () => board);
  const session = isSpeedSession(match.view) ? createSession(match) : null;
  const footer = el("div", { class: "footer" });
  const main = el(
    "main",
    {
      class: "game",
      "data-locked": isLocked,
      "data-child": purpose.mode === "child",
      "data-speed-session": session !== null,
    },
    header(
      [match.place.heading ?? t(`game.${game}`), match.place.title],
      match.leave,
      boardControl,
      pauseButton,
      isLocked ? unlockButton() : button("icon-button", "more", t("menu.title"), sheets.menu),
    ),
    purpose.mode === "drill"
      ? el("p", { class: "idea", "data-read": true }, t(`drill.${purpose.name}.idea`))
      : score.element,
    el("div", { class: "toast-room", "data-toast-room": true }),
    stage,
    status.element,
    session?.element,
    footer,
    announcer,
  );
  status.element.addEventListener("click", () => match.view.waitsForTap && match.send("settle"));
  // Touching the board pauses the coach's playback at once, before the player's move is made.
  boardRoom.addEventListener("pointerdown", () => guide.state.isPlaying && guide.pause());
  // A button that was tapped does not keep the focus, where the next Space or Enter would press it again.
  main.addEventListener(
    "click",
    ({ detail, target }) => detail > 0 && !stage.contains(/** @type {Node} */ (target)) && main.focus(),
    true,
  );
  const stageObserver = new ResizeObserver(() => match.fitRoom(roomShape()));
  stageObserver.observe(stage);
  signal.addEventListener("abort", () => stageObserver.disconnect());

  async function refuseToPlay() {
    match.onRefusal({ code: "only_watching", params: {} });
    return false;
  }

  /** @param {Rust.View} view */
  function replaceBoard(view) {
    const hadFocus = boardRoom.contains(document.activeElement);
    boardLife.abort();
    boardLife = new AbortController();
    board = createBoard(view, {
      signal: boardLife.signal,
      play: phase === "watch" ? refuseToPlay : match.play,
      playInPassing: (notation) => phase !== "watch" && match.play(notation, true),
      foresee: match.foresee,
      askAgain: () => match.send("view"),
      settle: () => match.send("settle"),
      say(text, unseen) {
        if (!guide.state.mode) status.say(text, unseen);
        toolbar.drawHelp(false);
      },
      announce: (text) => fill(announcer, text),
      refuse: match.onRefusal,
    });
    fill(boardRoom, quick(board.element));
    fill(boardControl, board.control);
    toolbar.showBoardTools(board.tools ?? []);
    if (view.offers.peek) addModel(boardRoom, board.element, view.pictures[0], boardLife.signal);
    const text = GAMES[game].pieces(view.size);
    if (hadFocus) main.focus();
    relabel(size, hasSetup ? "size" : null, text);
    setAttributes(size, { "aria-label": hasSetup && t("setup.open", { size: text }) });
  }

  /**
   * Rust may deal again to fit the room. The board stays hidden until then, so that it cannot change under a finger.
   */
  async function showBoardOnceFitted() {
    setAttributes(boardRoom, { "data-fitting": true });
    await match.fitRoom(roomShape());
    setAttributes(boardRoom, { "data-fitting": false });
  }

  function drawFooter() {
    const { mode } = guide.state;
    const part = match.view.solved && !session ? winCard : mode && phase !== "marks" ? transport : toolbar;
    transport.draw();
    toolbar.drawHelp(guide.isHinting());
    if (footer.firstChild === part.element) return;
    const hadFocus = footer.contains(document.activeElement);
    if (part === toolbar && status.tone() === "coach") sayGoal();
    fill(footer, part.element);
    if (part !== toolbar) /** @type {HTMLElement} */ (footer.querySelector("[tabindex], button")).focus();
    else if (hadFocus) main.focus();
  }

  /** @type {import("../play/match.js").Watcher} */
  function draw(view, before) {
    const isOtherLeg = view.leg?.number !== before?.leg?.number;
    if (isOtherLeg || artKeyOf(view) !== (before && artKeyOf(before))) replaceBoard(view);
    const hasMoved = view.moves !== before?.moves;
    // If par arrives late, it is added to the goal in the status line. Any other message is left alone.
    const hasParArrived = before && !before.par && view.par && status.text() === goalOf(before);
    if (!before || hasParArrived || (hasMoved && status.tone() !== "plain" && !guide.state.mode)) sayGoal();
    board.draw(view.board, view);
    if (hasMoved && view.fault) status.refuse(t("learn.wrong", { why: wordsFor("fault", view.fault) }));
    else if (hasMoved && isPastPar(view) && !guide.state.mode && !settings.calm) status.refuse(t("status.pastPar"));
    setAttributes(main, {
      "data-solved": view.solved && !session,
      "data-clock": view.clock,
      "data-previewing": view.previewing,
      "data-of-picture": view.pictures.length === 1 && !view.deck,
    });
    pauseButton.disabled = view.clock !== "running";
    for (const part of [score, cover, toolbar]) part.draw(view);
    (session ?? winCard).draw(view, before);
    guide.follow(view, before);
    drawFooter();
    if (view.solved)
      status.say(
        session && !settings.calm ? t("speed.solved", { time: formatExactTime(view.elapsedMs) }) : t("status.solved"),
      );
    if (before || !main.isConnected) return;
    if (!isSheetOpen() && !view.solved) main.focus();
    match.fitRoom(roomShape());
  }

  match.watch(draw);
  present(lookOf(game), main);
  listenForKeys(match, guide, sheets, { board: () => board, peek: toolbar.peek });
  showBoardOnceFitted();
  prepareSound(signal);
  // A drill brings its own words, and a child may not read.
  if (!settings.introduced.includes(game) && !["drill", "child"].includes(purpose.mode)) await sheets.introduction();
}
