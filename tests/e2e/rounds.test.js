// The daily round, levels, records, games for two, and the player's data.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, test } from "node:test";
import { App } from "../support/app.js";
import { piece, until } from "../support/page.js";
import { scratchFolder } from "../support/scratch.js";
import { playByKeys, solution, towerMoves, winMemory, winSwap } from "../support/winning.js";

let app;
beforeEach(async () => {
  app = await App.launch();
  await app.skipIntroductions();
});
afterEach(() => app.kill());

const clipboard = () => execFileSync("xclip", ["-o", "-selection", "clipboard"], { encoding: "utf8", timeout: 5000 });

test("a first win is called so, and recorded once, even after a reload", async () => {
  await app.deal("hanoi:3");
  await app.press(...towerMoves(3).flat().map(String));
  await app.says(".win-best", /^Your first win at this size$/);
  await app.reload();
  await app.choose("Menu");
  await app.choose("Records");
  await app.says(".statistics", /Fewest moves7/);
  assert.equal(await app.count(".finished a"), 1);
});

test("a daily round is played, scored and copied, and free play is left alone", async () => {
  const free = await app.deal("sliding:4x4#k3f9");
  await app.go("#/");
  await app.tap(".door-daily");
  const { slot, holes } = await app.invoke("daily_round");
  for (const { game, code } of holes) {
    await app.tap(`.hole-row[data-game="${game}"]`);
    await app.has(".board");
    await app.still();
    if (game === "memory") await winMemory(app, undefined, slot);
    else if (game === "swap") {
      await app.choose("Tap to start");
      await winSwap(app, (first, second) => app.drag(first, second), slot);
    } else await playByKeys(app, solution(code));
    await app.choose("Scorecard");
  }
  await app.says(".streak", /1 day in a row/);
  await app.choose("Copy result");
  await app.says(".toast", /Copied/);
  assert.match(clipboard(), new RegExp(`Fifteen: ${holes[1].par} moves, par ${holes[1].par}\n[^]*after 4 of 4$`));
  assert.deepEqual((await app.view("sliding")).board, free.board);

  await app.choose("Earlier month");
  await app.tap(".day");
  await app.lacks(".over-par");
  await app.choose("Back");
  await app.says(".door-daily", /4 of 4 won/);
});

test("a level leads to the next, and keeps its stars", async () => {
  await app.tap(".door-levels");
  await app.tap(".level[aria-current]");
  await app.has(".board");
  await app.press(...towerMoves(3).flat().map(String));
  await app.choose("Next level");
  await app.says("h1", /Level 2/);
  await app.choose("Back");
  await until(async () => (await app.count(".level [data-earned]")) === 3);
});

test("two players take turns at Memory, and one of them wins", async () => {
  await app.deal("memory:5,players=2#k3f9");
  await app.says(".player[aria-current]", /Player 1/);
  await winMemory(app);
  const [first, second] = (await app.view("memory")).board.scores;
  assert.ok(first + second === 5 && second > 0);
  await app.says(".win", new RegExp(`Player ${first > second ? 1 : 2} wins`));
});

test("the computer takes its turn by itself", async () => {
  await app.deal("memory:8");
  await app.tap(".chip");
  for (const label of ["Against the computer", "Hard", "Start"]) await app.choose(label);
  await app.lacks("dialog");
  assert.match((await app.view("memory")).code, /computer=hard/);
  await app.deal("memory:8,computer=hard#k3f9");
  for (const card of [1, 2]) await app.tap(piece(card));
  await app.says(".player[aria-current]", /Computer/);
  await app.says(".moves b", /^2$/);
});

test("a Fifteen position and its solution are copied in speed-solvers' notation", async () => {
  await app.deal("sliding:1 2 3/0 5 6/4 7 8");
  for (const label of ["Menu", "Game codes", "Write out the coach’s solution", "Copy: Solution"])
    await app.choose(label);
  await until(() => clipboard() === "UL2");
});

test("an export, erased and imported again, gives back the games and records", async () => {
  const [archive, table] = ["backup.zip", "records.csv"].map((name) => join(scratchFolder(), name));
  for (const notation of towerMoves(3))
    await app.invoke("play", { game: "hanoi", slot: "level-1", notation: notation.join("-") });
  await app.invoke("play", { game: "swap", notation: "1-2" });
  async function manage(...labels) {
    await app.go("#/");
    for (const label of ["Settings", "Your data", ...labels]) await app.choose(label);
  }
  for (const [title, path] of [
    ["Export everything", archive],
    ["Export records", table],
  ]) {
    await app.reload();
    await manage(title);
    await app.pickFile(path, title);
    await app.says(".toast", /The file was saved/);
  }
  assert.match(readFileSync(table, "utf8"), /^finished,size,code.*\n.*,hanoi:3,hanoi:3,/);
  async function state() {
    const { views, ...standing } = await app.invoke("overview");
    const games = views.map(({ id, code, moves, elapsedMs }) => [id, code, moves, elapsedMs]);
    return [games, standing, await app.invoke("records", { game: "hanoi" })];
  }
  const exported = await state();

  await manage("Erase my data", "Erase everything");
  await app.says(".door-levels", /Stars: 0 of/);
  await manage("Import an export");
  await app.pickFile(archive, "Import an export");
  await app.choose("Import");
  await app.says(".toast", /Added: 1 finished game, 1 unfinished game\./);
  await app.says(".door-levels", /Stars: 3 of/);
  assert.deepEqual(await state(), exported);
  await manage("Import an export");
  await app.pickFile(archive, "Import an export");
  await app.choose("Import");
  await app.says(".toast", /already has everything/);
});
