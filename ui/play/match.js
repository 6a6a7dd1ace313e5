// One saveKey while it is on screen: sends its commands, and tells the screen's parts of each new view.

import { call, callAside, singly } from "../app/core.js";
import { t } from "../app/i18n.js";
import { goUp } from "../app/navigation.js";
import { isSheetOpen, sheetEvents } from "../app/sheet-stack.js";
import { cue } from "../app/sound.js";
import { dismissToast, toast } from "../widgets/toast.js";
import { isSpeedSession, phaseOf, placeOf } from "./purpose.js";
import { offerWayBack } from "./way-back.js";

/**
 * @typedef {Awaited<ReturnType<typeof openMatch>>} Match
 * @typedef {(view: Rust.View, before: Rust.View | null) => void} Watcher `before` is null for another deal
 */

const ASK_IF_SAVED_MS = 1000;

/**
 * @param {SaveKey} saveKey
 * @param {boolean} resumes
 * @param {AbortSignal} signal aborted when the screen is left
 */
export async function openMatch(saveKey, resumes, signal) {
  let view = await call("view", saveKey);
  if (resumes && view.clock === "paused") view = await call("resume", saveKey);
  /** @type {Watcher[]} */
  const watchers = [];
  const place = placeOf(view);
  /** Tells of the player's `move` or new `deal` as it is sent, ahead of its view. */
  const events = new EventTarget();
  let settleTimer = 0;
  let wasToldUnsaved = false;
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();

  /** The search runs beside the game, and another deal ends it. */
  function findPar() {
    if (view.par || !view.offers.par) return;
    callAside("find_par", saveKey).then(
      () => signal.aborted || send("view"),
      (error) => error?.code === "position_gone" || Promise.reject(error),
    );
  }

  function awaitSettling() {
    clearTimeout(settleTimer);
    const delay = view.settlesInMs ?? (view.saved ? null : ASK_IF_SAVED_MS);
    if (delay !== null) settleTimer = setTimeout(() => send("view"), delay);
  }

  /** An untouched deal is nothing to lose, and the notice at launch says more. */
  function tellOfSaving() {
    const isAtRisk = !view.saved && (wasToldUnsaved || view.clock !== "waiting");
    if (isAtRisk !== wasToldUnsaved) toast(t(isAtRisk ? "notice.notSaved" : "notice.savedAgain"), { lasts: isAtRisk });
    wasToldUnsaved = isAtRisk;
  }

  /** @param {Rust.View} next */
  function show(next) {
    if (signal.aborted) return;
    const before = view;
    view = next;
    for (const watcher of watchers) watcher(view, before.id === view.id ? before : null);
    tellOfSaving();
    awaitSettling();
    if (before.id !== view.id) findPar();
    // A sheet may have opened while the clock was being started.
    if (isSheetOpen()) followSheets();
  }

  /**
   * @param {Promise<Rust.View>} reply
   * @param {(failure: Rust.Failure) => boolean} isNews
   * @returns {Promise<boolean>} false if the command was refused, and the player told why
   */
  function follow(reply, isNews = () => true) {
    const followed = reply.then(
      (next) => {
        show(next);
        return true;
      },
      (error) => {
        if (isNews(error)) match.onRefusal(error);
        return false;
      },
    );
    latest = followed;
    return followed;
  }

  /** @param {"view" | "undo" | "redo" | "pause" | "resume" | "settle"} command */
  function send(command) {
    const followed = follow(call(command, saveKey));
    if (command === "undo" || command === "redo") events.dispatchEvent(new Event("move"));
    return followed;
  }

  /** @param {string} notation */
  async function playMove(notation, isInPassing = false) {
    if (view.solved) return true;
    const { id, leg } = view;
    const isStale = () => isInPassing && (view.id !== id || view.leg?.number !== leg?.number);
    // A fast hand is a move or two ahead of the win.
    const isNews = (/** @type {Rust.Failure} */ { code }) => !isInPassing && code !== "already_won";
    const isPlayed = await follow(call("play", { ...saveKey, notation }, isStale), isNews);
    if (isPlayed) cue(view.solved ? "win" : view.fault ? "refuse" : "move");
    return isPlayed;
  }

  /**
   * Shows another deal, and offers the way back to a game that was in progress.
   * @param {Rust.View | Promise<Rust.View>} reply
   */
  async function replace(reply) {
    events.dispatchEvent(new Event("deal"));
    show(await reply);
    if (!wasToldUnsaved && !isSpeedSession(view) && phaseOf(view) !== "watch") await offerWayBack(saveKey);
  }

  /** @param {number} id of an earlier game */
  async function bringBack(id) {
    dismissToast();
    events.dispatchEvent(new Event("deal"));
    if ((await follow(call("bring_back", { ...saveKey, id }))) && view.clock === "paused") await send("resume");
  }

  // The clock runs only while the board can be seen.
  let wasPausedBySheet = false;
  function followSheets() {
    if (isSheetOpen() && view.clock === "running") {
      wasPausedBySheet = true;
      send("pause");
    } else if (!isSheetOpen() && wasPausedBySheet) {
      wasPausedBySheet = false;
      if (!view.previewing && !document.hidden) send("resume");
    }
  }
  sheetEvents.addEventListener("change", followSheets, { signal });
  document.addEventListener("visibilitychange", () => send(document.hidden ? "pause" : "view"), { signal });
  // The shell stops the clock too, where a webview does not notice that it is hidden.
  addEventListener("focus", () => send("view"), { signal });
  addEventListener("datachange", () => send("view"), { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(settleTimer);
    call("leave", saveKey);
  });
  awaitSettling();
  findPar();

  const match = {
    saveKey,
    place,
    events,
    signal,
    get view() {
      return view;
    },
    /** @type {(error: unknown) => void} */
    onRefusal: () => {},
    /** @param {Watcher} watcher called now, and with each later view */
    watch(watcher) {
      watchers.push(watcher);
      watcher(view, null);
    },
    /** @param {string} notation */
    play(notation, isInPassing = false) {
      const played = playMove(notation, isInPassing);
      events.dispatchEvent(new Event("move"));
      return played;
    },
    playForCoach: playMove,
    foresee: (/** @type {string} */ notation) => call("foresee", { ...saveKey, notation }).catch(() => null),
    /** Settles once every command sent so far has been answered and drawn. */
    idle: () => latest,
    leave: () => goUp(place.parent),
    send,
    replace,
    bringBack,
    togglePause: () => send(view.clock === "running" ? "pause" : "resume"),
    /** @param {number} room */
    fitRoom: (room) =>
      (view.room === null || view.clock === "waiting") && follow(call("fit_room", { ...saveKey, room })),
    largerGame: singly(() => replace(call("larger_game", saveKey))),
    newGame: singly(() => replace(call("new_game", saveKey))),
    restart: singly(() => replace(call("restart", saveKey))),
  };
  return match;
}
