// Launch, memory and frame rate, beside an empty Tauri window; and a long history beside none.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { App, familyOf } from "../support/app.js";
import { piece, until } from "../support/page.js";
import { bitmap, saveAs } from "../support/photos.js";
import { scratchFolder } from "../support/scratch.js";
import { furnish } from "../support/tour.js";
import { addWins } from "./history.js";
import { mean, median, release, report, sum } from "./measure.js";

// The renderer that the app chooses for a player, which it does not do under a driver. The peer gets it too.
// Set the variable to 0 to measure WebKit's emulated GPU instead.
if (!existsSync("/dev/dri")) process.env.WEBKIT_DISABLE_DMABUF_RENDERER ??= "1";

const read = (pid, name) => readFileSync(`/proc/${pid}/${name}`, "utf8");
const megabytes = (pid) => Number(read(pid, "smaps_rollup").match(/^Pss: +(\d+)/m)[1]) / 1000;
const cpuMilliseconds = (pid) => 10 * sum(read(pid, "stat").split(") ")[1].split(" ").slice(11, 13).map(Number));

async function using(name, home, work) {
  const binary = join(home, "launch");
  writeFileSync(binary, `#!/bin/bash\necho $EPOCHREALTIME > started\nexec '${release(name)}'\n`, { mode: 0o755 });
  const app = await App.launch({ binary, home });
  return work(app).finally(() => app.kill());
}

/** Both pages are blank until Rust has answered and the screen is ready, so the first paint is the moment. */
async function launch(app) {
  const painted = await until(() =>
    app.run(() => {
      const [paint] = performance.getEntriesByName("first-contentful-paint");
      return paint && performance.timeOrigin + paint.startTime;
    }),
  );
  await sleep(1000);
  const started = 1000 * Number(readFileSync(join(app.home, "started"), "utf8").replace(",", "."));
  return { time: painted - started, memory: sum(familyOf(app.pid).map(megabytes)) };
}

/** Circles the pointer over `surface` with its button down. */
function dragging(surface) {
  const element = document.querySelector(surface);
  const { x, y, width, height } = element.closest(".field, main").getBoundingClientRect();
  const send = (type, angle) => {
    const [clientX, clientY] = [x + width * (0.5 + 0.4 * Math.cos(angle)), y + height * (0.5 + 0.4 * Math.sin(angle))];
    element.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
  };
  send("pointerdown", 0);
  return (elapsed, isLast) => send(isLast ? "pointercancel" : "pointermove", elapsed / 400);
}

/** Scrolls what holds `content` by a screenful a second. */
function scrolling(content) {
  const list = document.querySelector(content).parentElement;
  return (elapsed) => list.scrollTo(0, (list.clientHeight * elapsed) / 1000);
}

function countFrames(step) {
  const started = performance.now();
  return new Promise((resolve) => {
    (function frame(count) {
      const elapsed = performance.now() - started;
      const isLast = elapsed >= 3000;
      step(elapsed, isLast);
      if (isLast) resolve((1000 * count) / elapsed);
      else requestAnimationFrame(() => frame(count + 1));
    })(0);
  });
}

/** Frames a second over three seconds. Both functions run in the page, so they travel as text. */
const frameRate = (app, gesture, selector) => app.run(`return (${countFrames})((${gesture})(arguments[0]))`, selector);

const subjects = { empty: "examples/empty", fresh: "parfour", veteran: "parfour" };
const homes = Object.fromEntries(Object.keys(subjects).map((name) => [name, scratchFolder()]));
await using("parfour", homes.veteran, furnish);
addWins(homes.veteran, 50_000);

const runs = { empty: [], fresh: [], veteran: [] };
for (let round = 0; round < 9; round++) {
  for (const [name, binary] of Object.entries(subjects)) runs[name].push(await using(binary, homes[name], launch));
}
const compare = (of, ...names) => {
  const [ours, peer] = names.map((name) => median(runs[name].map((run) => run[of])));
  return { ours, peer, unit: of === "time" ? "ms" : "MB" };
};
report("launch against an empty window", { ...compare("time", "fresh", "empty"), atMost: 1.25 });
report("memory against an empty window", { ...compare("memory", "fresh", "empty"), atMost: 1.25 });
report("launch with 50,000 finished games against none", { ...compare("time", "veteran", "fresh"), atMost: 1.2 });

const emptyRate = await using(subjects.empty, homes.empty, (app) => frameRate(app, dragging, "main"));
await using("parfour", homes.veteran, async (app) => {
  await app.skipIntroductions();
  const opening = await app.run(async () => {
    const started = performance.now();
    location.hash = "#/records/hanoi";
    while (!document.querySelector(".statistics")) await new Promise(requestAnimationFrame);
    return performance.now() - started;
  });
  report("opening the records of 50,000 games", { ours: opening, unit: "ms" });

  await app.deal("swap:12x12#k3f9");
  await sleep(1000);
  report("dragging on 12x12 against an empty page", {
    ours: await frameRate(app, dragging, piece(1)),
    peer: emptyRate,
    unit: "frames a second",
    atLeast: 0.9,
  });

  await sleep(4000);
  const cpu = () => sum(familyOf(app.pid).map(cpuMilliseconds));
  const before = cpu();
  await sleep(5000);
  report("CPU time in 5 idle seconds", { ours: cpu() - before, unit: "ms" });

  // Ordinary deals, solved by the method that Teach me shows.
  const reviews = [];
  for (let seed = 0; seed < 15; seed++) {
    const seat = { game: "sliding" };
    let view = await app.invoke("open_game", { code: `sliding:4x4#${seed}` });
    await app.invoke("find_par", seat);
    while (!view.solved)
      view = await app.invoke("play", { ...seat, notation: (await app.invoke("lesson", seat)).notation });
    const time = await app.run(async (id) => {
      const started = performance.now();
      await __TAURI__.core.invoke("review", { id, marks: new __TAURI__.core.Channel(() => {}) });
      return performance.now() - started;
    }, view.id);
    reviews.push({ time, moves: view.moves });
  }
  const length = Math.round(mean(reviews.map(({ moves }) => moves)));
  report(`median review of 4x4 games of about ${length} moves`, {
    ours: median(reviews.map(({ time }) => time)),
    unit: "ms",
    atMost: 1000,
  });
});

const photos = Array.from({ length: 500 }, (_, number) =>
  saveAs(
    `${number}.bmp`,
    bitmap(320, (x, y) => [number >> 1, (x * y + number) & 255, (x ^ y) & 255]),
  ),
);
const collector = await App.launch({ binary: release("parfour"), args: photos });
try {
  while ((await collector.invoke("pictures")).length < photos.length) await sleep(1000);
  await collector.skipIntroductions();
  await collector.go("#/swap");
  await collector.choose("Picture");
  await collector.has(".thumbnail[src]");
  await sleep(1000);
  report("scrolling 500 photos against an empty page", {
    ours: await frameRate(collector, scrolling, ".shelf"),
    peer: emptyRate,
    unit: "frames a second",
  });
} finally {
  await collector.kill();
}
