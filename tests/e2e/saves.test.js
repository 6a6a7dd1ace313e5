// A game survives whatever happens to its window.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { App, xdotool } from "../support/app.js";
import { piece, until } from "../support/page.js";
import { builtIn, saveAs } from "../support/photos.js";
import { dataFolder } from "../support/scratch.js";

const GAMES = ["hanoi", "sliding", "swap", "memory"];

test("after a kill all four games return, with history, clocks and pictures", async (context) => {
  const first = await App.launch({ args: [saveAs("mine.jpg", builtIn("reef"))] });
  context.after(() => first.kill());
  await first.says("h1", /Photo Swap/);
  assert.notEqual((await first.view("swap")).pictures[0].picture, "harbour");
  await first.go("#/");
  const views = [];
  for (const [code, moves] of [
    ["hanoi:5", ["1-2", "1-3"]],
    ["sliding:1 2 3/4 5 6/7 0 8", ["D", "R"]],
    ["swap:4x4", ["1-2", "3-4"]],
    ["memory:8", ["1", "2", "3"]],
  ]) {
    const { game } = await first.invoke("open_game", { code });
    for (const notation of moves) await first.invoke("play", { game, notation });
    await until(async () => (await first.view(game)).elapsedMs >= 30);
    views.push(await first.invoke(game === "memory" ? "pause" : "undo", { game }));
  }
  await first.kill();

  const second = await App.during(context, { home: first.home });
  for (const [at, game] of GAMES.entries()) {
    const view = await second.view(game);
    assert.ok(view.elapsedMs >= views[at].elapsedMs && views[at].elapsedMs >= 30);
    assert.deepEqual({ ...view, elapsedMs: 0 }, { ...views[at], elapsedMs: 0, clock: "paused" });
  }
  await second.go("#/swap");
  await until(() => second.run(() => document.querySelector(".picture").width > 300));
  await second.choose("Redo");
  await second.says(".moves b", /^2$/);
});

test("a kill costs the clock at most three seconds", async (context) => {
  const first = await App.during(context);
  await first.deal("hanoi:5");
  await first.press("1", "2");
  const { elapsedMs } = await until(() => first.view("hanoi").then((view) => view.elapsedMs > 5500 && view));
  await first.kill();
  const second = await App.during(context, { home: first.home });
  assert.ok((await second.view("hanoi")).elapsedMs >= elapsedMs - 3000);
});

test("damaged saves are reported at launch, and an erase then leaves neither them nor the log", async (context) => {
  const first = await App.during(context);
  await first.deal("hanoi:5");
  await first.invoke("play", { game: "hanoi", notation: "1-2" });
  await first.kill();
  const [folder, database] = [dataFolder(first.home), join(dataFolder(first.home), "parfour.db")];
  execFileSync("sqlite3", [database, "PRAGMA wal_checkpoint(TRUNCATE)"]);
  writeFileSync(database, readFileSync(database).fill(0, 0, 4096));

  const app = await App.launch({ home: first.home });
  context.after(() => app.kill());
  await app.says(".toast", /damaged.*carried over/);
  await app.says(".lead", /1 move/);
  const { log } = await app.invoke("about");
  assert.match(readFileSync(log, "utf8"), /damaged/);
  for (const label of ["Dismiss", "Settings", "Your data", "Erase my data", "Erase everything"])
    await app.choose(label);
  await app.says(".toast", /Your data was erased/);
  assert.deepEqual(
    [readFileSync(log, "utf8"), readdirSync(folder).filter((name) => name.includes("unreadable"))],
    ["", []],
  );
});

test("a reload or a resize keeps the game", async (context) => {
  const app = await App.during(context);
  await app.deal("sliding:1 2 3/4 5 6/7 0 8");
  await app.press("ArrowDown");
  await app.says(".moves b", /^1$/);
  await app.reload();
  await app.resize(390, 700);
  await app.says(".moves b", /^1$/);
  await app.has(`${piece(5)}[aria-label="Tile 5, row 3, column 2"]`);
});

test("a hidden window adds no time, and its board stays covered until a key", async (context) => {
  const app = await App.during(context);
  await app.deal("hanoi:3");
  await app.press("1", "2");
  await app.has('[data-clock="running"]');
  const { window } = app;
  xdotool("windowminimize", "--sync", window);
  const hidden = await until(() => app.view("hanoi").then((view) => view.clock === "paused" && view));
  await until(() => app.run(() => !document.hasFocus()));
  xdotool("windowactivate", "--sync", window);
  await app.has('[data-clock="paused"] .cover:not([hidden])');
  assert.deepEqual(await app.view("hanoi"), hidden);
  await app.press("x");
  await app.has('[data-clock="running"]');
});
