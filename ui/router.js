// Shows the screen that the address names: `#/` or `#/GAME`.

import { createQueue } from "./core.js";
import { GAMES } from "./games.js";
import { showHome } from "./screens/home.js";
import { closeSheets } from "./screens/sheet.js";

/** @import { Kind } from "./types.js" */

/** Aborted when the screen is left, which ends its listeners, timers and clock. */
let visit = new AbortController();
const inOrder = createQueue();
/** The address of the screen on show, and whether the entry before it in history is home. */
let shown = { hash: location.hash, followsHome: false };

const isHome = (/** @type {string} */ hash) => hash.length <= 2;

/** @param {{ resumes?: boolean }} options `resumes` starts a paused clock, as on arriving at a game */
export function showRoute({ resumes = false } = {}) {
  const { hash } = location;
  if (hash !== shown.hash) shown = { hash, followsHome: isHome(shown.hash) };
  return inOrder(async () => {
    closeSheets();
    visit.abort();
    visit = new AbortController();
    const game = /** @type {Kind} */ (hash.slice(2));
    if (!Object.hasOwn(GAMES, game)) return showHome();
    const { showGame } = await import("./screens/game.js");
    return showGame({ game }, resumes, visit.signal);
  });
}

/**
 * Shows a game whose deal was just replaced from outside its screen.
 * @param {Kind} game
 */
export function goToGame(game) {
  const hash = `#/${game}`;
  // A sheet's history entry is reused, so that Back does not land on it.
  if (location.hash !== hash) history[history.state?.isSheet ? "replaceState" : "pushState"](null, "", hash);
  return showRoute();
}

/** Goes back where it can, so that Back from home leaves the app and does not reopen the game. */
export function goHome() {
  if (shown.followsHome && !history.state?.isSheet) history.back();
  else location.replace("#/");
}

addEventListener("hashchange", () => showRoute({ resumes: true }));
