// The jigsaw under a finger, on a small phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Browser } from "../support/browser.js";
import { homeOf, numbersTo, putHome, Table, trayPiece } from "../support/jigsaw.js";
import { until } from "../support/page.js";
import { bitmap, builtIn, saveAs } from "../support/photos.js";

const SIZE = { columns: 4, rows: 3 };
const CODE = "jigsaw:4x3,picture=reef#k3f9";
/** The frame is in the middle, with a cell and more of table around it. */
const camera = { x: 2, y: 1.5, span: 6.5 };

async function pixelAt(phone, { x, y }) {
  const at = 4 * (y * 360 + x);
  return [...(await phone.pixels()).subarray(at, at + 3)];
}

test("a photo becomes a jigsaw from the album, is finished by dragging, and stays there with its film", async (context) => {
  const phone = await Browser.during(context);
  await phone.go("#/album");
  await phone.choose("Jigsaw");
  await phone.has("#album-jigsaw:checked");
  await phone.lacks(".album-size .row");
  await phone.supplyFiles(saveAs("reef.jpg", builtIn("reef")));
  await phone.choose("Add photos");
  await phone.has(".cut-preview[height]");
  assert.equal(await phone.text(".piece-counts :checked + span"), "24");
  await phone.has('.piece-counts [value="2000"]:disabled');
  await phone.choose("6");
  await phone.choose("Start");
  await phone.has(".jigsaw[data-ready]");
  const table = new Table(phone, await phone.run(() => location.hash.split("/")[2]));
  await phone.press("0");
  const size = { columns: 3, rows: 2 };
  for (const count of numbersTo(6)) {
    const [number] = await table.shown();
    await table.dragFromTray(number, homeOf(size, number));
    await table.until(number, ({ fixed }) => fixed);
    if (count !== 3) continue;
    await phone.go("#/album");
    await phone.says(".tag.progress", /^50%$/);
    await phone.tap(".picture-choice:has(.progress)");
    await phone.has(".jigsaw[data-ready]");
  }
  await phone.says(".win", /6 pieces in /);
  await phone.choose("Watch it come together");
  await phone.has(".finished-jigsaw[data-playing]");
  const film = saveAs("film.gif", "");
  await phone.supplyFiles(film);
  await phone.choose("Send the film");
  await phone.says(".toast", /saved/);
  assert.equal(readFileSync(film, "latin1").slice(0, 6), "GIF89a");

  await phone.go("#/");
  await phone.says(".game-cards", /Jigsaw/);
  assert.equal(await phone.count(".game-card"), 4);
  await phone.go("#/album");
  await phone.tap(".picture-choice:has(.done)");
  await phone.says(".keepsake", /6 pieces.*Finished on 17 Jun 2026/s);
});

test("a swipe scrolls the tray, and a cancelled drag or a second finger leaves no piece hanging", async (context) => {
  const phone = await Browser.during(context);
  const table = await Table.deal(phone, CODE, { moves: ["6@-120,-120"], desk: { camera } });
  const start = await phone.centre(trayPiece((await table.shown())[2]));
  await phone.grab(start, { x: start.x - 150, y: start.y - 14 });
  assert.equal(await phone.count(".floating"), 0);
  assert.equal(await phone.run(() => Math.round(document.querySelector(".tray-pieces").scrollLeft)), 150);
  await phone.touch("Cancel");

  const { x, y } = await table.point([-120, -120]);
  await phone.grab({ x, y }, { x: x + 60, y });
  await phone.has(".floating");
  await phone.touch("Cancel");
  await phone.lacks(".floating");
  await phone.grab({ x, y }, { x: x + 60, y });
  await phone.touch("Start", { x: x + 60, y }, { x: x + 100, y });
  await phone.touch("Move", { x: x + 60, y }, { x: x + 140, y });
  await phone.touch("End");
  await phone.lacks(".floating");
  await until(
    async () => Math.abs((await table.view()).desk.camera.span - camera.span / 2) < 0.01,
    "the pinch to be saved",
  );
  assert.equal((await table.view()).moves, 1);
});

