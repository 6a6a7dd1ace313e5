// Fingers slip, keys are pressed once too often, phones are turned, and midnight comes.

import assert from "node:assert/strict";
import { after, before, beforeEach, test } from "node:test";
import { Browser } from "../support/browser.js";
import { INTRODUCED, piece, until } from "../support/page.js";
import { builtIn, saveAs, sideways } from "../support/photos.js";
import { peg, playByKeys, solution } from "../support/winning.js";

let phone;
before(async () => {
  phone = await Browser.launch();
});
beforeEach(async () => {
  await phone.resize(360, 640);
  await phone.configure({ ...INTRODUCED, calm: false, language: "en", fitGrid: true });
  await phone.run(() => document.querySelector(".toast")?.remove());
});
after(() => phone.finish());

const SLIPS = [
  [8, 0],
  [0, -10],
  [-10, 10],
  [7, 7],
];

async function tapWithSlip(selector, [right, down], label) {
  const from = await phone.centre(selector, label);
  await phone.grab(from, { x: from.x + right, y: from.y + down });
  await phone.letGo();
  await phone.still();
}

test("a tap that slips up to 10 px is a tap, on every board and on a button", async () => {
  for (const slip of SLIPS) {
    for (const [code, taps, moves] of [
      ["hanoi:5", [piece(1), peg(2), piece(2), peg(3), piece(1), piece(2)], 3],
      ["sliding:10x10#k3f9", [`[data-piece="${(await phone.deal("sliding:10x10#k3f9")).board.movable[0]}"]`]],
      ["swap:12x12#k3f9", [piece(30), piece(31)], 1],
      ["memory:32#k3f9", [piece(10), piece(11)], 1],
    ]) {
      const { game } = await phone.deal(code);
      for (const selector of taps) await tapWithSlip(selector, slip);
      await phone.says(".moves b", new RegExp(`^${moves ?? "[1-9]"}$`));
      await tapWithSlip("button", slip, "Pause");
      await until(async () => (await phone.view(game)).clock === "paused");
    }
  }
});

const places = () =>
  phone.run(() => {
    const boxes = [...document.querySelectorAll("[data-piece]")].map((piece) => piece.getBoundingClientRect());
    return boxes.map(({ x, y }) => [
      Math.round((x - boxes[0].x) / boxes[0].width),
      Math.round((y - boxes[0].y) / boxes[0].height),
    ]);
  });

test("turning the phone mid-game moves no card among the others, and recuts no picture", async () => {
  for (const [code, move] of [
    ["memory:5", "1"],
    ["memory:18", "1"],
    ["swap:4x4,picture=reef", "1-2"],
  ]) {
    await phone.resize(390, 844);
    const { game } = await phone.deal(code);
    await until(async () => (await phone.view(game)).room < 1);
    const { pictures } = await phone.invoke("play", { game, notation: move });
    await phone.go(`#/${game}`);
    const upright = await places();
    await phone.resize(844, 390);
    await phone.drawn();
    assert.deepEqual(await places(), upright);
    await phone.reload();
    await phone.drawn();
    assert.deepEqual([await places(), (await phone.view(game)).pictures], [upright, pictures]);
  }
});

test("no hint, lesson or toast resizes a board", async () => {
  const stage = () => phone.run(() => JSON.stringify(document.querySelector(".board").getBoundingClientRect()));
  await phone.configure({ language: "ru" });
  for (const code of ["memory:6#k3f9", "hanoi:5", "sliding:4x4#k3f9"]) {
    const { offers } = await phone.deal(code);
    const before = await stage();
    await phone.press("h");
    await phone.has("[data-hinted]");
    assert.equal(await stage(), before);
    if (offers.lessons) {
      await phone.press("c");
      await phone.tap(".menu-item:first-child");
      await phone.has(".transport");
    }
    await phone.run(async () => (await import("/widgets/toast.js")).toast("Long. ".repeat(50)));
    assert.equal(await stage(), before);
  }
});

