// Choosing a language, and what right to left and forced colours change, in the real window and in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { App } from "../support/app.js";
import { Browser } from "../support/browser.js";
import { locale } from "../support/locales.js";
import { piece } from "../support/page.js";
import { furnish, tour } from "../support/tour.js";
import { peg } from "../support/winning.js";

const localesLoaded = () =>
  performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/locales\/(.*)\.json/)?.[1] ?? []);

test("only the system's language is loaded, and a message that it lacks shows in English", async (context) => {
  const phone = await Browser.during(context, { locale: "zh-SG" });
  assert.deepEqual(await phone.run(localesLoaded), ["zh-Hans"]);
  const { "records.title": _, ...rest } = locale("zh-Hans");
  await phone.tab.route("**/zh-Hans.json", (route) => route.fulfill({ json: rest }));
  await phone.reload();
  await phone.says(".door-records", new RegExp(`^Records${rest["home.records"]}$`));
});

test("Arabic mirrors the screen and no board, and keeps sizes and codes in order", async (context) => {
  const app = await App.during(context);
  await app.resize(390, 760);
  async function pieces(code, count) {
    await app.deal(code);
    const all = [];
    for (let number = 1; number <= count; number++) all.push((await app.centre(piece(number))).x);
    return all;
  }
  const boards = { "hanoi:3,start=123": 3, "sliding:3x2#a": 5, "swap:3x2#a": 6, "memory:3#a": 6 };
  const places = async () => {
    const all = [];
    for (const [code, count] of Object.entries(boards)) all.push(await pieces(code, count));
    return all.map((xs) => xs.map((x) => xs.filter((other) => other < x - 5).length));
  };
  const inEnglish = await places();
  await app.configure({ language: "ar" });
  assert.deepEqual(await places(), inEnglish);
  assert.ok((await app.centre("header button:first-child")).x > 300);

  await app.deal("hanoi:3,start=123");
  for (const number of [1, 2, 3])
    assert.ok(Math.abs((await app.centre(piece(number))).x - (await app.centre(peg(number))).x) < 3);

  await app.deal("sliding:5x3");
  const [five, three] = await app.run(() => {
    const text = document.querySelector(".chip span").firstChild;
    return ["5", "3"].map((digit) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(digit));
      range.setEnd(text, text.data.indexOf(digit) + 1);
      return range.getBoundingClientRect().x;
    });
  });
  assert.ok(five < three);
  // WebKit must also load English for a key that the language lacks.
  const unknown = await app.run(async () => (await import(new URL("/app/i18n.js", location.href))).t("no.such.key"));
  assert.equal(unknown, "no.such.key");
});

test("under forced colours the language list has its arrow, and the review's slider leaves the chart clear", async (context) => {
  const phone = await Browser.during(context, { forcedColors: "active" });
  const furniture = await furnish(phone);
  /** How many pixels of a part of an element differ from the first. */
  async function inked(selector, part) {
    await phone.centre(selector);
    const box = await phone.run(
      (selector) => document.querySelector(selector).getBoundingClientRect().toJSON(),
      selector,
    );
    const [pixels, { x, y, width, height }] = [await phone.pixels(), part(box)];
    const at = (index) =>
      pixels[(Math.round(y + Math.floor(index / width)) * 360 + Math.round(x + (index % width))) * 4];
    return Array.from({ length: width * height }, (_, index) => at(index)).filter((red) => red !== at(0)).length;
  }
  for await (const stop of tour(phone, furniture, "en", ["settings", "review"])) {
    if (stop === "settings") {
      assert.ok(
        (await inked(".dropdown", ({ right, y }) => ({ x: right - 28, y: y + 12, width: 18, height: 20 }))) > 10,
      );
    } else {
      assert.equal(
        await inked(".timeline", ({ right, y, height }) => ({
          x: right - 24,
          y,
          width: 8,
          height: Math.floor(height * 0.6),
        })),
        0,
      );
    }
  }
});
