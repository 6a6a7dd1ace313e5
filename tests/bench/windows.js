// Real windows to measure: their processes, and their frames.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, familyOf } from "../support/app.js";
import { until } from "../support/page.js";
import { median, release, sum } from "./measure.js";

// The renderer that the app chooses for a player, which it does not do under a driver. The peer gets it too.
// Set the variable to 0 to measure WebKit's emulated GPU instead.
const { WEBKIT_DISABLE_DMABUF_RENDERER = existsSync("/dev/dri") ? "0" : "1" } = process.env;
export const isPaintedOnCpu = WEBKIT_DISABLE_DMABUF_RENDERER === "1";

const read = (pid, name) => readFileSync(`/proc/${pid}/${name}`, "utf8");
const megabytes = (pid) => Number(read(pid, "smaps_rollup").match(/^Pss: +(\d+)/m)[1]) / 1000;
const cpuMilliseconds = (pid) => 10 * sum(read(pid, "stat").split(") ")[1].split(" ").slice(11, 13).map(Number));

export const memoryOf = (app) => sum(familyOf(app.pid).map(megabytes));
export const cpuTimeOf = (app) => sum(familyOf(app.pid).map(cpuMilliseconds));

export async function using(name, home, work) {
  const binary = join(home, "launch");
  writeFileSync(binary, `#!/bin/bash\necho $EPOCHREALTIME > started\nexec '${release(name)}'\n`, { mode: 0o755 });
  const app = await App.launch({ binary, home, env: { WEBKIT_DISABLE_DMABUF_RENDERER } });
  return work(app).finally(() => app.kill());
}

/** Circles the pointer over `surface` with its button down. */
export function dragging(surface) {
  const element = document.querySelector(surface);
  const { x, y, width, height } = element.closest(".field, main").getBoundingClientRect();
  // Near the top left corner.
  const start = 1.25 * Math.PI;
  const send = (type, angle) => {
    const [clientX, clientY] = [
      x + width * (0.5 + 0.4 * Math.cos(angle + start)),
      y + height * (0.5 + 0.4 * Math.sin(angle + start)),
    ];
    element.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
  };
  send("pointerdown", 0);
  return (elapsed, isLast) => send(isLast ? "pointercancel" : "pointermove", elapsed / 400);
}

/** Scrolls what holds `content` by a screenful a second. */
export function scrolling(content) {
  const list = document.querySelector(content).parentElement;
  return (elapsed) => list.scrollTo(0, (list.clientHeight * elapsed) / 1000);
}

async function countFrames(step) {
  const started = performance.now();
  for (let count = 0; ; count++) {
    const elapsed = performance.now() - started;
    const isLast = elapsed >= 3000;
    step(elapsed, isLast);
    if (isLast) return (1000 * count) / elapsed;
    await new Promise(requestAnimationFrame);
  }
}

/** Frames a second over three seconds. Both functions run in the page, so they travel as text. */
export const frameRate = (app, gesture, selector) =>
  app.run(`return (${countFrames})((${gesture})(arguments[0]))`, selector);

/** The mean milliseconds of a call, with `argumentLists` taken in turn. */
export const timeCalls = (app, command, argumentLists, count) =>
  app.run(
    async (command, argumentLists, count) => {
      const started = performance.now();
      for (let at = 0; at < count; at++) await __TAURI__.core.invoke(command, argumentLists[at % argumentLists.length]);
      return (performance.now() - started) / count;
    },
    command,
    argumentLists,
    count,
  );

/** Takes turns between the two, so that a machine that slows down does so for both. */
export async function compareCalls(app, ours, peer) {
  const times = { ours: [], peer: [] };
  for (let round = 0; round < 15; round++) {
    times.peer.push(await timeCalls(app, ...peer, 100));
    times.ours.push(await timeCalls(app, ...ours, 100));
  }
  return { ours: median(times.ours), peer: median(times.peer), unit: "ms" };
}

/** Both pages are blank until Rust has answered and the screen is ready, so the first paint ends a launch. */
export async function launchTime(app) {
  const painted = await until(() =>
    app.run(() => {
      const [paint] = performance.getEntriesByName("first-contentful-paint");
      return paint && performance.timeOrigin + paint.startTime;
    }),
  );
  return painted - 1000 * Number(readFileSync(join(app.home, "started"), "utf8").replace(",", "."));
}
