// The slowest move while the app does its heaviest work, beside the slowest while it does none.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../support/app.js";
import { dataFolder, scratchFolder } from "../support/scratch.js";
import { towerMoves } from "../support/winning.js";
import { addWins, database } from "./history.js";
import { release, report } from "./measure.js";

const launch = (home) => App.launch({ binary: release("parfour"), home });

/** Plays 50 moves a second, in the page, until `work` has ended. */
async function slowestMove(app, work) {
  await app.run(() => {
    window.isWorking = true;
    window.slowest = (async () => {
      let slowest = 0;
      while (window.isWorking) {
        const started = performance.now();
        await __TAURI__.core.invoke("play", { game: "swap", notation: "1-2" });
        slowest = Math.max(slowest, performance.now() - started);
        await new Promise((later) => setTimeout(later, 20));
      }
      return slowest;
    })();
  });
  await work();
  return app.run(() => Object.assign(window, { isWorking: false }).slowest);
}

/** Runs a command that opens a file dialog. */
async function transfer(app, command, path) {
  await app.run(
    (command) => void Object.assign(window, { reply: __TAURI__.core.invoke(command, { title: "File" }) }),
    command,
  );
  await app.pickFile(path, "File");
  await sleep(500);
  return () => app.run(() => window.reply);
}

function addPhotos(home, count) {
  const folder = join(dataFolder(home), "pictures");
  mkdirSync(folder, { recursive: true });
  for (let photo = 1; photo <= count; photo++) {
    for (const ending of ["jpg", "thumb.jpg"]) writeFileSync(join(folder, `${photo}.${ending}`), Buffer.alloc(20_000));
  }
  const rows = `INSERT INTO photos SELECT value, 'photo.jpg', 2000, 1500, 0, 0, value, 0 FROM generate_series(1, ${count})`;
  execFileSync("sqlite3", ["-cmd", ".timeout 5000", database(home), rows]);
}

const status = (app, field) =>
  Number(readFileSync(`/proc/${app.pid}/status`, "utf8").match(`${field}:\\s+(\\d+)`)[1]) / 1000;
const cpuSeconds = (app) =>
  readFileSync(`/proc/${app.pid}/stat`, "utf8")
    .split(" ")
    .slice(13, 15)
    .reduce((sum, ticks) => sum + ticks / 100, 0);

const archive = join(scratchFolder(), "export.zip");
let app = await launch();
try {
  for (const move of towerMoves(3)) await app.invoke("play", { game: "hanoi", notation: move.join("-") });
  await app.kill();
  addWins(app.home, 100_000);
  app = await launch(app.home);
  const peer = await slowestMove(app, () => sleep(6000));
  async function measure(what, work) {
    const started = performance.now();
    const ours = await slowestMove(app, work);
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    report(`the slowest move in ${seconds} s of ${what}, against none`, { ours, peer, unit: "ms" });
    report("  in itself", { ours, unit: "ms", atMost: 100 });
  }
  await measure("exporting 100,000 wins", await transfer(app, "export_data", archive));
  await app.kill();

  app = await launch();
  await (await transfer(app, "pick_archive", archive))();
  await measure("saying what the export holds", () => app.invoke("describe_archive"));
  let imported;
  await measure("importing them", async () => {
    const choices = { bringBack: false, settings: true, replaceDeck: false };
    imported = await app.invoke("answer_archive", { choices });
  });
  report("wins imported", { ours: imported.result.added.wins, atLeast: 100_000 });
  addPhotos(app.home, 5000);
  await measure("removing 1,000 of 5,000 photos", async () => {
    await app.invoke("remove", {
      things: Array.from({ length: 1000 }, (_, at) => ({ kind: "photo", id: `${at + 1}` })),
    });
    await app.invoke("finish_removals");
  });
  await measure("erasing them and 4,000 photos", () => app.invoke("erase_data"));
  const other = spawn("sqlite3", [database(app.home)]);
  other.stdin.write(".timeout 5000\nBEGIN IMMEDIATE; SELECT 1;\n");
  await once(other.stdout, "data");
  await measure("another program's lock", () => sleep(3000));
  other.stdin.end();
  await app.kill();

  app = await launch();
  await app.skipIntroductions();
  const before = status(app, "RssAnon");
  let peak = 0;
  const watch = setInterval(() => (peak = Math.max(peak, status(app, "RssAnon"))), 10);
  for (const size of ["2x8", "8x2", "3x5", "5x3", "2x8", "4x4"]) {
    await app.invoke("open_game", { code: `sliding:${size}` });
    await app.go("#/sliding");
    await sleep(500);
  }
  await app.go("#/");
  const left = cpuSeconds(app);
  await sleep(5000);
  report("CPU time after leaving six sizes of Fifteen", { ours: cpuSeconds(app) - left, unit: "s" });
  for (const size of ["2x8", "8x2", "3x5", "5x3", "4x4"]) {
    await app.invoke("open_game", { code: `sliding:${size}` });
    await app.invoke("find_par", { game: "sliding" });
  }
  clearInterval(watch);
  report("peak heap through those, and with each size built, against the start", {
    ours: peak,
    peer: before,
    unit: "MB",
  });
  report("  in itself", { ours: peak, unit: "MB", atMost: 150 });
} finally {
  await app.kill();
}

await import("./growth.js");
