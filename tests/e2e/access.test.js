// Reduced motion, the accessibility tree, and every game by keyboard alone, in Chromium.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser } from "../support/browser.js";
import { until } from "../support/page.js";
import { builtIn, saveAs } from "../support/photos.js";
import { playByKeys } from "../support/winning.js";

let page;
before(async () => {
  page = await Browser.launch({ locale: "en-US" });
});
after(() => page.finish());

test("reduced motion plays no animation, even at a win", async () => {
  await page.configure({ motion: "system" });
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await page.tab.emulateMedia({ reducedMotion });
    await page.deal("sliding:1 2 3/4 5 6/7 0 8");
    await page.press("ArrowLeft");
    await page.has(".win");
    const running = await page.run(() => document.getAnimations().filter((a) => a.playState === "running").length);
    assert.equal(running > 0, reducedMotion !== "reduce");
  }
});

test("the accessibility tree names pieces and places, and no face-down card", async () => {
  const tree = () => page.tab.locator(".board").ariaSnapshot();
  await page.deal("hanoi:3");
  assert.match(await tree(), /Peg 1\. Discs from the top: 1, 2, 3[\s\S]*Peg 2, goal\. Empty/);
  await page.deal("sliding:1 2 3/4 5 6/7 0 8");
  assert.match(await tree(), /Gap, row 3, column 2[\s\S]*Tile 8, row 3, column 3/);
  const trees = [];
  for (const seed of ["a", "b"]) trees.push(await page.deal(`memory:5#${seed}`).then(tree));
  assert.equal(trees[0], trees[1]);
  await page.tap(".card");
  await page.says('[role="status"]', /Now find its partner/);
  assert.equal((await tree()).match(/Face down/g).length, 9);
});

test("a photo's card is named by its number to a screen reader alone", async () => {
  await page.addPhotos(...["reef", "orbit"].map((name) => saveAs(`${name}.jpg`, builtIn(name))));
  await page.deal("memory:2,deck=photos#k3f9");
  await page.tap(".card");
  await page.says(".status", /^Photo \d\. Now find its partner\.$/);
  assert.equal(await page.text(".status > :not(.unseen)"), "Now find its partner.");
});

/** Presses Tab until the focus is on an element that matches. */
function tabTo(selector) {
  const isThere = () => page.run((selector) => document.activeElement.matches(`${selector}:focus-visible`), selector);
  return until(async () => await page.press("Tab").then(isThere), `the focus on ${selector}`);
}

/** Moves the focus by arrow keys, and presses Enter. */
async function enterCell(number) {
  const offset = (number) => {
    const [from, to] = [document.activeElement, document.querySelector(`[data-piece="${number}"]`)];
    if (!from.dataset.piece) return "ArrowUp";
    if (from.offsetTop !== to.offsetTop) return from.offsetTop < to.offsetTop ? "ArrowDown" : "ArrowUp";
    return from === to ? "Enter" : from.offsetLeft < to.offsetLeft ? "ArrowRight" : "ArrowLeft";
  };
  for (let key; key !== "Enter"; await page.press(key)) key = await page.run(offset, number);
}

for (const [name, code] of Object.entries({
  hanoi: "hanoi:4",
  sliding: "sliding:3x3",
  swap: "swap:4x4",
  joined: "swap:4x4,joined",
  memory: "memory:5",
})) {
  test(`${name} is set up, hinted and won by keyboard alone`, { timeout: 180_000 }, async () => {
    const { id, game } = await page.invoke("open_game", { code });
    // The album lists free play's puzzle once it is under way.
    if (game === "swap")
      await page.invoke("play", await page.invoke("hint", { game }).then((hint) => ({ game, ...hint })));
    await page.go("#/");
    for (const control of game === "swap" ? ['a[href="#/album"]', ".picture-choice"] : [`a[href="#/${game}"]`]) {
      await tabTo(control);
      await page.press("Enter");
    }
    await page.has("main.game");
    await tabTo(".chip");
    await page.press("Enter");
    await page.has("dialog");
    await tabTo(".stepper input");
    await page.press("ArrowLeft");
    await tabTo(".primary");
    await page.press("Enter");
    await page.lacks("dialog");
    assert.notEqual((await page.view(game)).id, id);
    while (!(await page.view(game)).solved) {
      await page.press("h");
      await page.has("[data-hinted]");
      const { notation } = await page.invoke("hint", { game });
      const before = JSON.stringify((await page.view(game)).board);
      if (game === "hanoi" || game === "sliding") await playByKeys(page, [notation]);
      else for (const cell of notation.split("-")) await enterCell(cell);
      await until(async () => JSON.stringify((await page.view(game)).board) !== before);
    }
    await page.has(".win :focus");
  });
}