test("the way back is offered however a game was replaced, and works from any screen", async () => {
  const ways = {
    newGame: () => phone.choose("New game"),
    options: () => phone.tap(".chip").then(() => phone.choose("Start")),
    async code() {
      for (const label of ["Menu", "More ways to play", "Game codes"]) await phone.choose(label);
      await phone.tab.fill("textarea", "`hanoi:6`");
      await phone.choose("Play this code");
    },
    async twiceAndAway() {
      for (const label of ["New game", "New game", "Back"]) await phone.choose(label);
      await phone.has(".home");
    },
  };
  for (const replace of Object.values(ways)) {
    await phone.deal("hanoi:4");
    await phone.press("1", "3");
    await phone.says(".moves b", /^1$/);
    await replace();
    await phone.choose("Bring it back");
    await phone.says(".moves b", /^1$/);
    await phone.has('[data-clock="running"] [aria-label="Disc 1 on peg 3"]');
  }
});

test("Space resumes a paused game, whichever button was used last", async () => {
  await phone.deal("hanoi:4");
  await phone.press("1", "3");
  await phone.has('[data-clock="running"]');
  await phone.press("p");
  await phone.has('[data-clock="paused"]');
  await phone.run(() => document.querySelector(".toolbar > :last-child").focus());
  await phone.press("Space");
  await phone.has('[data-clock="running"]');
  assert.equal((await phone.view("hanoi")).moves, 1);
});

test("one Enter too many neither reopens the options nor removes a result", async () => {
  await phone.deal("hanoi:3");
  await phone.run(() => document.querySelector(".chip").focus());
  await phone.press("Enter");
  await phone.has("dialog");
  await phone.press("Enter");
  await phone.has("main:focus");
  await phone.press("Enter");
  await playByKeys(phone, solution("hanoi:3"));
  await phone.has(".win :focus");
  await phone.press("Enter", "Space");
  assert.equal((await phone.view("hanoi")).solved, true);
  await phone.choose("Next: 4 discs");
  await phone.says(".chip", /4 discs/);
});

test("resuming Memory gives the focus back to its card, after a pause or a sheet", async () => {
  await phone.deal("memory:6#k3f9");
  await phone.press("ArrowRight", "ArrowRight", "Enter");
  for (const [stop, go] of [
    ["p", "Space"],
    ["?", "Escape"],
  ]) {
    await phone.has('[data-clock="running"]');
    await phone.press(stop);
    await phone.has('[data-clock="paused"]');
    await phone.press(go);
    await phone.has(`${piece(2)}:focus`);
  }
});

test("the options reopen as they were left, and none is saved without Start", async () => {
  const { pictures } = await phone
    .deal("swap:12x10")
    .then(() => phone.drawn())
    .then(() => phone.view("swap"));
  for (const _ of [1, 2]) {
    await phone.tap(".chip");
    await phone.says("output", /^12 × 10$/);
    await phone.choose("Start");
    await phone.lacks("dialog");
  }
  assert.deepEqual((await phone.view("swap")).pictures, pictures);
  await phone.tap(".chip");
  for (const label of ["Fit the grid to the picture", "Close"]) await phone.choose(label);
  assert.equal((await phone.invoke("startup")).settings.fitGrid, true);

  for (const deck of ["Partners", "Numbers"]) {
    await phone.deal("memory:20");
    await phone.tap(".chip");
    for (const label of [deck, "Start"]) await phone.choose(label);
    await phone.lacks("dialog");
    await phone.tap(".chip");
    await phone.has(`.tiles :checked[aria-label="${deck}"]`);
  }
});

