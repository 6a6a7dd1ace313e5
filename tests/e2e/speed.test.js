// Fast input and speed sessions, in the real window.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { App, xdotool } from "../support/app.js";
import { until } from "../support/page.js";
import { playByKeys, slotOf, solution } from "../support/winning.js";

const TEN = `sliding:${[...Array(98).keys()].map((tile) => tile + 1).join(" ")} 0 99`;

let app;
before(async () => {
  app = await App.launch();
  await app.skipIntroductions();
});
after(() => app.kill());

/** The middle of a cell of the board on show, by column and row from 0. */
async function cells(side) {
  const { x, y, width, height } = await app.run(() =>
    document.querySelector(".field").getBoundingClientRect().toJSON(),
  );
  return ([column, row]) => ({
    x: Math.round(x + ((column + 0.5) * width) / side),
    y: Math.round(y + ((row + 0.5) * height) / side),
    duration: 0,
  });
}

/** Checks the board against the same moves, played in a slot of their own. */
async function assertPlayed(code, moves) {
  let expected = await app.invoke("open_game", { code, slot: "twin" });
  for (const notation of moves) expected = await app.invoke("play", { game: "sliding", slot: "twin", notation });
  await app.says(".moves b", new RegExp(`^${expected.moves}$`));
  assert.deepEqual((await app.view("sliding")).board, expected.board);
}

test("a sweep from the gap slides every tile that it crosses, those between two events too", async () => {
  await app.deal(TEN);
  const at = await cells(10);
  const sweep = app
    .actions()
    .move(at([8, 9]))
    .press();
  for (const corner of [
    [0, 9],
    [0, 2],
    [6, 2],
    [8, 3],
  ])
    sweep.move(at(corner));
  await sweep.release().perform();
  await assertPlayed(TEN, ["R8", "D7", "L6", "L", "U", "L"]);
});

test("with hover, tiles in line with the gap slide as the mouse passes, and others are no fault", async () => {
  await app.deal(TEN);
  await app.adjust({ hover: true });
  const at = await cells(10);
  const path = app.actions();
  for (const corner of [
    [5, 0],
    [5, 9],
    [5, 6],
    [2, 6],
  ])
    path.move(at(corner));
  await path.perform();
  await assertPlayed(TEN, ["R3", "D3", "R3"]);
  assert.equal(await app.count('[data-tone="refusal"]'), 0);
  await app.adjust({ hover: false });
});

test("no move is lost, doubled or out of order at 40 keys a second, by any set of keys", async () => {
  await app.deal(TEN);
  await app.choose("Menu");
  await app.choose("Settings");
  await app.choose("Controls and colours");
  await app.choose("Choose");
  await app.press("t", "f", "g", "h");
  await app.says(".sheet + .sheet", /T F G H/);
  await app.press("Escape", "Escape");
  await app.lacks("dialog");

  const sets = [["Up", "Left", "Down", "Right"], [..."wasd"], [..."ijkl"], [..."tfgh"]];
  const moves = [..."RRDDDLURDRULLULU".repeat(10)];
  const keys = moves.map((move, at) => sets[(at % 7) % 4]["ULDR".indexOf(move)]);
  xdotool("windowactivate", "--sync", app.window, "key", "--delay", 25, ...keys);
  await assertPlayed(TEN, moves);
  assert.equal((await app.view("sliding")).assisted, false);
});

test("a session deals at one key, times to the millisecond, and keeps its averages", async () => {
  await app.deal("sliding:3x3");
  await app.choose("Menu");
  await app.tap(".sheet .switch");
  await app.says("h1", /Speed session/);
  const slot = await slotOf(app);
  const times = [];
  for (let count = 1; count <= 5; count++) {
    const moves = solution((await app.view("sliding", slot)).code);
    await playByKeys(app, count === 2 ? moves.slice(0, 1) : moves);
    if (count !== 2) {
      await app.says(".status", /Solved in/);
      times.push((await app.view("sliding", slot)).elapsedMs);
      assert.equal(await app.text(".time b"), (times.at(-1) / 1000).toFixed(3));
      assert.equal(await app.count("dialog, .win, .confetti"), 0);
    }
    await app.press(" ");
    await app.says(".moves b", /^0$/);
    await until(async () => (await app.count(".solves li")) === count);
  }
  const kept = times.toSorted((one, other) => one - other).slice(1);
  const average = (Math.floor((kept[0] + kept[1] + kept[2]) / 3) / 1000).toFixed(3);
  await app.says(".session tr:nth-child(2) td:first-of-type", new RegExp(`^${average}$`));
  assert.equal(await app.count('[data-standing="abandoned"]'), 1);

  await app.choose("Copy: solve 5");
  await app.says(".toast", /Copied/);
  const copied = execFileSync("xclip", ["-o", "-selection", "clipboard"], { encoding: "utf8" });
  assert.match(copied, /^Scramble: [\d /]+\nSolution: [UDLR\d]+\nTime: [\d.]+ \(.*\nSplits: .*\nClock.*: 0 \d/);

  await app.go("#/");
  await app.tap('.game-card[data-game="sliding"]');
  await until(async () => (await app.count(".solves li")) === 5);
});

test("a scramble is pasted into a session, and a relay goes from board to board", async () => {
  const { slot } = await app.invoke("speed_session", { game: "sliding", isNew: true });
  await app.invoke("open_game", { code: "sliding:3x3", slot });
  await app.go(`#/sliding/${slot}`);
  await app.choose("Menu");
  await app.choose("Game codes");
  await app.tap("textarea");
  await app.press(..."r2 d", "Enter");
  await app.lacks("dialog");
  assert.equal((await app.view("sliding", slot)).code, "sliding:1 2 3/0 5 6/4 7 8");

  await app.tap(".chip");
  await app.choose("Relay");
  await app.choose("Start");
  await app.says(".leg b", /^1\/2$/);
  await playByKeys(app, solution((await app.view("sliding", slot)).code));
  await app.says(".status", /Solved in/);
  assert.deepEqual([await app.text(".leg b"), await app.count(".tile")], ["2/2", 3]);
  await app.tap(".solves a");
  await app.says("h1", /Review/);
  assert.equal(await app.count(".tile"), 8);
  await app.run(() => document.querySelector(".timeline input").focus());
  await app.press("End");
  await until(async () => (await app.count(".tile")) === 3);
});
