import { singly } from "./core.js";
import { withLaterStyles } from "./styles.js";

/**
 * Makes the action for a sheet that is loaded when it is first wanted. Taps that come meanwhile open no second one.
 * @template Module
 * @param {AbortSignal} signal of what it opens over, which Back may have closed by then
 * @param {() => Promise<Module>} load
 * @param {(module: Module) => unknown} open which must check the signal again if it waits for more
 */
export function laterSheet(signal, load, open) {
  return singly(async () => {
    const module = await withLaterStyles(load());
    if (!signal.aborted) await open(module);
  });
}
