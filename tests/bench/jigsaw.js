// Jigsaws of 1,000 and 2,000 pieces of a 12-megapixel photo, beside an empty window and an empty `invoke`.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { numbersTo, putHome, Table } from "../support/jigsaw.js";
import { until } from "../support/page.js";
import { profile, scratchFolder } from "../support/scratch.js";
import { median, release, report, shared } from "./measure.js";
import {
  compareCalls,
  dragging,
  frameRate,
  isPaintedOnCpu,
  launchTime,
  memoryOf,
  timeCalls,
  using,
} from "./windows.js";

const WINDOW = [1300, 900];
const GRIDS = { 1000: "40x25", 2000: "50x40" };
/** The emulated GPU redraws the whole window in software, so its figures have no targets. */
const target = (limits) => (isPaintedOnCpu ? limits : {});

/** Circles a point of the table with the button down. A `button` of 1 is the middle one, which always pans. */
function circling({ x, y, button }) {
  const cloth = document.querySelector(".cloth");
  const send = (type, angle) =>
    cloth.dispatchEvent(
      new PointerEvent(type, {
        clientX: x + 150 * Math.sin(angle),
        clientY: y + 120 * (1 - Math.cos(angle)),
        button,
        bubbles: true,
      }),
    );
  send("pointerdown", 0);
  return (elapsed, isLast) => {
    if (isLast && button === 0 && !document.querySelector(".jigsaw > .floating")) throw new Error("Nothing was lifted");
    send(isLast ? "pointercancel" : "pointermove", elapsed / 400);
  };
}

/** Zooms in sevenfold and out again, twice. */
function zooming({ x, y }) {
  const cloth = document.querySelector(".cloth");
  let last = 0;
  return (elapsed) => {
    const depth = 440 * (1 - Math.cos((elapsed * Math.PI) / 750));
    cloth.dispatchEvent(new WheelEvent("wheel", { clientX: x, clientY: y, deltaY: last - depth, cancelable: true }));
    last = depth;
  };
}

/** Clicks an element, and gives the milliseconds until the table has been painted with its pieces. */
async function timeOpening(selector) {
  const started = performance.now();
  document.querySelector(selector).click();
  while (!document.querySelector(".board-room:not([data-fitting]) [data-ready] [data-piece]"))
    await new Promise(requestAnimationFrame);
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - started;
}

async function spread(app, source, count) {
  const { slot, size } = await app.invoke("open_pieces", { source, code: `jigsaw:${GRIDS[count]}#k3f9` });
  const table = new Table(app, slot);
  const area = { kind: "aroundFrame", viewShape: 1.3 };
  await table.play(await app.invoke("lay_out", { ...table.key, pieces: numbersTo(count), area }));
  return { table, size };
}

async function measureFrames(app, source, count, emptyRate) {
  const { table, size } = await spread(app, source, count);
  const block = numbersTo(300).map((at) => 1 + ((at - 1) % 20) + size.columns * Math.floor((at - 1) / 20));
  await table.play(block.map((number) => putHome(size, number, [250, 250])).join(";"));
  await table.show();
  await app.press("0");
  await sleep(2000);
  const single = (await table.view()).board.pieces.at(-1).at;
  const inGroup = async () => ({ ...(await table.point([1200, 900])), button: 0 });
  async function measure(what, gesture, start, atLeast) {
    const ours = await frameRate(app, gesture, start);
    report(`${count} pieces, ${what}`, { ours, peer: emptyRate, unit: "frames a second", ...target({ atLeast }) });
    await sleep(1000);
  }
  const forView = count === 1000 ? 0.9 : 0.7;
  await measure("dragging one", circling, { ...(await table.point(single)), button: 0 }, 0.9);
  await measure("dragging a group of 300", circling, await inGroup(), 0.9);
  await measure("panning", circling, { ...(await inGroup()), button: 1 }, forView);
  await measure("zooming", zooming, await inGroup(), forView);
  await app.press("+", "+", "+", "+");
  await sleep(2000);
  await measure("dragging that group, zoomed in", circling, await inGroup(), 0.9);
  await measure("panning, zoomed in", circling, { ...(await inGroup()), button: 1 }, forView);
  return table;
}

