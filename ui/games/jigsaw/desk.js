// The desk is how the player has arranged the screen. Rust keeps it with the game.

import { call, logFault } from "../../app/core.js";

/** A pan or a zoom changes the desk at every frame, so it is saved once it has rested this long. */
const REST_MS = 250;

/** @type {Rust.Desk} */
const BARE = {
  camera: null,
  trays: [],
  openTray: null,
  order: "mixed",
  edgesOnly: false,
  lid: null,
  showsLid: false,
  showsGuide: false,
  table: null,
};

/** @typedef {ReturnType<typeof createDesk>} Desk */

/**
 * @param {Rust.View} view
 * @param {AbortSignal} signal
 */
export function createDesk({ game, slot, id, desk, purpose }, signal) {
  // A small child lays the pieces on the picture, as in a wooden puzzle.
  const now = { ...BARE, showsGuide: purpose.mode === "child", ...desk };
  /** @type {(() => void)[]} */
  const watchers = [];
  let timer = 0;
  function save() {
    clearTimeout(timer);
    timer = 0;
    call("arrange", { game, slot, id, desk: { ...now } }).catch(logFault);
  }
  signal.addEventListener("abort", () => timer && save());
  document.addEventListener("visibilitychange", () => timer && save(), { signal });

  return {
    now,
    openTray: () => now.openTray ?? 1,
    watch: (/** @type {() => void} */ watcher) => void watchers.push(watcher),
    /** @param {Partial<Rust.Desk>} changes */
    change(changes) {
      Object.assign(now, changes);
      save();
      for (const watcher of watchers) watcher();
    },
    /**
     * Notes a change that a gesture has already shown.
     * @param {Partial<Rust.Desk>} changes
     */
    note(changes) {
      Object.assign(now, changes);
      clearTimeout(timer);
      timer = setTimeout(save, REST_MS);
    },
  };
}
