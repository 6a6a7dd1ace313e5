// Every screen is looked at, in pixels: in Chromium, and in the real window with both of its renderers.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { App } from "../support/app.js";
import { Browser } from "../support/browser.js";
import { until } from "../support/page.js";
import { unseenThings } from "../support/sight.js";
import { furnish, STRAINING, tour } from "../support/tour.js";

let phone;
let furniture;
before(async () => {
  phone = await Browser.launch();
  furniture = await furnish(phone);
});
after(() => phone.finish());

async function unseenOnTour(page, furniture, language) {
  const faults = [];
  for await (const stop of tour(page, furniture, language)) {
    faults.push(...(await unseenThings(page)).map((fault) => `${stop}: ${fault}`));
  }
  return faults;
}

for (const [size, settings] of [
  [[320, 568], { language: STRAINING.longest, theme: "light" }],
  [[568, 320], { language: STRAINING.mirrored, theme: "dark" }],
  [[390, 844], { language: STRAINING.tall, theme: "light" }],
]) {
  test(`all that should show is painted whole in Chromium at ${size.join("x")}, in ${settings.language}`, async () => {
    await phone.resize(...size);
    await phone.configure({ ...settings, motion: "reduced" });
    assert.deepEqual(await unseenOnTour(phone, furniture, settings.language), []);
  });
}

for (const [renderer, size, isDmabufOff, language] of [
  ["painted on the CPU", [360, 640], "1", STRAINING.wide],
  ["with its compositor", [844, 390], "0", "en"],
]) {
  test(`all that should show is painted whole in the real window, ${renderer}, in ${language}`, async (context) => {
    const app = await App.during(context, { env: { WEBKIT_DISABLE_DMABUF_RENDERER: isDmabufOff } });
    await app.resize(...size);
    await app.configure({ language, motion: "reduced" });
    assert.deepEqual(await unseenOnTour(app, await furnish(app), language), []);
  });
}

test("the check itself sees a band under the picture, faint text, a cut label and a covered control", async () => {
  await phone.configure({ language: "en" });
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
    const overBoard = (pixels) => pixels.subarray(((y - 150) * 390 + x) * 3, ((y - 50) * 390 + x) * 3);
    const covered = overBoard(await phone.pixels());
    await phone.grab(await phone.centre("button", "Peek"));
    await phone.has("[data-peeking]");
    assert.ok(overBoard(await phone.pixels()).equals(covered));
    await phone.letGo();
  }
});

/** The parts of the room between header and toolbar that the board's painted pieces take, the larger first. */
function filling() {
  const box = (selector) => [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  const parts = box(".tray, .card, .tower, .peg-label");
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
    const fresh = await Browser.launch({ viewport: { width, height } });
    context.after(() => fresh.kill());
    for (const game of ["hanoi", "sliding", "swap", "memory"]) {
      await fresh.go(`#/${game}`);
      await until(async () => (await fresh.view(game)).room);
      await fresh.drawn();
      const [most, least] = await fresh.run(filling);
      context.diagnostic(`${game}: ${most.toFixed(2)} by ${least.toFixed(2)}`);
      assert.ok(most >= 0.8 && least >= 0.6, `${game}: ${most} by ${least}`);
    }
  });
}

test("the whole picture lies under or beside a board that leaves room for it", async () => {
  await phone.resize(390, 844);
  await phone.go(`#/swap/${(await phone.invoke("daily_round")).slot.replace(/\d{4}/, "2025")}`);
  await phone.has(".board-room:not([data-beside]) .model:not([hidden])");
  await phone.resize(844, 390);
  await phone.deal("sliding:3x3,picture=reef");
  await phone.has(".board-room[data-beside] .model:not([hidden])");
});
