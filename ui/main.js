import { callAside, logFault, onPhotosWaiting } from "./app/core.js";
import { describeError } from "./app/i18n.js";
import { letterOf } from "./app/keyboard.js";
import { startNavigation } from "./app/navigation.js";
import { applySettings, settings } from "./app/settings.js";
import { startup as started } from "./app/startup.js";
import { loadLaterStyles, withLaterStyles } from "./app/styles.js";
import { guardAgainstDoubleTaps } from "./app/taps.js";
import { KINDS, sizeChoices } from "./games/index.js";
import * as home from "./screens/home.js";
import { showNotices } from "./widgets/notices.js";
import { toast } from "./widgets/toast.js";

const NOTICES_EVERY_MS = 5000;

/** @type {Map<string, () => Promise<import("./app/navigation.js").Screen>>} */
const screens = new Map();
for (const game of KINDS) screens.set(game, () => import("./screens/game.js"));
screens.set("album", () => import("./screens/album.js"));
screens.set("shelf", async () => (settings.lockedTo ? import("./screens/child.js") : home));
screens.set("daily", () => import("./screens/daily.js"));
screens.set("finished", () => import("./screens/finished.js"));
screens.set("learn", () => import("./screens/learn.js"));
screens.set("levels", () => import("./screens/levels.js"));
// Calm play hides these screens, but Back can still lead to them, and then shows home.
screens.set("records", async () => (settings.calm ? home : import("./screens/records.js")));
screens.set("review", async () => (settings.calm ? home : import("./screens/review.js")));

for (const [name, load] of screens) screens.set(name, () => withLaterStyles(load()));

/**
 * Home leads to Settings, so a locked app whose screen has failed shows only its padlock.
 * @param {import("./app/navigation.js").Visit} visit
 */
const showHome = async (visit) =>
  settings.lockedTo ? (await withLaterStyles(import("./screens/child.js"))).showPadlock() : home.show(visit);

const onError = (/** @type {unknown} */ error) => toast(describeError(error));
const importing = () => withLaterStyles(import("./sheets/importing.js"));
// While the app is locked for a child, new photos wait until it is unlocked.
const importWaitingPhotos = async () => settings.lockedTo || (await importing()).importWaitingPhotos();

/** @param {Event} event */
const isInText = ({ target }) => target instanceof Element && target.closest("textarea, code, [type=text]") !== null;

// If no screen handles a refusal, a toast still tells the player.
addEventListener("unhandledrejection", ({ reason }) => {
  logFault(reason);
  onError(reason);
});
addEventListener("error", ({ message }) => logFault(message));

guardAgainstDoubleTaps();

addEventListener("contextmenu", (event) => {
  if (!isInText(event)) event.preventDefault();
});

// Webviews send `paste` only to text fields, so the page watches for the keys and Rust reads the clipboard.
addEventListener("keydown", async (event) => {
  const isPaste = letterOf(event) === "v" && (event.ctrlKey || event.metaKey) && !event.repeat;
  if (isPaste && !isInText(event) && !settings.lockedTo) await (await importing()).pastePhotos();
});

// This is a function because WebKit hangs if the page is left while a module awaits at its top level.
async function launch() {
  const startup = await started;
  Object.assign(sizeChoices, startup.sizeChoices);
  await applySettings(startup.settings);
  await startNavigation({ screens, home: { show: showHome }, onError });
  // The rest waits until the first screen has been painted. A hidden window paints nothing.
  if (!document.hidden) await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  loadLaterStyles();
  // After a reload the player can no longer undo a removal, so removed things are wiped now.
  callAside("finish_removals", {});
  await Promise.all([showNotices(startup.notices), import("./app/announcer.js").then((late) => late.startAnnouncer())]);
  // Rust can find trouble later, while it checks a large database or opens a damaged save, so the page keeps asking.
  setInterval(() => document.hidden || showNotices(), NOTICES_EVERY_MS);
  addEventListener("lockchange", importWaitingPhotos);
  await onPhotosWaiting(importWaitingPhotos);
  await importWaitingPhotos();
}

launch();
