// How work grows with its input: each job at its usual size and at ten times that, and how long a write waits for its sync.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isOfLog, isSync, startBridge } from "../support/bridge.js";
import { scratchFolder } from "../support/scratch.js";
import { median, report } from "./measure.js";

const start = (options) => startBridge({ build: "release", ...options });
const numbers = (count) => [...Array(count).keys()];

async function milliseconds(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** `measure(bridge, size)` gives milliseconds. Ten times the input may take up to twice ten times as long. */
async function compareSizes(what, usual, measure) {
  const times = [];
  for (const size of [usual, 10 * usual]) {
    const runs = [];
    for (const _ of numbers(3)) {
      const bridge = await start();
      runs.push(await measure(bridge, size).finally(bridge.kill));
    }
    times.push(median(runs));
  }
  report(`${what}: ${10 * usual} against ${usual}`, { ours: times[1], peer: times[0], unit: "ms", atMost: 20 });
}

/** Hands the bridge an unpacked export with these lists. */
async function offerExport(bridge, lists) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "parfour.json"), JSON.stringify({ format: 2, settings: {}, photos: [] }));
  for (const [name, items] of Object.entries({ saves: [], wins: [], ...lists }))
    writeFileSync(join(folder, `${name}.jsonl`), items.map((item) => `${JSON.stringify(item)}\n`).join(""));
  await bridge.invoke("files", [folder]);
  await bridge.invoke("pick_archive", { title: "" });
}

const word = (text) => ({ kind: "word", text });
const choices = { bringBack: false, settings: false, replaceDeck: false };

await compareSizes("importing decks", 500, async (bridge, count) => {
  const pairs = numbers(20).map((pair) => [word(`left ${pair}`), word(`right ${pair}`)]);
  await offerExport(bridge, { decks: numbers(count).map((deck) => ({ id: `d${deck}`, name: `${deck}`, pairs })) });
  return milliseconds(() => bridge.invoke("answer_archive", { choices }));
});

await compareSizes("Home's overview with postcards under way", 200, async (bridge, count) => {
  const cut = { picture: "reef", turns: 0, frame: { x: 0, y: 0, width: 2000, height: 1500 } };
  const ids = numbers(count).map((card) => card.toString(16).padStart(16, "0"));
  const rows = ids.map((id) => {
    const card = JSON.stringify({ id, cut, code: "swap:4x4#a", greeting: "", result: null });
    return `INSERT INTO postcards VALUES ('${id}', 'reef', 0, '${card}');`;
  });
  const input = `.timeout 5000\nBEGIN; ${rows.join("\n")} COMMIT;`;
  execFileSync("sqlite3", [join(bridge.data, "parfour.db")], { input });
  for (const slot of ids.map((id) => `postcard-${id}`)) {
    await bridge.invoke("open_postcard", { slot });
    await bridge.invoke("play", { game: "swap", slot, notation: "1-2" });
  }
  return milliseconds(() => bridge.invoke("overview"));
});

await compareSizes("kilobytes of a word list with open quotes", 90, (bridge, kilobytes) =>
  milliseconds(() => bridge.invoke("read_word_list", { text: "«a,".repeat(250 * kilobytes) })),
);

/** Photos of noise, so that no two look alike. */
function photoFiles(count) {
  const folder = join(scratchFolder(), "photos");
  mkdirSync(folder);
  const one = ["(", "-size", "8x6", "xc:", "+noise", "Random", "-resize", "1200x900", ")"];
  for (const photo of numbers(count))
    execFileSync("convert", ["-seed", `${photo}`, ...one, join(folder, `${photo}.jpg`)]);
  return numbers(count).map((photo) => join(folder, `${photo}.jpg`));
}

/** The longest wait for a quick command that takes the lock, while `work` runs. */
async function longestWait(bridge, work) {
  let [isDone, longest] = [false, 0];
  const done = work().finally(() => {
    isDone = true;
  });
  while (!isDone) longest = Math.max(longest, await milliseconds(() => bridge.invoke("notices")));
  await done;
  return longest;
}

const files = photoFiles(300);
const times = {};
for (const count of [30, 300]) {
  let bridge = await start();
  await bridge.invoke("files", files.slice(0, count));
  await bridge.invoke("pick_photos", { title: "", photos: "", all: "" });
  const { added } = (await bridge.invoke("import_photos")).result;
  const frame = { x: 100, y: 0, width: 850, height: 850 };
  const pairs = added.map(({ id }, at) => [{ kind: "photo", picture: id, turns: 0, frame }, word(`${at}`)]);
  const deck = await bridge.invoke("save_deck", { deck: { id: "", name: "Framed", pairs } });
  await bridge.invoke("set_up_deck", { code: "memory:12,deck=own", deck: deck.id });
  await bridge.kill();
  bridge = await start({ data: bridge.data });
  times[count] = await milliseconds(() => bridge.invoke("new_game", { game: "memory" }));
  const listDecks = () => bridge.invoke("decks");
  if (count === 300)
    report("the longest wait while 300 photos are first compared", {
      ours: await longestWait(bridge, listDecks),
      unit: "ms",
      atMost: 100,
    });
  await bridge.kill();
}
report("a launch's first New game on framed photos: 300 against 30", {
  ours: times[300],
  peer: times[30],
  unit: "ms",
  atMost: 20,
});

const traced = await start({ isTraced: true });
for (const _ of numbers(60)) {
  await traced.invoke("play", { game: "swap", notation: "1-2" });
  await sleep(130);
}
await traced.invoke("pause", { game: "swap" });
await sleep(2500);
const calls = traced.calls().filter(isOfLog);
await traced.kill();
const waits = calls.map((call, at) => (calls.slice(at).find(isSync)?.time ?? Number.POSITIVE_INFINITY) - call.time);
report("the longest wait of a write for its sync", { ours: Math.max(...waits), unit: "s", atMost: 2 });
