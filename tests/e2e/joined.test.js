// Pieces that join, and boards that zoom, by touch in Chromium.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser } from "../support/browser.js";
import { piece, until } from "../support/page.js";
import { winJoined } from "../support/winning.js";

const CODE = "swap:4x4,joined,picture=market#k3f9";

let phone;
before(async () => {
  phone = await Browser.launch({ viewport: { width: 390, height: 844 } });
});
after(() => phone.finish());

/** Leaves the top row whole and at home, and the rest astray. */
async function dealWithTopRow(seed = 0) {
  let view = await phone.invoke("open_game", { code: `swap:4x4,joined#${seed}` });
  for (const cell of [1, 2, 3, 4]) {
    const from = view.board.tiles.indexOf(cell) + 1;
    if (from !== cell) view = await phone.invoke("play", { game: "swap", notation: `${from}-${cell}` });
  }
  if (view.board.pieces.filter((number) => number === 1).length > 4) return dealWithTopRow(seed + 1);
  await phone.go("#/swap");
  await until(() => phone.run(() => document.querySelector(".picture").height > 200));
  return view;
}

/** The cells whose middles a mark covers, counted from 1. */
const cellsOf = (mark) =>
  phone.run((mark) => {
    const area = document.querySelector(`${mark} .area`);
    const cells = Array.from({ length: 16 }, (_, cell) => cell);
    return cells
      .filter((cell) => area?.isPointInFill(new DOMPoint((cell % 4) + 0.5, (cell >> 2) + 0.5)))
      .map((cell) => cell + 1);
  }, mark);

const cellSide = () =>
  phone.run(() => {
    const { width, height } = document.querySelector(".cell").getBoundingClientRect();
    return Math.min(width, height);
  });

test("a piece drags as one, stops at the rim, and shows what it would do before it does it", async () => {
  const { board, moves } = await dealWithTopRow();
  await phone.grab(await phone.centre(piece(1)), await phone.centre(piece(11)));
  await until(async () => `${await cellsOf(".landing")}` === "9,10,11,12");
  assert.deepEqual(await cellsOf(".pushed"), [1, 2, 3, 4]);
  assert.equal((await phone.view("swap")).moves, moves);
  await phone.letGo();
  await phone.lacks(".sprite");
  const { tiles } = (await phone.view("swap")).board;
  assert.deepEqual([tiles.slice(8, 12), tiles.slice(0, 4)], [[1, 2, 3, 4], board.tiles.slice(8, 12)]);
  assert.equal(await phone.count("[data-empty], .landing, .pushed"), 0);
  await phone.choose("Undo");
  await phone.has(`${piece(2)}[aria-label="B1, in place, in a piece of 4 tiles"]`);
});

test("between two taps a piece that would leave the board is refused, and stays in the hand", async () => {
  await dealWithTopRow();
  for (const cell of [1, 6]) await phone.tap(piece(cell));
  await phone.says(".status", /must stay on the board/);
  assert.deepEqual(await cellsOf(".lifted"), [1, 2, 3, 4]);
  await phone.tap(piece(13));
  await until(async () => (await phone.view("swap")).board.tiles[12] === 1);
});

test("a join loses its line, glints and is told", async () => {
  const { board } = await dealWithTopRow();
  const lines = () =>
    phone.run(() =>
      [...document.querySelectorAll(".seams .over")].reduce((sum, path) => sum + path.getTotalLength(), 0),
    );
  const before = await lines();
  await phone.flashes(".glint", () => phone.drag(piece(board.tiles.indexOf(5) + 1), piece(5)));
  await phone.says(".status", /^Joined! \d+ pieces are left/);
  assert.ok((await lines()) < before);
});

test("sending each piece home earns three stars, and the win is reviewed", async () => {
  await phone.deal("swap:4x5,joined");
  await winJoined(phone);
  await until(async () => (await phone.count(".win [data-earned]")) === 3);
  await phone.choose("Review");
  await phone.has(".review .board[data-joined]");
  await phone.has(".chart-line");
});

test("the options switch between the two forms", async () => {
  await phone.deal(CODE);
  await phone.tap(".chip");
  for (const label of ["Tiles that fit join", "Start"]) await phone.choose(label);
  await phone.has(".stage .board:not([data-joined])");
  assert.match((await phone.view("swap")).code, /^swap:4x4,picture=market#/);
});

test("20x20 zooms by button, pinch, wheel and keys, and a pinch moves no tile", async () => {
  await phone.deal("swap:20x20,joined#k3f9");
  const whole = await cellSide();
  await phone.choose("Zoom in");
  assert.ok((await cellSide()) >= 44);
  await phone.choose("Show the whole board");
  assert.equal(await cellSide(), whole);

  const { x, y } = await phone.centre(".pane");
  const under = () => phone.run((x, y) => document.elementFromPoint(x, y).dataset.piece, x + 5, y + 5);
  const cell = await under();
  await phone.grab({ x: x - 25, y: y + 5 });
  for (const [at, apart] of [30, 45, 60, 90].entries()) {
    await phone.touch(at ? "Move" : "Start", { x: x + 5 - apart, y: y + 5 }, { x: x + 5 + apart, y: y + 5 });
  }
  await phone.letGo();
  await until(async () => Math.abs((await cellSide()) / whole - 3) < 0.1);
  assert.deepEqual([await under(), (await phone.view("swap")).moves], [cell, 0]);

  await phone.press("0", "+", "+", "-");
  assert.ok(Math.abs((await cellSide()) / whole - 1.3) < 0.02);
  await phone.tab.mouse.move(x, y);
  await phone.tab.mouse.wheel(0, -120);
  await until(async () => (await cellSide()) > 1.5 * whole);
});

test("a zoomed board pans under a piece that is held at its edge, and a hint brings its cells into view", async () => {
  await phone.deal("swap:20x20#k3f9");
  await phone.choose("Zoom in");
  await phone.grab(await phone.centre(piece(1)), { x: 370, y: (await phone.centre(piece(1))).y });
  await until(() => phone.run(() => document.querySelector(".landing")?.style.getPropertyValue("--x") === "19"));
  const [first] = (await phone.view("swap")).board.tiles;
  await phone.letGo();
  await until(async () => (await phone.view("swap")).board.tiles[19] === first);

  await phone.choose("Help");
  await phone.has("[data-hinted]");
  const { notation } = await phone.invoke("hint", { game: "swap" });
  for (const cell of notation.split("-").map(piece)) {
    const point = await phone.run((cell) => {
      const { x, y, width, height } = document.querySelector(cell).getBoundingClientRect();
      const point = { x: x + width / 2, y: y + height / 2 };
      return document.elementFromPoint(point.x, point.y)?.matches(cell) && point;
    }, cell);
    assert.ok(point && (await cellSide()) >= 44, cell);
    assert.equal(await phone.run(() => getComputedStyle(document.querySelector(".edge")).visibility), "visible");
    await phone.tap(cell);
  }
  await phone.says(".moves b", /^2$/);
});
