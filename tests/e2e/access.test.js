// Every screen is checked in Chromium, and every game is played there by keyboard alone.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { Browser } from "../support/browser.js";
import { until } from "../support/page.js";
import { furnish, tour } from "../support/tour.js";
import { playByKeys } from "../support/winning.js";

let page;
let wins;
before(async () => {
  page = await Browser.launch({ locale: "en-US" });
  wins = await furnish(page);
});
after(() => page.finish());

async function axeFaults() {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly: tags });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

/** Controls under 44 px, and anything that is wider than its room. */
function layoutFaults() {
  const top = [...document.querySelectorAll("main, dialog[open]")].at(-1);
  const controls = [...top.querySelectorAll("a, button, select, input")].filter((e) => !e.closest(".board"));
  const small = controls.filter((control) => {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5;
  });
  const boxes = [top, ...top.querySelectorAll(".sheet-body, .button, .tool, .panel, h1")];
  const spilling = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1);
  return [...small.map((e) => `small ${e.className}`), ...spilling.map((e) => `spilling ${e.className || e.tagName}`)];
}

async function faultsOnTour(checks, language) {
  const faults = [];
  for await (const stop of tour(page, wins, language)) {
    for (const check of checks) faults.push(...(await page.run(check)).map((fault) => `${stop}: ${fault}`));
  }
  return [...new Set(faults)];
}

// A tour takes a minute, so each makes both checks. The tours of `sight` cover the other straining languages.
const languages = process.env.LANGUAGES?.split(" ") ?? ["en", "ar"];
for (const [index, language] of languages.entries()) {
  const theme = index % 2 === 0 ? "light" : "dark";
  test(`every ${theme} screen in ${language} passes axe and fits a small phone, with controls of 44 px`, async () => {
    await page.configure({ language, theme, motion: "reduced" });
    await page.tab.evaluate(axe.source);
    assert.deepEqual(await faultsOnTour([axeFaults, layoutFaults], language), []);
  });
}

test("every screen still fits at 200% text", async () => {
  await page.configure({ language: "en" });
  await page.run(() => document.documentElement.style.setProperty("font-size", "200%"));
  assert.deepEqual(await faultsOnTour([layoutFaults]), []);
});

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
  test(`${name} is set up, hinted and won by keyboard alone`, { timeout: 60_000 }, async () => {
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
