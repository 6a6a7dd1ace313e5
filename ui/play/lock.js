// A parent can lock the app to one game or to a child's shelf. Unlocking takes a long press, which a small child will not make by chance.

import { call } from "../app/core.js";
import { button } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { goAcross, showRoute } from "../app/navigation.js";
import { applySettings, SHELF_ROUTE, settings } from "../app/settings.js";
import { dismissToast, toast } from "../widgets/toast.js";

/** This must match the time that the unlock button takes to fill, in styles/game.css. */
const HOLD_MS = 2000;
const AFTER_CLICK_MS = 100;

/** @param {string | null} route */
async function lockTo(route) {
  const wasOnShelf = settings.lockedTo === SHELF_ROUTE;
  dismissToast();
  // The shelf makes play calm while it lasts, so the player's own settings are fetched again, even if saving fails.
  const changed = call("change_setting", { name: "lockedTo", value: route });
  await applySettings(await changed.catch(async () => (await call("startup", {})).settings));
  dispatchEvent(new Event("lockchange"));
  await (wasOnShelf ? goAcross("#/") : showRoute({ resumes: true }));
  await changed;
}

/** @param {string} route */
export async function lock(route) {
  await lockTo(route);
  toast(t("lock.locked"));
}

export async function untilUnlocked() {
  while (settings.lockedTo) await new Promise((changed) => addEventListener("lockchange", changed, { once: true }));
}

export function unlockButton() {
  const element = button("icon-button unlock", "lock", t("lock.hold"), () => {});
  let timer = 0;
  function start() {
    if (timer) return;
    element.setAttribute("data-held", "");
    timer = setTimeout(() => element.setAttribute("data-held", "enough"), HOLD_MS);
  }
  /** @param {boolean} isLifted */
  function end(isLifted) {
    const [wasHeld, isEnough] = [timer !== 0, element.dataset.held === "enough"];
    element.removeAttribute("data-held");
    clearTimeout(timer);
    timer = 0;
    // Unlocking waits for the click to pass, or the Menu button would appear under the finger and get it.
    if (isEnough && isLifted) setTimeout(() => lockTo(null), AFTER_CLICK_MS);
    else if (wasHeld) toast(t("lock.hold"));
  }
  element.addEventListener("pointerdown", start);
  element.addEventListener("keydown", ({ key }) => ["Enter", " "].includes(key) && start());
  for (const type of ["pointerup", "keyup"]) element.addEventListener(type, () => end(true));
  for (const type of ["pointercancel", "pointerleave"]) element.addEventListener(type, () => end(false));
  return element;
}
