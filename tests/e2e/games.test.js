// Each game is played and won in the real window.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { App, xdotool } from "../support/app.js";
import { piece, until } from "../support/page.js";
import { drawsPegs, peg, towerMoves, winMemory, winSwap } from "../support/winning.js";

let app;
before(async () => {
  app = await App.launch();
});
after(() => app.kill());

test("a first visit explains the game, once", async () => {
  await app.tap('a[href="#/hanoi"]');
  await app.says("dialog", /Move the whole tower/);
  await app.choose("Got it");
  await app.lacks("dialog");
  assert.deepEqual((await app.invoke("startup")).settings.introduced, ["hanoi"]);
  await app.skipIntroductions();
});

test("Hanoi is won by taps, drags and keys", async () => {
  await app.deal("hanoi:3");
  for (const [at, [from, to]] of towerMoves(3).entries()) {
    if (at % 3 === 0) await app.drag(peg(from), peg(to));
    else if (at % 3 === 1) await app.press(String(from), String(to));
    else for (const number of [from, to]) await app.tap(peg(number));
  }
  await app.says(".win", /7 moves/);
  await drawsPegs(app, [[], [3, 2, 1], []]);
  await app.choose("Play again");
  await app.says(".moves b", /^0$/);
});

test("Hanoi says why a disc cannot move, and a refused disc stays lifted", async () => {
  await app.deal("hanoi:4");
  await app.tap(piece(3));
  await app.says(".status", /Disc 3 cannot be lifted/);
  await app.press("1", "2", "1", "2");
  await app.says(".status", /Disc 2 is too large to rest on disc 1/);
  await app.has(`${piece(2)}[data-lifted]`);
  await app.still();
  await app.tap(piece(1));
  await app.has(`${piece(1)}[data-lifted]`);
  await app.tap(peg(2));
  await app.lacks("[data-lifted]");
  assert.equal((await app.view("hanoi")).moves, 1);
});

test("a disc grabbed while another flies, or dropped off the board, leaves what Rust holds", async () => {
  await app.deal("hanoi:5");
  const [first, second, third] = await Promise.all([1, 2, 3].map((number) => app.centre(peg(number))));
  const actions = app.actions();
  for (const [from, to] of [
    [first, second],
    [first, third],
    [second, third],
    [first, { x: 3, y: 3 }],
  ]) {
    actions
      .move({ ...from, duration: 0 })
      .press()
      .move({ ...to, duration: 0 })
      .release();
  }
  await actions.perform();
  await app.says(".status", /Disc 3 is back/);
  assert.deepEqual((await app.view("hanoi")).board.pegs, [[5, 4, 3], [], [2, 1]]);
  await drawsPegs(app, [[5, 4, 3], [], [2, 1]]);
});

test("Fifteen is won by a click, a key, a swipe and a run", async () => {
  await app.deal("sliding:0 2 3 4/1 6 7 8/5 10 11 12/9 13 14 15");
  await app.tap(piece(15));
  await app.says(".status", /Tile 15 is not in the gap/);
  await app.tap(piece(1));
  await app.press("ArrowUp");
  await app.says(".moves b", /^2$/);
  await app.still();
  await app.drag(piece(9), piece(5));
  await app.tap(piece(15));
  await app.says(".win", /6 moves/);
});

test("a wrong key, then Undo, leaves the count as it was", async () => {
  const dealt = await app.deal("sliding:1 2 3/4 5 6/0 7 8");
  await app.press("ArrowRight");
  await app.says(".status", /No tile can slide that way/);
  await app.press("ArrowDown");
  await app.says(".moves b", /^1$/);
  await app.choose("Undo");
  await app.says(".moves b", /^0$/);
  assert.deepEqual((await app.view("sliding")).board, dealt.board);
});

test("200 keys as fast as they come are all played, in order", async () => {
  const code = "sliding:1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15";
  const moves = "DRRDLLUU".repeat(25).split("");
  await app.deal(code);
  const names = { U: "Up", D: "Down", L: "Left", R: "Right" };
  xdotool("windowactivate", "--sync", app.window, "key", "--delay", 0, ...moves.map((move) => names[move]));
  await app.says(".moves b", /^200$/);
  let expected = await app.invoke("open_game", { code, slot: "check" });
  for (const notation of moves) expected = await app.invoke("play", { game: "sliding", slot: "check", notation });
  assert.deepEqual((await app.view("sliding")).board, expected.board);
});

test("Photo Swap shows its picture, then is won by drags and taps", async () => {
  await app.deal("swap:3x3#k3f9");
  await app.choose("New game");
  await app.choose("Tap to start");
  await app.lacks("[data-previewing]");
  await app.grab(await app.centre(piece(1)), await app.centre(piece(5)));
  await app.has(`.field:has([data-piece="1"][data-empty]):has(.landing) .dragged`);
  const [marked, fifth] = await app.run(
    (...selectors) => selectors.map((selector) => document.querySelector(selector).getBoundingClientRect().toJSON()),
    ".landing",
    piece(5),
  );
  assert.ok(Math.hypot(marked.x - fifth.x, marked.y - fifth.y) < 1);
  await app.actions().move({ x: 3, y: 3 }).release().perform();
  await app.lacks(".sprite");
  assert.equal((await app.view("swap")).moves, 0);
  let swaps = 0;
  await winSwap(app, (first, second) =>
    swaps++ % 2 ? app.drag(first, second) : app.tap(first).then(() => app.tap(second)),
  );
  await app.says(".win", new RegExp(`${swaps} move`));
});

test("Memory is won by clicks, and a face-down card gives nothing away", async () => {
  const dealt = await app.deal("memory:5#k3f9");
  assert.deepEqual(dealt.board.cards, Array(10).fill({ face: null, matched: false }));
  await app.lacks(".card img");
  await winMemory(app);
  await app.says(".win", /moves in [\d.]+ s/);
});

test("quick taps never open three cards, and a double click is no match", async () => {
  await app.deal("memory:8#k3f9");
  const open = async () => (await app.view("memory")).board.cards.flatMap(({ face }, at) => (face ? at + 1 : []));
  const points = await Promise.all([1, 2, 3].map((number) => app.centre(piece(number))));
  const actions = app.actions();
  for (const point of [points[0], ...points])
    actions
      .move({ ...point, duration: 0 })
      .press()
      .release();
  await actions.perform();
  await until(async () => String(await open()) === "3");
  assert.equal((await app.view("memory")).moves, 1);
  assert.equal(await app.count("[data-open]"), 1);
});

test("a move makes a quiet sound, and none when sound is off", async () => {
  async function loudnessOfMove(sound) {
    await app.adjust({ sound });
    // The page keeps its first audio context. After a reload at Home it has none, and asks for one in the next game.
    await app.go("#/");
    await app.reload();
    // There may be no sound device, so the page plays into a buffer.
    await app.run(() => {
      window.recorder = new OfflineAudioContext(1, 44_100, 44_100);
      window.AudioContext = new Proxy(AudioContext, { construct: () => recorder });
    });
    await app.deal("hanoi:3");
    await app.press("1", "2");
    await until(async () => (await app.view("hanoi")).moves === 1);
    await app.still();
    return app.run(async () => Math.max(...(await recorder.startRendering()).getChannelData(0)));
  }
  const peak = await loudnessOfMove(true);
  assert.ok(peak > 0.02 && peak < 0.25, `the peak is ${peak}`);
  assert.equal(await loudnessOfMove(false), 0);
});