test("a piece is picked by its shape, and a small group lies on a large one whichever came last", async (context) => {
  const phone = await Browser.during(context);
  const moves = ["12@110,-100", ...[1, 2, 5, 6].map((number) => putHome(SIZE, number, [60, -120]))];
  const table = await Table.deal(phone, CODE, { moves, desk: { camera } });
  await table.dragOnTable([110, -100], [110, 250]);
  await table.until(12, ({ at }) => Math.abs(at[1] - 250) < 5);
  assert.deepEqual((await table.view()).board.pieces[0].at, [60, -120]);

  // A mouse has no reach, so it shows the shape: the middle of a hole is table, and a knob is piece.
  const { pieces } = await phone.invoke("piece_set", { code: CODE });
  const number = pieces.findIndex(({ sides }) => sides[0] === "tab" && sides[2] === "socket") + 1;
  await Table.deal(phone, CODE, { moves: [`${number}@-150,100`], desk: { camera: { x: -1, y: 1.5, span: 3 } } });
  for (const [place, isPicked] of [
    [[-150, 136], false],
    [[-150, 36], true],
  ]) {
    const { x, y } = await table.point(place);
    await phone.tab.mouse.click(x, y);
    await phone.settled();
    assert.equal(await phone.count("[data-choosing]"), Number(isPicked));
  }
});

test("on small pieces a near miss still clicks, but a wrong piece stays where it was dropped", async (context) => {
  const phone = await Browser.during(context);
  const table = await Table.deal(phone, CODE, {
    moves: ["1@0,0", "2@-200,-200", "3@200,-200"],
    desk: { camera: { ...camera, span: 10 } },
  });
  await table.dragOnTable([200, -200], [135, 0]);
  const wrong = await table.until(3, ({ at }) => at[1] > -100);
  assert.ok(!wrong.fixed && Math.abs(wrong.at[0] - 135) < 5, `${wrong.at}`);
  await table.dragOnTable([-200, -200], [100, 35]);
  await table.until(2, ({ fixed }) => fixed);
});

test("a tap on a gap narrows the tray without counting as help, and Hint then names that gap's piece", async (context) => {
  const phone = await Browser.during(context);
  const table = await Table.deal(phone, "jigsaw:8x6#k3f9", {
    moves: ["1@0,0", "2@100,0", "9@0,100"],
    desk: { camera },
  });
  await table.tapAt([100, 100]);
  await phone.says(".tray-chosen", /What could go here/);
  const handful = await table.shown();
  assert.ok(handful.includes(10) && handful.length >= 3 && handful.length <= 6, `${handful}`);
  await phone.tap(trayPiece(handful.find((number) => number !== 10)));
  await phone.says(".status", /does not fit/);
  const { moves, aid } = await table.view();
  assert.deepEqual([moves, aid], [3, null]);
  await phone.choose("Help");
  await phone.has(`${trayPiece(10)}[data-hinted]`);
  await phone.tap(trayPiece(10));
  await table.tapAt([100, 100]);
  await table.until(10, ({ fixed }) => fixed);
  await phone.lacks("[data-choosing]");
});

test("a gap whose piece is already in the frame says so, and offers no piece that cannot move", async (context) => {
  const phone = await Browser.during(context);
  const table = await Table.deal(phone, CODE, { moves: ["2@100,0", "6@150,250", "7@250,250"], desk: { camera } });
  await table.tapAt([150, 150]);
  await phone.says(".status", /already in the frame/);
  await phone.lacks("[data-choosing]");
});

