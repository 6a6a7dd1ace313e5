// Fast input by mouse and keys, and the system's clipboard, in the real window.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { App, clipboard, xdotool } from "../support/app.js";
import { until } from "../support/page.js";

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
  for (const label of ["More settings", "Controls and colours"]) await app.choose(label);
  await app.choose("Choose");
  await app.press("t", "f", "g", "h");
  await app.says(".sheet + .sheet", /T F G H/);
  await app.press("Escape", "Escape", "Escape");
  await app.lacks("dialog");

  const sets = [["Up", "Left", "Down", "Right"], [..."wasd"], [..."ijkl"], [..."tfgh"]];
  const moves = [..."RRDDDLURDRULLULU".repeat(10)];
  const keys = moves.map((move, at) => sets[(at % 7) % 4]["ULDR".indexOf(move)]);
  xdotool("windowactivate", "--sync", app.window, "key", "--delay", 25, ...keys);
  await assertPlayed(TEN, moves);
  assert.equal((await app.view("sliding")).aid, null);
});

test("a Fifteen position and its solution are copied in speed-solvers' notation", async () => {
  await app.deal("sliding:1 2 3/0 5 6/4 7 8");
  for (const label of ["Menu", "More ways to play", "Game codes", "Write out the coach’s solution", "Copy: Solution"])
    await app.choose(label);
  await until(() => clipboard() === "UL2");
});
