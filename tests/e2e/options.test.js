// Other sizes and rules are chosen in the options or by a code, in Chromium.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser } from "../support/browser.js";
import { drawsPegs, playByKeys, solution } from "../support/winning.js";

let phone;
before(async () => {
  phone = await Browser.launch({ viewport: { width: 1000, height: 700 } });
});
after(() => phone.finish());

test("a stricter rule is chosen in the options, refuses a way against it, undoes, and has its own record", async () => {
  await phone.deal("hanoi:12,pegs=4");
  await phone.tap(".chip");
  for (const label of ["In a circle", "Start"]) await phone.choose(label);
  await phone.says(".par b", /^2,447$/);
  assert.equal((await phone.view("hanoi")).code, "hanoi:8,rule=cyclic");

  await phone.deal("hanoi:3,rule=cyclic");
  await phone.press("1", "3");
  await phone.says(".status", /Follow the arrows/);
  await phone.press("2");
  await phone.says(".moves b", /^1$/);
  await phone.choose("Undo");
  await phone.says(".moves b", /^0$/);
  await drawsPegs(phone, [[3, 2, 1], [], []]);
  await playByKeys(phone, solution("hanoi:3,rule=cyclic"));
  await phone.says(".win", /Perfect.*15 moves/);
  await phone.go("#/records/hanoi");
  await phone.says("option:checked", /^3 discs, in a circle$/);
});

test("the set-up sheet deals other sizes and options", async () => {
  await phone.deal("hanoi:3");
  await phone.tap(".chip");
  for (const label of ["Discs: more", "Discs: more", "4", "Rightmost", "Scattered start", "Start"])
    await phone.choose(label);
  await phone.says(".chip", /5 discs/);
  assert.match((await phone.view("hanoi")).code, /^hanoi:5,pegs=4,goal=right,scattered#/);

  await phone.deal("memory:5");
  await phone.tap(".chip");
  for (const label of ["Pairs: fewer", "Pictures", "Start"]) await phone.choose(label);
  await phone.says(".chip", /4 pairs/);
  assert.match((await phone.view("memory")).code, /^memory:4,deck=pictures#/);
});

test("a bad code says what is wrong and changes nothing; a good one plays", async () => {
  await phone.deal("sliding:3x3#k3f9");
  for (const label of ["Menu", "More ways to play", "Game codes"]) await phone.choose(label);
  const current = await phone.invoke("find_par", { game: "sliding" });
  await phone.has("textarea");
  for (const [code, reason] of [
    ["sliding:1 2 3/4 5 6/8 7 0", /cannot be solved/],
    ["sliding:1 2 3/4 5 6/7 7 0", /Tile 7 appears twice/],
    ["sliding:1 2 3/4 5 6/7 8 0", /already solved/],
    ["x".repeat(100_000), /too long/],
  ]) {
    await phone.run((code) => Object.assign(document.querySelector("textarea"), { value: code }).focus(), code);
    await phone.press("Enter");
    await phone.says(".problem", reason);
  }
  assert.deepEqual(await phone.view("sliding"), current);
  await phone.run(() => document.querySelector("textarea").select());
  await phone.press(..." Sliding:5*3#K3F9", "Enter");
  await phone.says(".chip", /5 × 3/);
});
