// Real touches on a phone-sized Chromium.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser } from "../support/browser.js";
import { piece } from "../support/page.js";
import { peg, towerMoves, winMemory, winSwap } from "../support/winning.js";

let phone;
before(async () => {
  phone = await Browser.launch();
});
after(() => phone.finish());

const viewport = () =>
  phone.run(() => [visualViewport.scale, visualViewport.pageTop, document.querySelector("main").scrollTop]);

async function setUpAndHint(game, ...choices) {
  await phone.go("#/");
  await (game === "swap" ? phone.go("#/swap") : phone.tap(`a[href="#/${game}"]`));
  await phone.tap(".chip");
  for (const label of [...choices, "Start"]) await phone.choose(label);
  await phone.lacks("dialog");
  await phone.choose("Help");
  await phone.has("[data-hinted]");
  await phone.still();
}

test("Hanoi is set up, hinted and won by touch", async () => {
  await setUpAndHint("hanoi", "Discs: more");
  for (const [at, [from, to]] of towerMoves(4).entries()) {
    if (at % 2) await phone.drag(peg(from), peg(to));
    else for (const number of [from, to]) await phone.tap(peg(number));
    await phone.says(".moves b", new RegExp(`^${at + 1}$`));
  }
  await phone.has(".win");
});

test("Fifteen is set up, hinted and won by touch", async () => {
  await setUpAndHint("sliding", "Columns: fewer", "Columns: fewer", "Rows: fewer");
  for (let moves = 1; ; moves++) {
    if (moves % 2) await phone.drag("[data-hinted]", '.tile-carrier[role="img"]');
    else await phone.tap("[data-hinted]");
    await phone.says(".moves b", new RegExp(`^${moves}$`));
    if ((await phone.view("sliding")).solved) break;
    await phone.choose("Help");
  }
  await phone.has(".win");
});

test("Photo Swap and Memory are set up, hinted and won by touch", async () => {
  await setUpAndHint("swap", "Tiles: fewer");
  await winSwap(phone, (first, second) => phone.drag(first, second));
  await phone.has(".win");
  await setUpAndHint("memory", "Pairs: fewer");
  await winMemory(phone);
  await phone.has(".win");
});

test("a long drag, a second finger and a cancelled touch move nothing, and leave no tile hanging", async () => {
  for (const [code, tile, hanging] of [
    ["sliding:1 2 3/4 5 6/7 0 8", 5, "[data-dragged]"],
    ["swap:4x4#k3f9", 2, ".sprite"],
    ["hanoi:4", 1, "[data-lifted]"],
  ]) {
    const { game } = await phone.deal(code);
    const from = await phone.centre(piece(tile));
    const to = { x: from.x, y: from.y + 120 };
    await phone.grab(from, to);
    await phone.has(hanging);
    for (const [at, x] of [200, 240, 300, 340].entries()) await phone.touch(at ? "Move" : "Start", to, { x, y: 300 });
    await phone.touch("Cancel");
    await phone.lacks(hanging);
    assert.deepEqual(await viewport(), [1, 0, 0]);
    assert.equal((await phone.view(game)).moves, 0);
  }
});

test("Back closes a sheet, and then goes home", async () => {
  await phone.go("#/");
  await phone.tap('a[href="#/hanoi"]');
  await phone.choose("Menu");
  await phone.has("dialog");
  await phone.back();
  await phone.lacks("dialog");
  await phone.has("main.game");
  await phone.back();
  await phone.has("main.home");
});

test("the largest boards fit a small phone either way up, legibly", async () => {
  for (const size of [
    [360, 640],
    [844, 390],
  ]) {
    await phone.resize(...size);
    for (const [code, count] of [
      ["hanoi:12,pegs=4", 12],
      ["sliding:10x10", 99],
      ["swap:12x12", 144],
      ["memory:32", 64],
    ]) {
      await phone.deal(code);
      const legible = await phone.run(
        () =>
          [...document.querySelectorAll("[data-piece]")].filter((piece) => {
            const { left, top, right, bottom, height } = piece.getBoundingClientRect();
            const isInside = Math.min(left, top, innerWidth - right, innerHeight - bottom) >= 0;
            return isInside && height >= 18 && Number.parseFloat(getComputedStyle(piece).fontSize) >= 12;
          }).length,
      );
      assert.equal(legible, count, `${code} at ${size}`);
      assert.ok(
        await phone.run(() => document.querySelector("main").scrollHeight <= innerHeight),
        `${code} at ${size}`,
      );
    }
  }
});
