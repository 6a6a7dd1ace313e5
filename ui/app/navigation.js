// Shows the screen that the address names: `#/`, `#/NAME`, `#/NAME/ARGUMENT` or `#/NAME/ARGUMENT/PART`.

import { createQueue } from "./core.js";
import { settings } from "./settings.js";
import { closeSheets, dropSheetEntries } from "./sheet-stack.js";

/**
 * @typedef {object} Visit
 * @property {string} name
 * @property {string | undefined} argument
 * @property {string | undefined} part
 * @property {boolean} resumes starts a paused clock, as on arriving at a game
 * @property {AbortSignal} signal aborted when the screen is left
 *
 * @typedef {{ show(visit: Visit): unknown }} Screen
 *
 * @typedef {object} Routes
 * @property {Map<string, () => Promise<Screen>>} screens by name
 * @property {Screen} home also for an address that leads nowhere
 * @property {(error: unknown) => void} onError
 */

/** @type {Routes} */
let routes;
/** Aborted when the screen is left, which ends its listeners, timers and clock. */
let stay = new AbortController();
const inOrder = createQueue();
/** The screens in history, up to the one on show. */
const trail = [location.hash];

/** @type {string | undefined} what a step back that is under way is to show, in place of the entry that it lands on */
let upTo;

const partsOf = (/** @type {string} */ hash) => hash.slice(2).split("/");

/** @param {Routes} all */
export function startNavigation(all) {
  routes = all;
  addEventListener("hashchange", () => {
    const parent = upTo;
    upTo = undefined;
    if (!parent) return showRoute({ resumes: true });
    trail.pop();
    return goAcross(parent);
  });
  return showRoute();
}

export function showRoute({ resumes = false } = {}) {
  // Back has led away from a locked game, which is put back on top.
  if (settings.lockedTo && location.hash !== settings.lockedTo) history.pushState(null, "", settings.lockedTo);
  const { hash } = location;
  if (hash === trail.at(-2)) trail.pop();
  else if (hash !== trail.at(-1)) trail.push(hash);
  return inOrder(async () => {
    closeSheets();
    stay.abort();
    stay = new AbortController();
    const [name, argument, part] = partsOf(hash);
    const visit = { name, argument: argument || undefined, part, resumes, signal: stay.signal };
    try {
      await ((await routes.screens.get(name)?.()) ?? routes.home).show(visit);
    } catch (error) {
      routes.onError(error);
      await routes.home.show(visit);
    }
  });
}

/**
 * Shows a screen afresh, even the one on show.
 * @param {string} hash
 */
export async function goTo(hash, { resumes = false } = {}) {
  await dropSheetEntries();
  if (location.hash !== hash) history.pushState(null, "", hash);
  return showRoute({ resumes });
}

/**
 * Puts a screen in this one's place, so that Back skips this one.
 * @param {string} hash
 */
export async function goAcross(hash) {
  await dropSheetEntries();
  history.replaceState(null, "", hash);
  trail.splice(-1, 1, hash);
  return showRoute({ resumes: true });
}

/**
 * Goes back where it can, so that Back from home leaves the app and does not reopen a game.
 * @param {string} [parent] the screen to reach; if absent, whichever came before
 */
export async function goUp(parent) {
  if (settings.lockedTo) return;
  await dropSheetEntries();
  const before = trail.at(-2);
  if (before === undefined || (parent && partsOf(before)[0] !== partsOf(parent)[0])) return goAcross(parent ?? "#/");
  upTo = parent;
  history.back();
}
