// This runs before `main.js` and asks Rust for what the first screen needs, so the answers arrive while the rest loads.

import { call } from "./core.js";

export const startup = call("startup", {});

/** @type {Promise<Rust.Overview> | null} */
let early = location.hash.length <= "#/".length ? call("overview", {}) : null;

// A locked app opens on its game or its shelf, so this overview would be out of date by the time the player saw home.
startup.then(({ settings }) => {
  if (settings.lockedTo) early = null;
});

export function overview() {
  const reply = early ?? call("overview", {});
  early = null;
  return reply;
}

/** Settles once the screen as it is now has been painted. A hidden window paints nothing, and so does not wait. */
export const painted = () =>
  new Promise((done) => (document.hidden ? setTimeout(done) : requestAnimationFrame(() => setTimeout(done))));
