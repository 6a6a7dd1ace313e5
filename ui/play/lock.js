// A parent can lock the app to one game. A held press, which a small child will not make by chance, lets go.

import { button } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { showRoute } from "../app/navigation.js";
import { changeSetting } from "../app/settings.js";
import { toast } from "../widgets/toast.js";

/** As in game.css. */
const HOLD_MS = 2000;

/** @param {string | null} route */
async function lockTo(route) {
  await changeSetting("lockedTo", route);
  await showRoute({ resumes: true });
}

export async function lock() {
  await lockTo(location.hash);
  toast(t("lock.locked"));
}

export function unlockButton() {
  const element = button("icon-button unlock", "lock", t("lock.hold"), () => {});
  let timer = 0;
  function start() {
    element.setAttribute("data-held", "");
    timer ||= setTimeout(() => lockTo(null), HOLD_MS);
  }
  function end() {
    if (timer && element.isConnected) toast(t("lock.hold"));
    element.removeAttribute("data-held");
    clearTimeout(timer);
    timer = 0;
  }
  element.addEventListener("pointerdown", start);
  element.addEventListener("keydown", ({ key }) => ["Enter", " "].includes(key) && start());
  for (const type of ["pointerup", "pointercancel", "pointerleave", "keyup"]) element.addEventListener(type, end);
  return element;
}
