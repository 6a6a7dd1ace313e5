// A slow machine answers late and in another order, which brings out races that a quick one hides.

import { setTimeout as sleep } from "node:timers/promises";

/** Each file, answer and step back in history is delayed by up to this long. */
export const LAG_MS = Number(process.env.LAG_MS ?? 0);

const STALL_MS = Number(process.env.STALL_MS ?? 0);

/** Holds the test up while the page goes on, so that it misses whatever shows only for a moment. */
export const stall = () => STALL_MS && sleep(STALL_MS);

/** Runs in the page. */
export function addLag(lagMs) {
  const { setTimeout } = window;
  const lag = () => new Promise((later) => setTimeout(later, Math.random() * lagMs));
  for (const name of ["back", "go"]) {
    const step = history[name].bind(history);
    history[name] = (...args) => void lag().then(() => step(...args));
  }
}
