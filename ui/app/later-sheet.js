import { singly } from "./core.js";
import { withLaterStyles } from "./styles.js";

/**
 * Makes an action that loads a sheet's module and opens the sheet. Taps during the load open no second copy.
 * @template Module
 * @param {AbortSignal} signal It aborts when the screen or sheet underneath closes, and then nothing opens.
 * @param {() => Promise<Module>} load
 * @param {(module: Module) => unknown} open If it awaits anything, it must check the signal again.
 */
export function laterSheet(signal, load, open) {
  return singly(async () => {
    const module = await withLaterStyles(load());
    if (!signal.aborted) await open(module);
  });
}
