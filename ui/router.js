// Shows the screen that the address names: `#/`, `#/GAME`, `#/GAME/SLOT` or `#/SCREEN/ARGUMENT`.

import { createQueue } from "./core.js";
import { isGame } from "./games.js";
import { describeError } from "./i18n.js";
import { showHome } from "./screens/home.js";
import { closeSheets, historyAtRest } from "./screens/sheet.js";
import { toast } from "./screens/toast.js";

/** @type {Record<string, () => Promise<{ show(argument: string | undefined, signal: AbortSignal): unknown }>>} */
const SCREENS = {
  daily: () => import("./screens/daily.js"),
  levels: () => import("./screens/levels.js"),
  records: () => import("./screens/records.js"),
  review: () => import("./screens/review.js"),
};

/** Aborted when the screen is left, which ends its listeners, timers and clock. */
let visit = new AbortController();
const inOrder = createQueue();
/** The screens in history, up to the one on show. */
const trail = [location.hash];

const partsOf = (/** @type {string} */ hash) => hash.slice(2).split("/");

/** @param {{ resumes?: boolean }} options `resumes` starts a paused clock, as on arriving at a game */
export function showRoute({ resumes = false } = {}) {
  const { hash } = location;
  if (hash === trail.at(-2)) trail.pop();
  else if (hash !== trail.at(-1)) trail.push(hash);
  return inOrder(async () => {
    closeSheets();
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const [name, argument] = partsOf(hash);
    try {
      if (isGame(name)) {
        const { showGame } = await import("./screens/game.js");
        await showGame({ game: name, slot: argument || undefined }, resumes, signal);
      } else if (Object.hasOwn(SCREENS, name)) await (await SCREENS[name]()).show(argument || undefined, signal);
      else await showHome();
    } catch (error) {
      toast(describeError(error));
      await showHome();
    }
  });
}

/**
 * Shows a screen afresh, even the one on show.
 * @param {string} hash
 */
export async function goTo(hash) {
  await historyAtRest();
  // A sheet's history entry is reused, so that Back does not land on it.
  if (location.hash !== hash) history[history.state?.isSheet ? "replaceState" : "pushState"](null, "", hash);
  return showRoute();
}

/**
 * Puts a screen in this one's place, so that Back skips this one.
 * @param {string} hash
 */
export function goAcross(hash) {
  history.replaceState(null, "", hash);
  trail.splice(-1, 1, hash);
  return showRoute({ resumes: true });
}

/**
 * Goes back where it can, so that Back from home leaves the app and does not reopen a game.
 * @param {string} [parent] the screen to reach; if absent, whichever came before
 */
export async function goUp(parent) {
  await historyAtRest();
  const before = history.state?.isSheet ? undefined : trail.at(-2);
  if (before !== undefined && (!parent || partsOf(before)[0] === partsOf(parent)[0])) history.back();
  else goAcross(parent ?? "#/");
}

addEventListener("hashchange", () => showRoute({ resumes: true }));
