// Hints, lessons, solutions and reviews in the real window.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../support/app.js";
import { piece, until } from "../support/page.js";
import { towerMoves } from "../support/winning.js";

let app;
before(async () => {
  app = await App.launch();
  await app.skipIntroductions();
});
after(() => app.kill());

async function showSolution() {
  await app.press("c");
  await app.choose("Show solution");
  await app.has(".transport");
}

/** Fails if a move arrives by itself, given more than the slowest playback's pause. */
async function assertStill(game) {
  const { moves } = await app.view(game);
  await sleep(1300);
  assert.equal((await app.view(game)).moves, moves);
}

test("par is shown as such where it is proved, and otherwise as an aim", async () => {
  for (const [code, label] of [
    ["sliding:8 6 7/2 5 4/3 0 1", /^Par31$/],
    ["sliding:6x6#k3f9", /^Aim for\d+$/],
    ["memory:5", /^Aim for8$/],
  ]) {
    await app.deal(code);
    await app.says(".par", label);
  }
});

test("a hint marks its move and says why, and a helped win earns one star", async () => {
  await app.deal("sliding:1 2 3/4 5 6/0 7 8");
  await app.choose("Hint");
  await app.says(".status", /^Nearly there: .*\. Slide 7 left\.$/);
  await app.adjust({ shortestHints: true });
  await app.choose("Hint");
  await app.says(".status", /Slide 7 left\. That puts it in its place\. 2 moves to go/);
  await app.tap(`${piece(7)}[data-hinted]`);
  await app.lacks("[data-hinted]");
  await app.press("h");
  await app.tap(`${piece(8)}[data-hinted]`);
  await app.says(".win", /With the coach’s help/);
  assert.equal(await app.count(".win [data-earned]"), 1);
});

test("a lesson names its step, follows the player's moves, and stops when the step is done", async () => {
  await app.deal("hanoi:3");
  await app.choose("Coach");
  await app.choose("Teach me");
  await app.says(".status", /tower of 3 is odd\. It is going to peg 2.*Move disc 1 to peg 2/);
  await app.has(".bracket + .bound-for");
  await app.press("1", "2");
  await app.says(".status", /goes to peg 3 to make way for disc 3.*Move disc 2 to peg 3/);
  await app.says(".goal-chain", /^321–23$/);
  await app.press("1", "2", "Escape");
  await sleep(1500);
  await app.says(".status", /Disc 2 is too large/);
  await app.says(".status", /make way for disc 3/);
  await app.choose("Show step");
  await app.says(".status", /Disc 3 is free/);
  await assertStill("hanoi");
  assert.equal((await app.view("hanoi")).moves, 3);
});

test("a solution pauses, steps, speeds up and wins", async () => {
  await app.deal("swap:4x3#k3f9");
  await showSolution();
  await app.says(".moves b", /^1$/);
  await app.tap(".transport button:first-child");
  await assertStill("swap");
  const { moves } = await app.view("swap");
  await app.choose("One move");
  await app.says(".moves b", new RegExp(`^${moves + 1}$`));
  for (const label of ["Speed 1×", "Speed 2×", "Speed 4×", "Play"]) await app.choose(label);
  await app.has(".win");
  const won = await app.view("swap");
  assert.deepEqual([won.moves, won.assisted], [won.par.moves, true]);
});

test("a restart, a move or leaving stops a solution, which can be started again", async () => {
  await app.deal("hanoi:6");
  for (const interrupt of [
    () => app.press("r"),
    () => app.invoke("restart", { game: "hanoi" }),
    () => app.press("z"),
    () => app.go("#/"),
  ]) {
    const { moves } = await app.view("hanoi");
    await showSolution();
    await until(async () => (await app.view("hanoi")).moves > moves);
    await interrupt();
    await app.lacks(".transport");
    await assertStill("hanoi");
  }
});

test("a review marks the wasted move, shows a better one, replays, and lets the player try again", async () => {
  await app.deal("hanoi:3");
  await app.press("1", "3", "3", "2", ...towerMoves(3).slice(1).flat().map(String));
  await app.choose("Review");
  await app.says(".chart-caption", /1 wasted move/);
  await app.says(".status", /cost 1 move.*Move disc 1 to peg 2/);
  await app.choose("Replay");
  await app.says(".status", /Solved/);
  await app.run(() => document.querySelector(".timeline input").focus());
  await app.press("ArrowLeft", "ArrowLeft");
  await app.says(".status", /After move 6 of 8 2 moves to go/);
  await app.choose("Try from here");
  await app.says("h1", /Practice/);
  await app.press("3", "2", "r");
  await app.says(".toast", /put aside/);
  await app.says(".moves b", /^6$/);
  await app.press("3", "2", "1", "2");
  await app.says(".win", /8 moves/);
  await app.tap("header button", "Back");
  await app.says(".status", /After move 6 of 8/);
});