test("R turns the piece that is being dragged", async (context) => {
  const phone = await Browser.during(context);
  const table = await Table.deal(phone, "jigsaw:4x3,rotation#k3f9", { moves: ["6@-100,0"], desk: { camera } });
  const [{ turns }, { x, y }] = [(await table.view()).board.pieces[5], await table.point([-100, 0])];
  const held = () => phone.run(() => document.querySelector(".jigsaw > .floating").toDataURL());
  await phone.grab({ x, y }, { x: x + 200, y: y + 80 });
  const before = await held();
  await phone.press("r");
  await until(async () => (await held()) !== before);
  await phone.letGo();
  assert.equal((await table.until(6, ({ at }) => at[0] > 0)).turns, (turns + 1) % 4);
});

test("trays are named, filled, filtered and spread, and come back as they were left", async (context) => {
  const phone = await Browser.during(context);
  const table = await Table.deal(phone, CODE, { desk: { camera } });
  const chosen = (await table.shown()).slice(0, 2);
  await phone.tap(trayPiece(chosen[0]));
  await phone.choose("Several");
  await phone.tap(trayPiece(chosen[1]));
  await phone.choose("To a tray");
  await phone.choose("New tray");
  await phone.type("<b>Sky</b>\n");
  await phone.says('[data-tray="2"]', /^<b>Sky<\/b> 2$/);
  await phone.tap('.tray-tabs [data-tray="2"]');
  await phone.reload();
  await phone.tap(".cover");
  await until(async () => `${await table.shown()}` === `${chosen}`, "the tray to come back");

  await phone.tap('.tray-tabs [data-tray="1"]');
  await phone.choose("Edges");
  await phone.choose("Sort");
  await phone.has(".swatches");
  assert.equal((await table.view()).clock, "running");
  await phone.choose("Spread these pieces on the table");
  await phone.says(".tray-note", /No edge pieces/);
  const inTrays = (await table.view()).board.pieces.flatMap(({ at }, index) => (at ? [] : index + 1));
  assert.deepEqual(new Set(inTrays), new Set([6, 7, ...chosen]));
  await phone.choose("Undo");
  await until(async () => (await table.view()).board.pieces.every(({ at }) => at === null));
});

test("Undo goes to what it changed, and a piece held at the edge pans the table", async (context) => {
  const phone = await Browser.during(context);
  const table = await Table.deal(phone, CODE, { moves: ["6@-380,-280", "6@100,-120"], desk: { camera } });
  await phone.flashes(".glint", () => phone.choose("Undo"));
  await until(async () => (await table.view()).desk.camera.x < -2, "the camera to follow");
  const { x, y } = await table.point([-380, -280]);
  await phone.grab({ x, y }, { x: 352, y });
  // The camera is saved once it rests, which is when the whole frame has come into view.
  await until(async () => (await table.view()).desk.camera.x > 0, "the table to pan");
  await phone.letGo();
  await table.until(6, ({ at }) => at[0] > 0);
});

test("a finger reaches the bottom row, and a table that is all in view holds still meanwhile", async (context) => {
  const phone = await Browser.during(context);
  const table = await Table.deal(phone, "jigsaw:8x12,picture=market#k3f9");
  await phone.press("0");
  const [before, [number]] = [await table.point([300, 1100]), await table.shown()];
  await table.dragFromTray(number, [300, 1100]);
  const { at } = await table.until(number, (piece) => piece.at);
  assert.ok(Math.abs(at[1] - 1100) < 10, `${at}`);

  await phone.grab({ x: before.x, y: before.y }, { x: before.x + 40, y: before.y });
  await phone.run(async () => {
    for (const until = performance.now() + 800; performance.now() < until; ) await new Promise(requestAnimationFrame);
  });
  await phone.letGo();
  assert.ok(Math.abs((await table.until(number, (piece) => piece.at[0] > at[0])).at[1] - at[1]) < 5);
});

test("a piece that is carried above the finger to the top of the view lands in sight", async (context) => {
  const phone = await Browser.during(context);
  const table = await Table.deal(phone, CODE, { desk: { camera } });
  const [number] = await table.shown();
  const [from, view] = [
    await phone.centre(trayPiece(number)),
    await phone.run(() => document.querySelector(".table-view").getBoundingClientRect().toJSON()),
  ];
  await phone.grab(from, { x: from.x, y: from.y - 40 });
  await phone.touch("Move", { x: 180, y: view.top + 2 });
  await phone.letGo();
  const { at } = await table.until(number, (piece) => piece.at);
  assert.ok((await table.point(at)).y >= view.top - 2);
});

