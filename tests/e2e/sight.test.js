// What the pixels of a phone's screen show, in Chromium.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser } from "../support/browser.js";
import { until } from "../support/page.js";
import { unseenThings } from "../support/sight.js";
import { furnish, tour } from "../support/tour.js";

let phone;
let furniture;
before(async () => {
  phone = await Browser.launch({ viewport: { width: 390, height: 844 } });
  furniture = await furnish(phone);
});
after(() => phone.finish());

test("the check of sight sees a band under the picture, faint text, a cut label and a covered control", async () => {
  for (const [selector, style, fault] of [
    [".board-room", "isolation: auto", '"Tap to start" is not painted'],
    [".status", "color: var(--paper)", '"Swap tiles to mend the picture." is not painted'],
    [".chip", "width: 44px; overflow: hidden; white-space: nowrap", '"4 × 4" is cut off'],
    [".messages", "position: fixed; inset: 0 0 auto", 'the control "Menu" is covered'],
  ]) {
    for await (const _ of tour(phone, furniture, "en", ["swap-start"])) {
      await phone.run(
        (selector, style) => document.querySelector(selector).setAttribute("style", style),
        selector,
        style,
      );
      assert.ok((await unseenThings(phone)).includes(fault), fault);
    }
  }
});

test("nothing of the picture shows through the pause cover, even while Peek is held", async () => {
  for await (const _ of tour(phone, furniture, "en", ["paused"])) {
    const { x, y } = await phone.centre(".band");
    const overBoard = (pixels) => pixels.subarray(((y - 150) * 390 + x) * 4, ((y - 50) * 390 + x) * 4);
    const covered = overBoard(await phone.pixels());
    await phone.grab(await phone.centre("button", "Peek"));
    await phone.has("[data-peeking]");
    assert.ok(overBoard(await phone.pixels()).equals(covered));
    await phone.letGo();
  }
});

/** The parts of the room between header and toolbar that the pieces and their picture take, the larger first. */
function filling() {
  const box = (selector) => [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  const parts = box(".tray, .card, .tower, .peg-label, .model:not([hidden])");
  const span = (from, to) => Math.max(...parts.map((part) => part[to])) - Math.min(...parts.map((part) => part[from]));
  const height = box(".toolbar")[0].top - box("header")[0].bottom;
  return [span("left", "right") / innerWidth, span("top", "bottom") / height].sort((a, b) => b - a);
}

for (const size of [
  [390, 844],
  [360, 640],
  [412, 915],
]) {
  test(`each game's first board fills a phone of ${size.join("x")}`, async (context) => {
    const [width, height] = size;
    const fresh = await Browser.during(context, { viewport: { width, height } });
    for (const game of ["hanoi", "sliding", "swap", "memory"]) {
      await fresh.go(`#/${game}`);
      await until(async () => (await fresh.view(game)).room);
      await fresh.settled();
      const [most, least] = await fresh.run(filling);
      context.diagnostic(`${game}: ${most.toFixed(2)} by ${least.toFixed(2)}`);
      assert.ok(most >= 0.8 && least >= 0.6, `${game}: ${most} by ${least}`);
    }
  });
}

test("the whole picture lies under or beside a board that leaves room for it", async () => {
  await phone.go(`#/swap/${(await phone.invoke("daily_round")).slot.replace(/\d{4}/, "2025")}`);
  await phone.has(".stage .board-room:not([data-beside]) .model:not([hidden])");
  await phone.resize(844, 390);
  await phone.deal("sliding:3x3,picture=reef");
  await phone.has(".stage .board-room[data-beside] .model:not([hidden])");
});
