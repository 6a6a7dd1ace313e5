// The daily round, levels, records and games for two, in Chromium.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser } from "../support/browser.js";
import { piece, until } from "../support/page.js";
import { playByKeys, solution, towerMoves, winMemory, winSwap } from "../support/winning.js";

let phone;
before(async () => {
  phone = await Browser.launch();
});
after(() => phone.finish());

test("a first win is called so, and recorded once, even after a reload", async () => {
  await phone.deal("hanoi:3");
  await phone.press(...towerMoves(3).flat().map(String));
  await phone.says(".win-best", /^Your first win at this size$/);
  await phone.reload();
  for (const label of ["Menu", "Records and earlier games", "Records"]) await phone.choose(label);
  await phone.says(".statistics", /Fewest moves7/);
  assert.equal(await phone.count(".finished a"), 1);
});

test("a daily round is played, scored and copied, and free play is left alone", async () => {
  const free = await phone.deal("sliding:4x4#k3f9");
  await phone.go("#/");
  await phone.tap(".door-daily");
  const { slot, games } = await phone.invoke("daily_round");
  for (const { game, code } of games) {
    await phone.tap(`.daily-row[data-game="${game}"]`);
    await phone.has(".stage .board");
    await phone.still();
    if (game === "memory") await winMemory(phone, undefined, slot);
    else if (game === "swap") {
      await phone.choose("Tap to start");
      await winSwap(phone, (first, second) => phone.drag(first, second), slot);
    } else await playByKeys(phone, solution(code));
    await phone.choose("Scorecard");
  }
  await phone.says(".streak", /1 day in a row/);
  await phone.choose("Copy result");
  await phone.says(".toast", /Copied/);
  assert.match(
    await phone.clipboard(),
    new RegExp(`Fifteen: ${games[1].par} moves, par ${games[1].par}\n[^]*after 4 of 4$`),
  );
  assert.deepEqual((await phone.view("sliding")).board, free.board);

  await phone.choose("Earlier month");
  await phone.tap(".day");
  await phone.lacks(".over-par");
  await phone.choose("Back");
  await phone.says(".door-daily", /4 of 4 won/);
});

test("a level leads to the next step, and keeps its stars", async () => {
  await phone.go("#/");
  await phone.tap(".door-path");
  await phone.tap("[href='#/hanoi/level-1']");
  await phone.has(".stage .board");
  await phone.press(...towerMoves(3).flat().map(String));
  await phone.choose("Next step");
  await phone.says("h1", /Odd or even/);
  await phone.choose("Back");
  await until(async () => (await phone.count(".step [data-earned]")) === 3);
});

test("two players take turns at Memory, and one of them wins", async () => {
  await phone.deal("memory:5,players=2#k3f9");
  await phone.says(".player[aria-current]", /Player 1/);
  await winMemory(phone);
  const [first, second] = (await phone.view("memory")).board.scores;
  assert.ok(first + second === 5 && second > 0);
  await phone.says(".win", new RegExp(`Player ${first > second ? 1 : 2} wins`));
});

test("the computer takes its turn by itself", async () => {
  await phone.deal("memory:8");
  await phone.tap(".chip");
  for (const label of ["2", "Computer plays as player 2", "Hard", "Start"]) await phone.choose(label);
  await phone.lacks("dialog");
  assert.match((await phone.view("memory")).code, /computer=hard/);
  await phone.deal("memory:8,computer=hard#k3f9");
  for (const card of [1, 2]) await phone.tap(piece(card));
  await phone.says(".player[aria-current]", /Computer/);
  await phone.says(".moves b", /^2$/);
});
