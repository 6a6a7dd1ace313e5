// Home, the menus, Help and the toasts keep out of the player's way, in Chromium at a phone's size.

import assert from "node:assert/strict";
import { after, before, beforeEach, test } from "node:test";
import { Browser } from "../support/browser.js";
import { INTRODUCED, piece, until } from "../support/page.js";
import { builtIn, saveAs } from "../support/photos.js";
import { solution } from "../support/winning.js";

let phone;
before(async () => {
  phone = await Browser.launch();
});
beforeEach(() => phone.adjust({ ...INTRODUCED, language: "en", showScore: true }));
after(() => phone.finish());

const rows = () => phone.count("dialog:last-of-type :is(.menu-item, .row)");
const box = (selector) =>
  phone.run((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);

test("home leads with today's photo, and then with the unfinished puzzle, each in one tap", async () => {
  await phone.says(".lead", /Today’s photo/);
  await phone.has(".lead canvas[width]");
  await phone.tap(".lead");
  await phone.has(".swap");

  await phone.go("#/hanoi/level-2");
  await phone.press("1", "3");
  await phone.says(".moves b", /^1$/);
  await phone.go("#/");
  await phone.says(".lead", /Tower of HanoiLevel 2 · 1 move · 0:0/);
  await phone.configure({ showScore: false });
  assert.doesNotMatch(await phone.text(".home"), /move|\d:\d\d/);
  await phone.tap(".lead");
  await phone.has('[data-clock="running"] [aria-label="Disc 1 on peg 3"]');
});

test("a photo is added from home, and its puzzle opens", async (context) => {
  const newcomer = await Browser.during(context);
  await newcomer.supplyFiles(saveAs("reef.jpg", builtIn("reef")));
  await newcomer.choose("Add photos");
  await newcomer.has(".stage .swap");
});

test("the records open at a game that has been won, and say how many moves were undone", async (context) => {
  const player = await Browser.during(context);
  await player.invoke("open_game", { code: "sliding:3x3#k3f9" });
  const [game, moves] = ["sliding", solution("sliding:3x3#k3f9")];
  await player.invoke("play", { game, notation: moves[0] });
  await player.invoke("undo", { game });
  for (const notation of moves) await player.invoke("play", { game, notation });
  await player.go("#/records");
  await player.says(".finished", /undone moves:\s1/);
});

test("calm play that is switched on in a speed session leads to an ordinary game", async (context) => {
  const player = await Browser.during(context);
  const { slot } = await player.invoke("speed_session", { game: "sliding", isNew: false });
  await player.go(`#/sliding/${slot}`);
  for (const label of ["Menu", "Settings", "Calm play"]) await player.choose(label);
  await player.has("main.game:not([data-speed-session])");
  await player.has("dialog .switch:checked");
});

test("no control of home moves when a toast comes", async () => {
  await phone.go("#/");
  const before = [await box(".lead-action"), await box(".door-daily")];
  await phone.run(async () => (await import("/widgets/toast.js")).toast("5 photos were added."));
  assert.deepEqual([await box(".lead-action"), await box(".door-daily")], before);
});

test("a game's menu has at most six rows, and Settings eight", async () => {
  for (const code of ["hanoi:3", "sliding:3x3", "swap:3x3", "memory:4", "jigsaw:3x2"]) {
    await phone.deal(code);
    await phone.choose("Menu");
    await until(rows);
    assert.ok((await rows()) <= 6, code);
  }
  await phone.choose("Settings");
  await phone.has("select");
  assert.equal(await rows(), 8);
});

test("Help gives a hint, offers more when asked again, and starts afresh after a move", async () => {
  await phone.deal("hanoi:4");
  const before = await box(".help");
  await phone.choose("Help");
  await phone.has(".help[data-more]");
  assert.deepEqual(await box(".help"), before);
  await phone.tap(".help");
  await phone.says("dialog", /Teach me.*Show solution.*How to play/);
  await phone.choose("Close");
  await phone.lacks("dialog");
  await phone.press("1", "3");
  await phone.lacks("[data-more]");
});

test("the rules do not open over a first drill, and wait for the first game", async () => {
  await phone.adjust({ introduced: [] });
  await phone.go("#/hanoi/learn-two-watch");
  await phone.settled();
  assert.equal(await phone.count("dialog"), 0);
  await phone.go("#/hanoi/level-1");
  await phone.has(".rules");
});

test("the rules fit the deck, the players and the device", async () => {
  for (const [code, says, omits] of [
    ["memory:5", /numeral/, /Take turns/],
    ["memory:5,deck=partners,players=2", /padlock.*Take turns/, /numeral/],
    ["swap:12x12", /two fingers/, /mouse/],
  ]) {
    await phone.deal(code);
    for (const label of ["Menu", "How to play"]) await phone.choose(label);
    await phone.says(".rules", says);
    assert.doesNotMatch(await phone.text(".rules"), omits);
  }
});

test("a toast leaves the status line in view, and does not follow into another game", async () => {
  for (const [code, notation] of [
    ["hanoi:4", "1-2"],
    ["jigsaw:3x2", "1@0,0"],
  ]) {
    for (const size of [
      [1280, 800],
      [640, 360],
      [360, 640],
    ]) {
      await phone.resize(...size);
      await phone.invoke("play", { game: (await phone.deal(code)).game, notation });
      await phone.press("Control+n");
      await phone.says(".toast", /put aside/);
      await phone.still();
      const [toast, status] = [await box(".toast"), await box(".status")];
      assert.ok(toast.bottom <= status.top || toast.top >= status.bottom, `${code} at ${size}`);
      assert.ok(toast.top >= 0);
      await phone.go("#/memory");
      assert.equal(await phone.count(".toast"), 0);
    }
  }
});

test("a finger lifts the top disc from anywhere on a tower", async () => {
  await phone.deal("hanoi:12");
  await phone.tap(piece(12));
  await phone.says(".status", /Disc 1 is lifted/);
  await phone.press("2", "1", "3", "2", "3", "1");
  await phone.says(".status", /Disc 3 is lifted/);
  await phone.tap(piece(2));
  await phone.says(".status", /Disc 1 is lifted/);
  const covered = await phone.centre(piece(12));
  await phone.grab(covered, { x: covered.x + 20, y: covered.y });
  await phone.letGo();
  await phone.says(".moves b", /^4$/);
});

test("Undo on a zoomed board goes to what changed", async () => {
  await phone.deal("swap:16x16#k3f9");
  await phone.invoke("play", { game: "swap", notation: "255-256" });
  await phone.go("#/swap");
  await phone.choose("Zoom in");
  await phone.run(() => document.querySelector(".pane").scrollTo(0, 0));
  const isInView = async () => (await box(piece(256))).right <= (await box(".pane")).right + 1;
  assert.equal(await isInView(), false);
  await phone.choose("Undo");
  await until(isInView);
});

test("a relay is offered only from a size that has one", async () => {
  await phone.invoke("open_game", { code: "hanoi:4,relay", slot: "speed-1" });
  await phone.go("#/hanoi/speed-1");
  await phone.tap(".chip");
  await phone.choose("Discs: fewer");
  await phone.has('[value="relay"]:disabled');
  await phone.choose("Discs: more");
  await phone.has('[value="relay"]:checked');
  await phone.choose("Discs: fewer");
  await phone.has('[value="single"]:checked');
  await phone.choose("Start");
  await phone.says(".chip", /3 discs/);
});

test("a game goes on after its language is changed", async () => {
  await phone.deal("hanoi:4");
  await phone.press("1", "3");
  await phone.has('[data-clock="running"]');
  for (const label of ["Menu", "Settings"]) await phone.choose(label);
  await phone.tab.selectOption("select", "de");
  await phone.says("dialog h2", /Einstellungen/);
  await phone.press("Escape");
  await phone.has('[data-clock="running"]');
});