test("no confetti falls when the computer wins", async () => {
  const code = "memory:3,computer=hard#k3f9";
  await phone.deal(code);
  const pairs = solution("memory:3#k3f9").slice(-4);
  // Two cards of different pairs, after which the computer finds them all.
  for (const card of [pairs[0], pairs[2]]) await phone.tap(piece(card));
  const view = await until(async () => {
    const view = await phone.view("memory");
    const card = view.board.cards.findIndex(({ face }) => !face);
    if (!view.solved && view.board.turn === 1 && view.settlesInMs === null) await phone.tap(piece(card + 1));
    return view.solved && view;
  });
  await phone.has(".win");
  assert.deepEqual([view.outcome.kind, await phone.count(".confetti")], ["computer_won", 0]);
});

test("a hint says what it costs before the first is taken, and only then", async () => {
  await phone.adjust({ knowsHintCost: false });
  await phone.deal("hanoi:4");
  for (const label of ["Help", "Not now"]) await phone.choose(label);
  assert.equal((await phone.view("hanoi")).aid, null);
  for (const label of ["Help", "Show the hint"]) await phone.choose(label);
  await phone.has("[data-hinted]");
  await phone.deal("hanoi:4");
  await phone.choose("Help");
  await phone.has("[data-hinted]");
});

test("the app plays its own copied position, and says that a photo stays behind", async () => {
  const { board } = await phone.deal("sliding:4x4");
  for (const label of ["Menu", "More ways to play", "Game codes"]) await phone.choose(label);
  await phone.has(".stack code");
  await phone.tab.fill("textarea", await phone.text(".stack code"));
  await phone.choose("Play this code");
  await phone.lacks("dialog");
  const pasted = await phone.view("sliding");
  assert.deepEqual([pasted.board, pasted.code.includes("/")], [board, true]);

  await phone.go("#/swap");
  await phone.supplyFiles(saveAs("mine.jpg", sideways(builtIn("forest"))));
  for (const label of ["Picture", "Add photos", "Start", "Menu", "More ways to play", "Game codes"])
    await phone.choose(label);
  await phone.says("dialog", /photos and decks do not travel/);
});

async function wakeAt(time) {
  await phone.setHidden(true);
  await phone.setDate(time);
  await phone.setHidden(false);
}

test("home and the daily screen move on overnight, and a scorecard keeps its own day", async () => {
  await phone.setDate("2027-03-10T23:50:00+01:00");
  await phone.go("#/");
  await phone.tap(".door-daily");
  await phone.tap('a[href^="#/hanoi/daily"]');
  await phone.has("main.game");
  await phone.setDate("2027-03-11T00:05:00+01:00");
  await playByKeys(phone, solution((await phone.view("hanoi", "daily-2027-03-10")).code));
  await phone.choose("Scorecard");
  await phone.says(".scorecard h2", /10 March/);
  await phone.choose("Back");
  await phone.has(".home");

  await phone.go("#/daily/2027-03-11");
  await wakeAt("2027-03-12T08:00:00+01:00");
  await phone.says(".scorecard h2", /12 March/);
  const slot = "daily-2027-03-12";
  for (const notation of solution((await phone.view("hanoi", slot)).code)) {
    await phone.invoke("play", { game: "hanoi", slot, notation });
  }
  await phone.go("#/");
  await phone.says(".door-daily", /1 of 4 won/);
  await wakeAt("2027-03-13T08:00:00+01:00");
  await phone.says(".door-daily", /same puzzles/);
});

test("the way back outlives a refused tap and a second N", async () => {
  await phone.configure({ calm: false });
  await phone.deal("hanoi:4");
  await phone.press("1", "2");
  await phone.says(".moves b", /^1$/);
  await phone.run(() => {
    for (const _ of [1, 2]) dispatchEvent(new KeyboardEvent("keydown", { key: "n", code: "KeyN" }));
  });
  await phone.says(".toast", /Tower of Hanoi/);
  await phone.press("3");
  await phone.says(".status", /no disc to lift/);
  await phone.choose("Bring it back");
  await phone.says(".moves b", /^1$/);
});
