// From a key or the mouse to the frame that shows its move, beside a page that moves one box.

import { setTimeout as sleep } from "node:timers/promises";
import { xdotool } from "../support/app.js";
import { scratchFolder } from "../support/scratch.js";
import { report } from "./measure.js";
import { using } from "./windows.js";

const MOVES = 240;
/** No multiple of a frame, so that events fall on every part of one. */
const BETWEEN_MOVES_S = 0.071;
const FRAME_MS = 1000 / 60;
/** As `--quick` in tokens.css. */
const GLIDE_MS = 120;

function moveOneBox(glideMs) {
  const box = Object.assign(document.createElement("div"), { className: "tile-carrier" });
  box.style.cssText = `width: 70px; height: 70px; background: teal; transition: transform ${glideMs}ms`;
  const field = Object.assign(document.querySelector("main"), { className: "field" });
  field.style.cssText = "width: 700px; height: 700px";
  field.append(box);
  let moves = 0;
  for (const type of ["keydown", "pointermove"]) {
    addEventListener(type, () => box.style.setProperty("transform", `translate(${(++moves % 2) * 100}%)`));
  }
}

/** A task that is queued in a frame's callback runs once that frame has been painted. */
function startTiming() {
  const waiting = [];
  window.delays = [];
  if (window.isTiming) return;
  window.isTiming = true;
  for (const type of ["keydown", "pointermove"]) addEventListener(type, (event) => waiting.push(event.timeStamp), true);
  const painted = new MessageChannel();
  painted.port1.onmessage = ({ data }) => window.delays.push(...data.map((at) => performance.now() - at));
  new MutationObserver((changes) => {
    if (!changes.some(({ target }) => target.matches(".tile-carrier"))) return;
    const shown = waiting.splice(0).slice(-1);
    requestAnimationFrame(() => painted.port2.postMessage(shown));
  }).observe(document.querySelector(".field"), { subtree: true, attributeFilter: ["style"] });
}

/** The 95th percentile for keys, and for the mouse. Each circles the gap round the last square. */
async function delays(app) {
  const { right, bottom, width } = await app.run(() =>
    document.querySelector(".field").getBoundingClientRect().toJSON(),
  );
  const window = xdotool("search", "--onlyvisible", "--pid", app.pid).split("\n").at(-1);
  const over = ([left, up]) => [
    "mousemove",
    "--window",
    window,
    Math.round(right - ((left + 0.5) * width) / 10),
    Math.round(bottom - ((up + 0.5) * width) / 10),
  ];
  const rounds = [
    ["Right", "Down", "Left", "Up"].map((key) => ["key", "--delay", 0, key]),
    [
      [1, 0],
      [1, 1],
      [0, 1],
      [0, 0],
    ].map(over),
  ];
  xdotool("windowactivate", "--sync", window, ...over([0, 0]));
  const found = [];
  for (const round of rounds) {
    await sleep(500);
    await app.run(startTiming);
    for (let move = 0; move < MOVES; move += 40) {
      xdotool(...Array.from({ length: 40 }, (_, at) => [...round[at % 4], "sleep", BETWEEN_MOVES_S]).flat());
    }
    const all = (await app.run(() => window.delays)).toSorted((one, other) => one - other);
    if (all.length < 0.95 * MOVES) throw new Error(`Only ${all.length} of ${MOVES} moves were seen`);
    found.push(all[Math.floor(0.95 * all.length)]);
  }
  return found;
}

const delaysOfBox = (glideMs) =>
  using("examples/empty", scratchFolder(), (app) => app.run(moveOneBox, glideMs).then(() => delays(app)));
const [peer, glidingPeer] = [await delaysOfBox(0), await delaysOfBox(GLIDE_MS)];
for (const instantMoves of [true, false]) {
  const ours = await using("parfour", scratchFolder(), async (app) => {
    await app.skipIntroductions();
    await app.adjust({ hover: true, instantMoves });
    const tiles = [2, 3, 1, ...Array.from({ length: 96 }, (_, at) => at + 4), 0];
    await app.invoke("open_game", { code: `sliding:${tiles.join(" ")}`, slot: "speed-1" });
    await app.go("#/sliding/speed-1");
    return delays(app);
  });
  for (const [at, input] of ["a key", "hover"].entries()) {
    const what = `from ${input} to its frame on 10x10, ${instantMoves ? "with no" : "with"} animation, 95th percentile`;
    report(what, { ours: ours[at], peer: peer[at], unit: "ms" });
    report("  frames more than the peer", { ours: (ours[at] - peer[at]) / FRAME_MS, atMost: 1 });
    if (!instantMoves) report("  against a box that glides", { ours: ours[at], peer: glidingPeer[at], unit: "ms" });
  }
}