test("a removed tray comes back by Undo with its name, and its tab in view", async (context) => {
  const phone = await Browser.during(context);
  const trays = ["Sky", "Dark green leaves", "Wall"].map((name, at) => ({ number: at + 2, name }));
  await Table.deal(phone, CODE, { moves: ["6t4"], desk: { camera, trays, openTray: 4 } });
  await phone.choose("Sort");
  await phone.choose("Empty this tray into the box, and remove it");
  await phone.lacks('.tray-tabs [data-tray="4"]');
  await phone.choose("Undo");
  await phone.says('.tray-tabs [aria-pressed="true"]', /^Wall 1$/);
  const isInView = await phone.run(() => {
    const { x, y, width, height } = document.querySelector('.tray-tabs [data-tray="4"]').getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2)?.matches(".tray-tabs *");
  });
  assert.ok(isInView);
});

test("a turned piece is turned by further taps, and the frame's last piece has its moment", async (context) => {
  const phone = await Browser.during(context);
  const rim = [1, 2, 3, 4, 5, 8, 9, 10, 11].map((number) => putHome(SIZE, number));
  const table = await Table.deal(phone, CODE, { moves: [...rim, "12r"], desk: { camera, edgesOnly: true } });
  await phone.tap(trayPiece(12));
  await table.tapAt(homeOf(SIZE, 12));
  await phone.says(".status", /does not fit/);
  for (const turns of [2, 3, 0]) {
    await phone.tap(trayPiece(12));
    await table.until(12, (piece) => piece.turns === turns);
  }
  await table.tapAt(homeOf(SIZE, 12));
  await phone.says(".status", /edge is complete/);
  assert.deepEqual((await table.shown()).sort(), [6, 7]);
});

test("no table shows between joined pieces at any zoom, and the lid and the faint picture show the photo", async (context) => {
  const phone = await Browser.during(context);
  const [picture] = await phone.addPhotos(
    saveAs(
      "red.bmp",
      bitmap(600, () => [0, 0, 160]),
    ),
  );
  const { id, slot, size } = await phone.invoke("open_pieces", { source: picture, code: "jigsaw:8x8#k3f9" });
  const table = new Table(phone, slot);
  await table.play(
    numbersTo(56)
      .map((number) => putHome(size, number))
      .join(";"),
  );
  for (const span of [3.3, 7.1, 19]) {
    await phone.go("#/");
    await phone.invoke("arrange", { ...table.key, id, desk: { camera: { x: 4, y: 3.5, span }, table: "green" } });
    await table.show();
    await phone.settled();
    const [from, to, pixels] = [await table.point([250, 200]), await table.point([450, 400]), await phone.pixels()];
    // The bevel lightens green and blue alike, and only the table has more of the first.
    const isTable = (x, y) => pixels[4 * (y * 360 + x) + 1] - pixels[4 * (y * 360 + x) + 2] > 2;
    for (let y = from.y; y < to.y; y++)
      for (let x = from.x; x < to.x; x++) assert.ok(!isTable(x, y), `${span}: ${x},${y}`);
  }
  const empty = await table.point([400, 720]);
  const [bare] = await pixelAt(phone, empty);
  await phone.choose("Picture");
  await phone.has(".lid[height]");
  const lid = await phone.centre(".lid");
  await phone.grab(lid, { x: lid.x + 90, y: lid.y + 40 });
  await phone.letGo();
  assert.deepEqual(await phone.centre(".lid"), { x: lid.x + 90, y: lid.y + 40 });
  await phone.choose("In the frame");
  await until(async () => (await pixelAt(phone, empty))[0] > bare + 20, "the faint picture");
});
