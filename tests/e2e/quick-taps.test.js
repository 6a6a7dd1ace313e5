// Boards and counters take quick taps, and still tell them from a double tap.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser } from "../support/browser.js";
import { piece, until } from "../support/page.js";
import { peg, towerMoves } from "../support/winning.js";

let phone;
before(async () => {
  phone = await Browser.launch();
});
after(() => phone.finish());

test("a board and Undo take taps as fast as they come", async () => {
  await phone.deal("hanoi:4");
  const pegs = await Promise.all([1, 2, 3].map((number) => phone.centre(peg(number))));
  const taps = towerMoves(4).slice(0, 9).flat();
  await phone.tapRepeatedly(
    taps.map((number) => pegs[number - 1]),
    60,
  );
  await phone.says(".moves b", /^9$/);
  await phone.tapRepeatedly(Array(4).fill(await phone.centre("button", "Undo")), 120);
  await phone.says(".moves b", /^5$/);
});

test("in Memory for two, a double tap does not open the other player's card, and a quick tap beside it does", async (context) => {
  // In calm play a mismatch stays open however long the test takes to look.
  await phone.adjust({ calm: true });
  context.after(() => phone.adjust({ calm: false }));
  await phone.deal("memory:32,players=2#k3f9");
  const open = async () => (await phone.view("memory")).board.cards.flatMap(({ face }, at) => (face ? at + 1 : []));
  const [first, second, third] = await Promise.all([1, 2, 3].map((card) => phone.centre(piece(card))));
  await phone.tapRepeatedly([first, second, second], 150);
  await phone.settled();
  assert.deepEqual(await open(), [1, 2]);
  await phone.deal("memory:32,players=2#k3f9");
  await phone.tapRepeatedly([first, { ...second, x: second.x + 12 }, { ...third, x: third.x - 12 }], 150);
  await until(async () => String(await open()) === "3");
});

test("a double tap that ends a move on a board begins no other, even if it slips onto the next piece", async () => {
  for (const [code, first, second, begun] of [
    ["hanoi:4", peg(1), peg(2), "[data-lifted]"],
    ["swap:4x4#k3f9", piece(1), piece(7), '.cell[aria-pressed="true"]'],
    ["memory:18#k3f9", piece(20), piece(1), `${piece(2)}[data-open]`],
  ]) {
    await phone.deal(code);
    await phone.tap(first);
    const edge = await phone.run((second) => {
      const { right, y, height } = document.querySelector(second).getBoundingClientRect();
      return { x: right - 2, y: y + height / 2 };
    }, second);
    await phone.tapRepeatedly([edge, { ...edge, x: edge.x + 10 }], 200);
    await phone.says(".moves b", /^1$/);
    await phone.settled();
    assert.equal(await phone.count(begun), 0, code);
  }
});

test("no button of a sheet moves when a toast comes or goes", async () => {
  await phone.go("#/");
  for (const label of ["Settings", "Your data", "Erase my data"]) await phone.choose(label);
  const place = () => phone.centre("button", "Keep my data");
  const before = await place();
  await phone.run(async () => (await import("/widgets/toast.js")).toast("The file was saved."));
  await phone.has("dialog .toast");
  assert.deepEqual(await place(), before);
});
