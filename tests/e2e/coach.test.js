// Hints, lessons, solutions and reviews in Chromium at a desktop's size.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser } from "../support/browser.js";
import { piece, until } from "../support/page.js";
import { towerMoves } from "../support/winning.js";

let phone;
before(async () => {
  phone = await Browser.launch({ viewport: { width: 1000, height: 700 } });
});
after(() => phone.finish());

async function showSolution() {
  await phone.press("c");
  await phone.choose("Show solution");
  await phone.has(".transport");
}

/** Fails if a move arrives by itself within the slowest playback's pause. */
async function assertStill(game) {
  await phone.settled();
  const { moves } = await phone.view(game);
  await phone.skipTime(1300);
  assert.equal((await phone.view(game)).moves, moves);
}

test("par is shown as such where it is proved, and otherwise as an aim", async () => {
  for (const [code, label] of [
    ["sliding:8 6 7/2 5 4/3 0 1", /^Par31$/],
    ["sliding:6x6#k3f9", /^Aim for\d+$/],
    ["memory:5", /^Aim for8$/],
  ]) {
    await phone.deal(code);
    await phone.says(".par", label);
  }
});

test("a hint marks its move and says why, and a helped win earns one star", async () => {
  await phone.deal("sliding:1 2 3/4 5 6/0 7 8");
  await phone.choose("Help");
  await phone.says(".status", /^Nearly there: .*\. Slide 7 left\.$/);
  await phone.configure({ shortestHints: true });
  await phone.choose("Help");
  await phone.says(".status", /Slide 7 left\. That puts it in its place\. 2 moves to go/);
  await phone.tap(`${piece(7)}[data-hinted]`);
  await phone.lacks("[data-hinted]");
  await phone.press("h");
  await phone.tap(`${piece(8)}[data-hinted]`);
  await phone.says(".win", /With the coach’s help/);
  assert.equal(await phone.count(".win [data-earned]"), 1);
});

test("a lesson names its step, follows the player's moves, and stops when the step is done", async () => {
  await phone.deal("hanoi:3");
  await phone.choose("Help");
  await phone.has(".help[data-more]");
  await phone.tap(".help");
  await phone.choose("Teach me");
  await phone.says(".status", /tower of 3 is odd\. It is going to peg 2.*Move disc 1 to peg 2/);
  await phone.has(".bracket + .bound-for");
  await phone.press("1", "2");
  await phone.says(".status", /goes to peg 3 to make way for disc 3.*Move disc 2 to peg 3/);
  await phone.says(".goal-chain", /^3Peg 21–23$/);
  await phone.press("1", "2", "Escape");
  await phone.says(".status", /Disc 2 is too large/);
  await phone.skipTime(1500);
  await phone.says(".status", /Disc 2 is too large/);
  await phone.skipTime(5000);
  await phone.says(".status", /make way for disc 3/);
  await phone.choose("Show step");
  await phone.says(".status", /Disc 3 is free/);
  await assertStill("hanoi");
  assert.equal((await phone.view("hanoi")).moves, 3);
});

test("a solution pauses, steps, speeds up and wins", async () => {
  await phone.deal("swap:4x3#k3f9");
  await showSolution();
  await phone.says(".moves b", /^[1-9]$/);
  await phone.tap(".transport button:first-child");
  await assertStill("swap");
  const { moves } = await phone.view("swap");
  await phone.choose("One move");
  await phone.says(".moves b", new RegExp(`^${moves + 1}$`));
  for (const label of ["Speed 1×", "Speed 2×", "Speed 4×", "Play"]) await phone.choose(label);
  await phone.has(".win");
  const won = await phone.view("swap");
  assert.deepEqual([won.moves, won.aid], [won.par.moves, "coach"]);
});

test("a restart, a move or leaving stops a solution, which can be started again", async () => {
  await phone.deal("hanoi:6");
  for (const interrupt of [
    () => phone.press("r"),
    () => phone.invoke("restart", { game: "hanoi" }),
    () => phone.press("z"),
    () => phone.go("#/"),
  ]) {
    const { moves } = await phone.view("hanoi");
    await showSolution();
    await until(async () => (await phone.view("hanoi")).moves > moves);
    await interrupt();
    await phone.lacks(".transport");
    await assertStill("hanoi");
  }
});

test("a review marks the wasted move, shows a better one, replays, and lets the player try again", async () => {
  await phone.deal("hanoi:3");
  await phone.press("1", "3", "3", "2", ...towerMoves(3).slice(1).flat().map(String));
  await phone.choose("Review");
  await phone.says(".chart-caption", /1 wasted move/);
  await phone.says(".status", /cost 1 move.*Move disc 1 to peg 2/);
  await phone.choose("Replay");
  await phone.says(".status", /Solved/);
  await phone.run(() => document.querySelector(".timeline input").focus());
  await phone.press("ArrowLeft", "ArrowLeft");
  await phone.says(".status", /After move 6 of 8 2 moves to go/);
  await phone.choose("Try from here");
  await phone.says("h1", /Practice/);
  await phone.press("3", "2", "r");
  await phone.says(".toast", /put aside/);
  await phone.says(".moves b", /^6$/);
  await phone.press("3", "2", "1", "2");
  await phone.says(".win", /8 moves/);
  await phone.tap("header button", "Back");
  await phone.says(".status", /After move 6 of 8/);
});
