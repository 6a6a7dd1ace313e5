// A match is one saved game while it is on screen. It sends the commands, and passes each new view to the screen.

import { call, callAside, singly } from "../app/core.js";
import { t } from "../app/i18n.js";
import { goUp } from "../app/navigation.js";
import { isPlayInterrupted, sheetEvents } from "../app/sheet-stack.js";
import { cue } from "../app/sound.js";
import { dismissToast, toast } from "../widgets/toast.js";
import { isSpeedSession, phaseOf, placeOf } from "./purpose.js";
import { offerWayBack } from "./way-back.js";

/**
 * @typedef {Awaited<ReturnType<typeof openMatch>>} Match
 * @typedef {(view: Rust.View, before: Rust.View | null) => void} Watcher `before` is null when the deal is new.
 */

const ASK_IF_SAVED_MS = 1000;

/** This outlives a match, because a change of language builds the screen again behind the sheet. */
let wasPausedBySheet = false;

/**
 * @param {SaveKey} saveKey
 * @param {boolean} resumes
 * @param {AbortSignal} signal It aborts when the player leaves the screen.
 */
export async function openMatch(saveKey, resumes, signal) {
  let view = await call("view", saveKey);
  if (resumes) wasPausedBySheet = false;
  if (resumes && view.clock === "paused") view = await call("resume", saveKey);
  /** @type {Watcher[]} */
  const watchers = [];
  const place = placeOf(view);
  /** This fires `move` or `deal` as soon as the player's command is sent, before its view arrives. */
  const events = new EventTarget();
  let settleTimer = 0;
  let wasToldUnsaved = false;
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();

  /** Rust searches for par while the player plays. A new deal cancels the search. */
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

  /**
   * Warns the player if the game cannot be saved. Before the first move there is nothing to lose, so it says nothing.
   */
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
    if (isPlayInterrupted()) followSheets();
  }

  /**
   * @param {Promise<Rust.View>} reply
   * @param {(failure: Rust.Failure) => boolean} shouldTell
   * @returns {Promise<boolean>} It is false if the command was refused.
   */
  function follow(reply, shouldTell = () => true) {
    const followed = reply.then(
      (next) => {
        show(next);
        return true;
      },
      (error) => {
        if (shouldTell(error)) match.onRefusal(error);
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
    // A fast player may send a move or two after the winning one, and is not told that they were refused.
    const shouldTell = (/** @type {Rust.Failure} */ { code }) => !isInPassing && code !== "already_won";
    const isPlayed = await follow(call("play", { ...saveKey, notation }, isStale), shouldTell);
    if (isPlayed) cue(view.solved ? "win" : view.fault ? "refuse" : "move");
    return isPlayed;
  }

  /**
   * Shows another deal. If that replaces a game in progress, a toast offers to bring it back.
   * @param {Rust.View | Promise<Rust.View>} reply
   */
  async function replace(reply) {
    events.dispatchEvent(new Event("deal"));
    show(await reply);
    const hasWayBack = !isSpeedSession(view) && phaseOf(view) !== "watch" && view.purpose.mode !== "child";
    if (!wasToldUnsaved && hasWayBack) await offerWayBack(saveKey);
  }

  /** @param {number} id This is the id of an earlier game. */
  async function bringBack(id) {
    dismissToast();
    events.dispatchEvent(new Event("deal"));
    if ((await follow(call("bring_back", { ...saveKey, id }))) && view.clock === "paused") await send("resume");
  }

  // The clock runs only while the board can be seen.
  function followSheets() {
    if (isPlayInterrupted() && view.clock === "running") {
      wasPausedBySheet = true;
      send("pause");
    } else if (!isPlayInterrupted() && wasPausedBySheet) {
      wasPausedBySheet = false;
      if (!view.previewing && !document.hidden) send("resume");
    }
  }
  sheetEvents.addEventListener("change", followSheets, { signal });
  document.addEventListener("visibilitychange", () => send(document.hidden ? "pause" : "view"), { signal });
  // The app can pause the clock without the webview noticing that it was hidden, so the view is fetched again.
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
    /** @param {Watcher} watcher It is called now, and with each later view. */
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
