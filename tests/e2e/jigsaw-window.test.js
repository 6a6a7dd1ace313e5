// The jigsaw in the real window, with a mouse and with the keyboard alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { App } from "../support/app.js";
import { homeOf, Table } from "../support/jigsaw.js";
import { until } from "../support/page.js";

const focused = (app) => app.run(() => document.activeElement.ariaLabel ?? "");

test("the keyboard alone finishes a jigsaw with turned pieces, by what the pieces and gaps say", async (context) => {
  const app = await App.during(context);
  const table = await Table.deal(app, "jigsaw:3x2,rotation#k3f9");
  const sidesOf = (words) => words.match(/(straight|knob|hole) (at|on) the \w+/g) ?? [];
  const answer = async (...keys) => {
    await app.press(...keys);
    await app.still();
    return focused(app);
  };
  assert.match(await answer("ArrowRight"), /^(Corner|Edge) piece: \w/);
  for (let tries = 0; !(await table.view()).solved; tries++) {
    assert.ok(tries < 40);
    const { placed } = (await table.view()).board;
    const isPlaced = async () => (await table.view()).board.placed > placed;
    // Enter takes the piece, and the focus goes to the gaps. Each is tried at each turn if its needs are met.
    await answer("Enter");
    for (let turn = 0; turn < 4 && !(await isPlaced()); turn++) {
      const sides = sidesOf(
        await app.run(() => document.querySelector('.tray-pieces [aria-pressed="true"]').ariaLabel),
      );
      for (let gaps = await app.count(".spot"); gaps > 0 && !(await isPlaced()); gaps--) {
        const needs = sidesOf(await answer("ArrowRight"));
        assert.ok(needs.length > 0);
        if (needs.every((side) => sides.includes(side))) await answer("Enter");
      }
      if (!(await isPlaced())) await answer("r");
    }
    if (!(await isPlaced())) await answer("Escape", "ArrowDown", "ArrowRight");
  }
  assert.equal((await table.view()).aid, null);
  await app.says(".win", /6 pieces/);
});

test("a mouse spreads 1,000 pieces, joins two, boxes several, and finds it all again after a kill", async (context) => {
  let app = await App.during(context);
  await app.resize(1280, 800);
  let table = await Table.deal(app, "jigsaw:40x25,picture=peacock#k3f9");
  await app.choose("Spread");
  await until(async () => (await table.view()).board.pieces.every(({ at }) => at));
  await app.says(".toolbar", /Zoom in/);
  const { size, board } = await table.view();
  await table.dragOnTable(board.pieces[0].at, homeOf(size, 1));
  await table.until(1, ({ fixed }) => fixed);
  await table.dragOnTable(board.pieces[1].at, homeOf(size, 2));
  await table.until(2, ({ group }) => group === 1);

  const [{ at }, wanted] = [
    board.pieces[500],
    ({ at: other }) => Math.abs(other[0] - at[0]) < 200 && Math.abs(other[1] - at[1]) < 200,
  ];
  const corners = [await table.point([at[0] - 200, at[1] - 200]), await table.point([at[0] + 200, at[1] + 200])];
  const [from, to] = corners.map(({ x, y }) => ({ x, y, duration: 0 }));
  await app.driver.actions().keyDown(Key.SHIFT).move(from).press().move(to).release().keyUp(Key.SHIFT).perform();
  await table.dragOnTable(at, [2050, 1250]);
  const moved = await table.until(501, (piece) => piece.at[0] !== at[0]);
  const shifted = board.pieces.map((piece) =>
    wanted(piece) ? piece.at.map((value, axis) => value + moved.at[axis] - at[axis]) : piece.at,
  );
  assert.ok(board.pieces.filter(wanted).length > 2);
  assert.deepEqual((await table.view()).board.pieces.map((piece) => piece.at).slice(2), shifted.slice(2));

  const { span } = (await table.view()).desk.camera;
  const savedWith = (isWanted) => until(async () => [await table.view()].find(({ desk }) => isWanted(desk.camera)));
  await app.press("+", "+");
  const { x } = (await savedWith((camera) => camera.span < span / 1.6)).desk.camera;
  await app.press("d");
  const before = await savedWith((camera) => camera.x > x + 1);
  assert.ok(
    await app.run(() =>
      [...document.querySelectorAll("canvas")].every(({ width, height }) => Math.max(width, height) <= 4096),
    ),
  );
  await app.kill();
  app = await App.during(context, { home: app.home });
  table = new Table(app);
  const after = await table.view();
  assert.deepEqual([after.board, after.desk], [before.board, before.desk]);
});
