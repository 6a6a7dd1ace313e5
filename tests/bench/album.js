// Dragging a large piece and scrolling a long album, beside an empty page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { linkSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { piece } from "../support/page.js";
import { dataFolder, ROOT, scratchFolder } from "../support/scratch.js";
import { database } from "./history.js";
import { median, release, report } from "./measure.js";
import { dragging, frameRate, memoryOf, scrolling, using } from "./windows.js";

/** A profile with so many photos, which are the six wide pictures over and over, spread over so many collections. */
function collector(count, collections = 0) {
  const [home, originals] = [scratchFolder(), join(ROOT, "src-tauri/crates/play/pictures")];
  execFileSync(release("examples/batch"), [dataFolder(home), ...readdirSync(originals)], { cwd: originals });
  const folder = join(dataFolder(home), "pictures");
  const thumbnails = readdirSync(folder).filter((name) => name.endsWith(".thumb.jpg"));
  const ids = Array.from({ length: count - thumbnails.length }, (_, at) => at.toString(16).padStart(32, "0"));
  for (const [at, id] of ids.entries()) {
    const [source] = thumbnails[at % thumbnails.length].split(".");
    for (const ending of [".jpg", ".thumb.jpg"]) linkSync(join(folder, source + ending), join(folder, id + ending));
  }
  const notes = (at) => ({
    takenOn: `20${10 + (at % 15)}-06-17`,
    caption: { at: 1, text: `Ella and Grandpa at the lake, number ${at}` },
    collections: collections > 0 ? { [at % collections]: { at, isIn: true } } : {},
  });
  const rows = ids.map((id, at) => `('${id}', 'photo.jpg', 2000, 1500, '${JSON.stringify(notes(at))}')`);
  const input = [
    `INSERT INTO photos (id, name, width, height, notes) VALUES ${rows}`,
    ...Array.from(
      { length: collections },
      (_, at) => `INSERT INTO collections VALUES ('${at}', ${at}, 0, 'Summer ${at}')`,
    ),
  ].join(";");
  execFileSync("sqlite3", [database(home)], { input });
  return home;
}

async function medianRate(app, gesture, selector) {
  const rates = [];
  for (let round = 0; round < 3; round++) rates.push(await frameRate(app, gesture, selector));
  return median(rates);
}

const peer = await using("examples/empty", scratchFolder(), (app) => medianRate(app, dragging, "main"));
const frames = { peer, unit: "frames a second", atLeast: 0.9 };

await using("parfour", scratchFolder(), async (app) => {
  await app.skipIntroductions();
  let { board } = await app.invoke("open_game", { code: "swap:20x20,joined#k3f9" });
  for (let at = 0; at < 100; at++) {
    const cell = 20 * Math.floor(at / 10) + (at % 10) + 1;
    const from = board.tiles.indexOf(cell) + 1;
    if (from !== cell) ({ board } = await app.invoke("play", { game: "swap", notation: `${from}-${cell}` }));
  }
  await app.invoke("find_par", { game: "swap" });
  await app.go("#/swap");
  await sleep(1000);
  await app.run(() => {
    new MutationObserver(() => {
      window.hasAimed ||= document.querySelector(".field:has(.landing) .dragged") !== null;
    }).observe(document.querySelector(".field"), { childList: true, subtree: true });
  });
  const size = board.pieces.filter((number) => number === 1).length;
  report(`dragging ${size} joined tiles on 20x20`, { ours: await medianRate(app, dragging, piece(1)), ...frames });
  assert.ok(await app.run(() => window.hasAimed), "the piece was dragged");
});

async function findAll(app) {
  await app.choose("Find");
  await app.tap(".finder .line");
  await app.press(..."lake");
  await app.says(".tile-words", /Ella/);
}

await using("parfour", collector(5000, 100), async (app) => {
  for (const [what, show] of [
    ["100 collections", () => app.go("#/album")],
    ["their 5,000 photos, with captions", () => findAll(app)],
  ]) {
    await show();
    await app.has(".thumbnail[height]");
    await sleep(3000);
    report(`scrolling ${what}`, { ours: await medianRate(app, scrolling, ".shelf"), ...frames });
  }
});

const memory = {};
for (const count of [200, 5000]) {
  await using("parfour", collector(count), async (app) => {
    await app.go("#/album");
    await app.has(".thumbnail[height]");
    await sleep(3000);
    const opened = memoryOf(app);
    // Both albums get this scroll, since it changes when WebKit next collects its garbage.
    const rate = await medianRate(app, scrolling, ".shelf");
    // The same 1,500 or so pictures pass by: those of the short album over and over.
    for (let screen = 0; screen < 120; screen++) {
      await app.run((screen) => {
        const list = document.querySelector(".album-scroller");
        list.scrollTop = (screen * list.clientHeight) % list.scrollHeight;
      }, screen);
      await sleep(200);
    }
    memory[count] = memoryOf(app);
    if (count === 200) return;
    report("scrolling 5,000 photos", { ours: rate, ...frames });
    report("memory after 120 screenfuls against before them", { ours: memory[count], peer: opened, unit: "MB" });
  });
}
report("memory after 120 screenfuls of 5,000 photos against 200", {
  ours: memory[5000],
  peer: memory[200],
  unit: "MB",
  atMost: 1.1,
});
