import { call } from "./core.js";
import { historyAtRest, isSheetOpen, sheetEvents } from "./sheet-stack.js";

const ASK_EVERY_MS = 30_000;

/**
 * Calls `onNewDay` when Rust's date has changed, but only while the screen is visible and no sheet is open.
 * @param {string} date
 * @param {AbortSignal} signal
 * @param {() => unknown} onNewDay
 */
export function watchDate(date, signal, onNewDay) {
  async function ask() {
    if (document.hidden || (await call("today", {})).date === date) return;
    await historyAtRest();
    if (!signal.aborted && !isSheetOpen()) await onNewDay();
  }
  const timer = setInterval(ask, ASK_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", ask, { signal });
  addEventListener("focus", ask, { signal });
  sheetEvents.addEventListener("change", ask, { signal });
}
