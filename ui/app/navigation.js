// Shows the screen that the address names: `#/`, `#/NAME`, `#/NAME/ARGUMENT` or `#/NAME/ARGUMENT/PART`.

import { createQueue } from "./core.js";
import { SHELF_ROUTE, settings } from "./settings.js";
import { closeSheets, dropSheetEntries } from "./sheet-stack.js";

/**
 * @typedef {object} Visit
 * @property {string} name
 * @property {string | undefined} argument
 * @property {string | undefined} part
 * @property {boolean} resumes Whether a paused clock starts again, as it does when the player arrives at a game.
 * @property {AbortSignal} signal It aborts when the player leaves the screen.
 *
 * @typedef {{ show(visit: Visit): unknown }} Screen If `show` gives an address, that screen takes its place.
 *
 * @typedef {object} Routes
 * @property {Map<string, () => Promise<Screen>>} screens Each is listed under the first part of its address.
 * @property {Screen} home It is also shown for an unknown address.
 * @property {(error: unknown) => void} onError
 */

/** @type {Routes} */
let routes;
/** This aborts when the player leaves the screen, which ends its listeners, timers and clock. */
let screenLife = new AbortController();
const inOrder = createQueue();
/** This lists the addresses in history, ending with the current one. */
const visited = [location.hash];

/**
 * During a step back, this is the address to show in place of the one that history lands on.
 * @type {string | undefined}
 */
let parentToShow;

/**
 * This is the game that the child's shelf has opened last. Any other in history may show other photos.
 * @type {string | undefined}
 */
let childsGame;

/** @param {string} hash */
function isAllowed(hash) {
  const { lockedTo } = settings;
  if (lockedTo === SHELF_ROUTE) return hash === childsGame || `${hash}/`.startsWith(`${SHELF_ROUTE}/`);
  return lockedTo === null || hash === lockedTo;
}
addEventListener("lockchange", () => {
  childsGame = undefined;
});

const partsOf = (/** @type {string} */ hash) => hash.slice(2).split("/");

/** @param {Routes} all */
export function startNavigation(all) {
  routes = all;
  addEventListener("hashchange", () => {
    const parent = parentToShow;
    parentToShow = undefined;
    if (!parent) return showRoute({ resumes: true });
    visited.pop();
    return goAcross(parent);
  });
  return showRoute();
}

/** @returns {Promise<void>} */
export async function showRoute({ resumes = false } = {}) {
  // If the player presses Back while the app is locked, they return to the screen that it is locked to.
  if (!isAllowed(location.hash)) history.pushState(null, "", settings.lockedTo);
  const { hash } = location;
  if (hash === visited.at(-2)) visited.pop();
  else if (hash !== visited.at(-1)) visited.push(hash);
  const instead = await inOrder(async () => {
    closeSheets();
    screenLife.abort();
    screenLife = new AbortController();
    const [name, argument, part] = partsOf(hash);
    const visit = { name, argument: argument || undefined, part, resumes, signal: screenLife.signal };
    try {
      return await ((await routes.screens.get(name)?.()) ?? routes.home).show(visit);
    } catch (error) {
      routes.onError(error);
      await routes.home.show(visit);
    }
  });
  if (typeof instead === "string" && location.hash === hash) await goAcross(instead);
}

/**
 * Shows a screen, and builds it again if it is already showing.
 * @param {string} hash
 */
export async function goTo(hash, { resumes = false } = {}) {
  await dropSheetEntries();
  if (location.hash !== hash) history.pushState(null, "", hash);
  return showRoute({ resumes });
}

/** @param {Rust.View} view This is a game that Rust has just dealt or checked for the child's shelf. */
export function goToChildsGame({ game, slot }) {
  childsGame = `#/${game}/${slot}`;
  return goTo(childsGame, { resumes: true });
}

/**
 * Replaces the current screen in history, so that Back skips it.
 * @param {string} hash
 */
export async function goAcross(hash) {
  await dropSheetEntries();
  history.replaceState(null, "", hash);
  visited.splice(-1, 1, hash);
  return showRoute({ resumes: true });
}

/**
 * Leaves a screen by stepping back in history if possible, so that Back from home does not reopen a game.
 * @param {string} [parent] This is the screen to reach. The default is the previous one.
 */
export async function goUp(parent) {
  if (settings.lockedTo && (settings.lockedTo !== SHELF_ROUTE || !parent || !isAllowed(parent))) return;
  await dropSheetEntries();
  const before = visited.at(-2);
  if (before === undefined || (parent && partsOf(before)[0] !== partsOf(parent)[0])) return goAcross(parent ?? "#/");
  parentToShow = parent;
  history.back();
}
