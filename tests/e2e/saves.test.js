// A game survives whatever happens to its window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { App, xdotool } from "../support/app.js";
import { piece, until } from "../support/page.js";
import { builtIn, saveAs } from "../support/photos.js";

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
    for (const notation of moves) await first.invoke("play", { game, notation }).then(() => sleep(30));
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
  await sleep(500);
  xdotool("windowactivate", "--sync", window);
  await app.has('[data-clock="paused"] .cover:not([hidden])');
  assert.deepEqual(await app.view("hanoi"), hidden);
  await app.press("x");
  await app.has('[data-clock="running"]');
});

test("a game replaced by mistake is brought back, at once or later", async (context) => {
  const app = await App.during(context);
  const { id } = await app.deal("hanoi:4");
  await app.press("1", "2");
  await app.choose("New game");
  await app.choose("Bring it back");
  await app.says(".moves b", /^1$/);
  await app.press("n", "n", "n");
  await app.choose("Menu");
  await app.choose("Earlier games");
  await app.has(".menu-item small");
  await app.still();
  await app.tap(".menu-item");
  await app.says(".moves b", /^1$/);
  assert.equal((await app.view("hanoi")).id, id);
});
