// Launch, memory and frame rate, beside an empty Tauri window; and a long history beside none.

import { setTimeout as sleep } from "node:timers/promises";
import { piece } from "../support/page.js";
import { scratchFolder } from "../support/scratch.js";
import { furnish } from "../support/tour.js";
import { addWins } from "./history.js";
import { mean, median, report } from "./measure.js";
import { cpuTimeOf, dragging, frameRate, launchTime, memoryOf, using } from "./windows.js";

async function launch(app) {
  const time = await launchTime(app);
  await sleep(1000);
  return { time, memory: memoryOf(app) };
}

const subjects = { empty: "examples/empty", fresh: "parfour", veteran: "parfour" };
const homes = Object.fromEntries(Object.keys(subjects).map((name) => [name, scratchFolder()]));
await using("parfour", homes.veteran, furnish);
addWins(homes.veteran, 50_000);

const runs = { empty: [], fresh: [], veteran: [] };
for (let round = 0; round < 25; round++) {
  for (const [name, binary] of Object.entries(subjects)) runs[name].push(await using(binary, homes[name], launch));
}
const compare = (of, ...names) => {
  const [ours, peer] = names.map((name) => median(runs[name].map((run) => run[of])));
  return { ours, peer, unit: of === "time" ? "ms" : "MB" };
};
report("launch against an empty window", { ...compare("time", "fresh", "empty"), atMost: 1.2 });
report("memory against an empty window", { ...compare("memory", "fresh", "empty"), atMost: 1.2 });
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
  for (let run = 1; run <= 5; run++) {
    report(`dragging on 12x12 against an empty page, run ${run}`, {
      ours: await frameRate(app, dragging, piece(1)),
      peer: emptyRate,
      unit: "frames a second",
      atLeast: 0.9,
    });
  }

  await sleep(4000);
  const before = cpuTimeOf(app);
  await sleep(5000);
  report("CPU time in 5 idle seconds", { ours: cpuTimeOf(app) - before, unit: "ms" });

  // Ordinary deals, solved by the method that Teach me shows.
  const reviews = [];
  for (let seed = 0; seed < 15; seed++) {
    const saveKey = { game: "sliding" };
    let view = await app.invoke("open_game", { code: `sliding:4x4#${seed}` });
    await app.invoke("find_par", saveKey);
    while (!view.solved)
      view = await app.invoke("play", { ...saveKey, notation: (await app.invoke("lesson", saveKey)).notation });
    const time = await app.run(async (id) => {
      const started = performance.now();
      await __TAURI__.core.invoke("review", { id, progress: new __TAURI__.core.Channel(() => {}) });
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
