// What the first screen needs from Rust. The page runs this ahead of `main.js`, so the answers come while that loads.

import { call } from "./core.js";

export const startup = call("startup", {});

/** @type {Promise<Rust.Overview> | null} */
let early = location.hash.length <= "#/".length ? call("overview", {}) : null;

// A locked app opens on its game, and Home is seen much later.
startup.then(({ settings }) => {
  if (settings.lockedTo) early = null;
});

export function overview() {
  const reply = early ?? call("overview", {});
  early = null;
  return reply;
}