async function measureMoves(app, source) {
  const { table } = await spread(app, source, 2000);
  const puts = (key) => ["play", ["77@2030,1030", "77@2530,1030"].map((notation) => ({ ...key, notation }))];
  report("a saved move on 2000 pieces, in pings", {
    ...(await compareCalls(app, puts(table.key), ["ping", [{}]])),
    atMost: 2,
  });
  await timeCalls(app, ...puts(table.key), 10_000 - (await table.view()).moves);
  const { code } = await table.view();
  await app.invoke("open_game", { code });
  report("the 10,000th move against the first", {
    ...(await compareCalls(app, puts(table.key), puts({ game: "jigsaw" }))),
    atMost: 1.1,
  });
}

/** Each opening is the first of its launch, so that no decoded picture or loaded game is at hand. */
async function measureOpenings(home, source) {
  const times = { launch: [], fresh: [], half: [] };
  const inAlbum = (work) =>
    using("parfour", home, async (app) => {
      times.launch.push(await launchTime(app));
      await app.resize(...WINDOW);
      await app.go("#/album");
      await sleep(1000);
      return work(app);
    });
  const restart = (app) => app.invoke("open_pieces", { source, code: "jigsaw:2x2" });
  await using("parfour", home, (app) => app.adjust({ usualPieces: 1000 }).then(() => restart(app)));
  for (let round = 0; round < 5; round++) {
    await inAlbum(async (app) => {
      await app.tap(`[data-id="${source}"]`);
      await app.has(".cut-preview[height]");
      times.fresh.push(await app.run(timeOpening, ".sheet-actions .primary"));
      const { table, size } = await spread(app, source, 1000);
      const half = numbersTo(500).flatMap((number) => [putHome(size, number, [40, 1250]), putHome(size, number)]);
      await timeCalls(
        app,
        "play",
        half.map((notation) => ({ ...table.key, notation })),
        half.length,
      );
    });
    await inAlbum(async (app) => {
      times.half.push(await app.run(timeOpening, ".picture-choice:has(.progress)"));
      await restart(app);
    });
  }
  const against = { peer: median(times.launch), unit: "ms", ...target({ atMost: 3 }) };
  report("from Start to 1000 playable pieces, against the launch", { ours: median(times.fresh), ...against });
  report("reopening it half done, against the launch", { ours: median(times.half), ...against });
}

const photo = shared("photos/pixel6pro_12mp_ultrahdr_p3.jpg");
if (photo) {
  console.log(isPaintedOnCpu ? "  painted on the CPU" : "  with WebKit's compositor");
  const empty = await using("examples/empty", scratchFolder(), async (app) => {
    await app.resize(...WINDOW);
    return { rate: await frameRate(app, dragging, "main"), memory: memoryOf(app) };
  });
  const home = scratchFolder();
  const source = await using("parfour", home, async (app) => {
    await app.skipIntroductions();
    await app.adjust({ albumGame: "jigsaw" });
    execFileSync(release("parfour"), [photo], { env: profile(home) });
    const { id } = await until(async () => (await app.invoke("pictures")).find(({ name }) => name));
    await app.invoke("piece_counts", { source: id, near: 1, waits: true });
    return id;
  });
  for (const count of [1000, 2000]) {
    await using("parfour", home, async (app) => {
      await app.resize(...WINDOW);
      await measureFrames(app, source, count, empty.rate);
      if (count !== 2000) return;
      // By the end of this, every scale of the pieces has been fetched.
      await app.press("+", "+", "+", "+");
      await frameRate(app, circling, { x: 500, y: 300, button: 1 });
      await sleep(6000);
      report("memory with 2000 pieces, against an empty window", {
        ours: memoryOf(app),
        peer: empty.memory,
        unit: "MB",
        ...target({ atMost: 2.2 }),
      });
    });
  }
  await using("parfour", home, (app) => measureMoves(app, source));
  await measureOpenings(home, source);
}
