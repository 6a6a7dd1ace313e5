import { callAside, logFault } from "./app/core.js";
import { describeError } from "./app/i18n.js";
import { startNavigation } from "./app/navigation.js";
import { applySettings, settings } from "./app/settings.js";
import { painted, startup as started } from "./app/startup.js";
import { loadLaterStyles, withLaterStyles } from "./app/styles.js";
import { guardAgainstDoubleTaps } from "./app/taps.js";
import { KINDS, sizeChoices } from "./games/index.js";
import * as home from "./screens/home.js";

/** @type {Map<string, () => Promise<import("./app/navigation.js").Screen>>} */
const screens = new Map();
for (const game of KINDS) screens.set(game, () => import("./screens/game.js"));
screens.set("album", () => import("./screens/album.js"));
screens.set("shelf", async () => (settings.lockedTo ? import("./screens/child.js") : home));
screens.set("daily", () => import("./screens/daily.js"));
screens.set("finished", () => import("./screens/finished.js"));
for (const name of ["path", "learn", "levels"]) screens.set(name, () => import("./screens/path.js"));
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

const onError = async (/** @type {unknown} */ error) =>
  (await import("./widgets/toast.js")).toast(describeError(error));

// If no screen handles a refusal, a toast still tells the player.
addEventListener("unhandledrejection", ({ reason }) => {
  logFault(reason);
  onError(reason);
});
addEventListener("error", ({ message }) => logFault(message));

guardAgainstDoubleTaps();

// This is a function because WebKit hangs if the page is left while a module awaits at its top level.
async function launch() {
  const startup = await started;
  Object.assign(sizeChoices, startup.sizeChoices);
  await applySettings(startup.settings);
  // Only iOS knows this property, and only there does the page have to fetch the text size itself.
  if (CSS.supports("-webkit-touch-callout", "none")) (await import("./app/text-size.js")).followSystemTextSize();
  await startNavigation({ screens, home: { show: showHome }, onError });
  await painted();
  loadLaterStyles();
  // After a reload the player can no longer undo a removal, so removed things are wiped now.
  callAside("finish_removals", {});
  await (await import("./sheets/background.js")).startListening(startup.notices);
  if (location.search === "?self-test") await (await import("./self-test/run.js")).runSelfTest();
}

launch();
