// Speed sessions and relays, in Chromium.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser } from "../support/browser.js";
import { until } from "../support/page.js";
import { playByKeys, slotOf, solution } from "../support/winning.js";

let phone;
before(async () => {
  phone = await Browser.launch({ viewport: { width: 1000, height: 700 } });
});
after(() => phone.finish());

test("a session deals at one key, times to the millisecond, and keeps its averages", async () => {
  await phone.deal("sliding:3x3");
  for (const label of ["Menu", "More ways to play"]) await phone.choose(label);
  await phone.tap(".sheet .switch");
  await phone.says("h1", /Speed session/);
  const slot = await slotOf(phone);
  const times = [];
  for (let count = 1; count <= 5; count++) {
    const moves = solution((await phone.view("sliding", slot)).code);
    await playByKeys(phone, count === 2 ? moves.slice(0, 1) : moves);
    if (count !== 2) {
      await phone.says(".status", /Solved in/);
      times.push((await phone.view("sliding", slot)).elapsedMs);
      assert.equal(await phone.text(".time b"), (times.at(-1) / 1000).toFixed(3));
      assert.equal(await phone.count("dialog, .win, .confetti"), 0);
    }
    await phone.press(" ");
    await phone.says(".moves b", /^0$/);
    await until(async () => (await phone.count(".solves li")) === count);
  }
  const kept = times.toSorted((one, other) => one - other).slice(1);
  const average = (Math.round((kept[0] + kept[1] + kept[2]) / 3) / 1000).toFixed(3);
  await phone.says(".session tr:nth-child(2) td:first-of-type", new RegExp(`^${average}$`));
  assert.equal(await phone.count('[data-standing="abandoned"]'), 1);

  await phone.choose("Copy: solve 5");
  await phone.says(".toast", /Copied/);
  const copied = await phone.clipboard();
  assert.match(copied, /^Scramble: [\d /]+\nSolution: [UDLR\d]+\nTime: [\d.]+ \(.*\nSplits: .*\nClock.*: 0 \d/);

  await phone.go("#/");
  await phone.tap('.game-card[data-game="sliding"]');
  await until(async () => (await phone.count(".solves li")) === 5);
});

test("a scramble is pasted into a session, and a relay goes from board to board", async () => {
  const { slot } = await phone.invoke("speed_session", { game: "sliding", isNew: true });
  await phone.invoke("open_game", { code: "sliding:3x3", slot });
  await phone.go(`#/sliding/${slot}`);
  await phone.choose("Menu");
  for (const label of ["More ways to play", "Game codes"]) await phone.choose(label);
  // The position comes after the sheet has opened, and pushes the field down.
  await phone.has(".stack code");
  await phone.tap("textarea");
  await phone.press(..."r2 d", "Enter");
  await phone.lacks("dialog");
  assert.equal((await phone.view("sliding", slot)).code, "sliding:1 2 3/0 5 6/4 7 8");

  await phone.tap(".chip");
  await phone.choose("Relay");
  await phone.choose("Start");
  await phone.says(".leg b", /^1\/2$/);
  await playByKeys(phone, solution((await phone.view("sliding", slot)).code));
  await phone.says(".status", /Solved in/);
  assert.deepEqual([await phone.text(".leg b"), await phone.count(".tile")], ["2/2", 3]);
  await phone.tap(".solves a");
  await phone.says("h1", /Review/);
  assert.equal(await phone.count(".tile"), 8);
  await phone.run(() => document.querySelector(".timeline input").focus());
  await phone.press("End");
  await until(async () => (await phone.count(".tile")) === 3);
});
