// A child's shelf, and Memory round a table, by touch in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "../support/browser.js";
import { numbersTo, putHome, Table } from "../support/jigsaw.js";
import { piece, until } from "../support/page.js";
import { builtIn, saveAs, saveFolder } from "../support/photos.js";
import { slotOf, winJoined, winMemory } from "../support/winning.js";

test("a shelf shows one collection and no figure, has no way out but the padlock, and outlasts a restart", async (context) => {
  const parent = await Browser.launch({ skipsIntroductions: false });
  context.after(() => parent.kill());
  await parent.addPhotos(saveAs("private.jpg", builtIn("forest")));
  await parent.addPhotos(
    saveFolder(
      "Pets",
      ["reef", "orbit"].map((name) => [`${name}.jpg`, builtIn(name)]),
    ),
  );
  await parent.go("#/album");
  await parent.tap('.collection[aria-label^="Pets"]');
  await parent.says("h1", /Pets/);
  for (const label of ["More", "A child’s shelf", "2–3", "Jigsaw", "Hand it over"]) await parent.choose(label);
  await parent.has("main.child");
  await parent.finish();

  const phone = await Browser.during(context, { data: parent.data, skipsIntroductions: false });
  assert.equal(await phone.count(".child-game"), 2);
  for (const route of ["#/", "#/album", "#/swap", "#/records/swap", "#/memory/child"]) {
    await phone.go(route);
    assert.equal(await phone.count("main.child .child-game"), 2, route);
  }
  await phone.choose("Photo Swap");
  await phone.has(".thumbnail");
  assert.equal(await phone.count(".thumbnail"), 2);
  await phone.tap("li:first-child .picture-choice");
  await phone.has(".stage .board");
  await phone.press("c", "?", "Control+v");
  await winJoined(phone, await slotOf(phone));
  await phone.has(".win");
  assert.equal(await phone.run(() => document.querySelector(".win .scored").checkVisibility()), false);
  assert.deepEqual([await phone.count(".cell"), await phone.count("dialog, .stars")], [4, 0]);
  await phone.choose("Something else");
  await phone.has("li:first-child .solved");

  await phone.tab.route("**/child_shelf", (route) => route.fulfill({ status: 422, json: { code: "saves_closed" } }));
  await phone.go("#/shelf");
  assert.deepEqual([await phone.count(".unlock"), await phone.count("main.home")], [1, 0]);
  await phone.grab(await phone.centre(".unlock"));
  await phone.has('[data-held="enough"]');
  await phone.letGo();
  await phone.has("main.home .door-records");
});

test("four players have names and colours, and each pair is framed in its finder's", async (context) => {
  const phone = await Browser.during(context);
  await phone.deal("memory:3");
  await phone.tap(".chip");
  await phone.tap('[aria-label="Players"] label', "4");
  await phone.tab.fill('.seats [aria-label="Player 1"]', "<b>Ann");
  for (const label of ["Player 1: violet. Change the colour", "Computer plays as player 3", "Start"])
    await phone.choose(label);
  await phone.says(".player > :first-child", /^<b>Ann\nPlayer 2\nComputer\nPlayer 4$/);
  const { code } = await phone.view("memory");
  assert.match(code, /^memory:3,players=4,computer=medium,computers=3#/);
  await phone.deal("memory:3,players=3#k3f9");
  await winMemory(phone);
  const { scores } = (await phone.view("memory")).board;
  const frames = await Promise.all(
    ["coral", "violet", "teal"].map((colour) => phone.count(`.card[data-accent="${colour}"]`)),
  );
  assert.deepEqual(
    frames,
    scores.map((pairs) => 2 * pairs),
  );
});

test("at 32 pairs on a small phone, each open word is whole, on the screen and at least 12 px", async (context) => {
  const phone = await Browser.during(context);
  const words = [
    "Donaudampfschifffahrt",
    "to look forward to something very much",
    "これは長い日本語の文です",
    "w".repeat(70),
  ];
  const pairs = Array.from({ length: 32 }, (_, at) =>
    ["a", "b"].map((half) => ({ kind: "word", text: `${words[at % 4]} ${at}${half}` })),
  );
  const { id } = await phone.invoke("save_deck", { deck: { id: "", name: "Long", pairs } });
  await phone.invoke("set_up_deck", { code: "memory:32,deck=own#k3f9", deck: id });
  await phone.adjust({ calm: true });
  await phone.go("#/memory");
  for (const cards of [
    [1, 2],
    [8, 16],
    [28, 29],
    [57, 64],
    [63, 55],
  ]) {
    for (const card of cards) await phone.tap(piece(card));
    await phone.has(`${piece(cards[1])}[data-open]`);
    await phone.still();
    const [one, other] = await phone.run((cards) => {
      return cards.map((card) => {
        const word = document.querySelector(`[data-piece="${card}"] .face-word`);
        const [box, front] = [word, word.parentNode].map((element) => element.getBoundingClientRect().toJSON());
        const isWhole =
          word.scrollHeight <= word.clientHeight + 1 && box.top >= front.top && box.bottom <= front.bottom;
        return { ...front, isLegible: isWhole && Number.parseFloat(getComputedStyle(word).fontSize) >= 12 };
      });
    }, cards);
    for (const { isLegible, left, right } of [one, other])
      assert.ok(isLegible && left >= 0 && right <= 360, `${cards}`);
    assert.ok(
      Math.max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom) > -2,
      `${cards}`,
    );
  }
});

test("a child can neither swipe the jigsaw out of view nor drop a piece there", async (context) => {
  const phone = await Browser.during(context);
  await phone.go("#/album");
  for (const label of ["More", "A child’s shelf", "Hand it over", "Jigsaw"]) await phone.choose(label);
  await phone.tap("li:first-child .picture-choice");
  await phone.has(".jigsaw[data-ready]");
  const slot = await slotOf(phone);
  const gap = () => phone.run(() => document.querySelector(".spot").getBoundingClientRect().toJSON());
  const [corner, middle] = [await gap(), await phone.centre(".table-view")];
  await phone.grab(middle, { x: middle.x + 150, y: middle.y });
  await phone.letGo();
  await phone.settled();
  assert.deepEqual(await gap(), corner);

  const view = await phone.run(() => document.querySelector(".table-view").getBoundingClientRect().toJSON());
  const from = await phone.centre(".tray-pieces :first-child > [data-piece]:first-child");
  await phone.grab(from, { x: from.x, y: from.y - 40 });
  await phone.touch("Move", { x: view.left + 1, y: view.top + 1 });
  await phone.letGo();
  const [x, y] = (await until(async () => (await phone.view("jigsaw", slot)).board.pieces.find(({ at }) => at))).at;
  assert.ok(corner.x + (x / 100) * corner.width >= view.left && corner.y + (y / 100) * corner.height >= view.top);
});

test("a gap that Help marks outside a child's frame comes into view, and takes its piece", async (context) => {
  const phone = await Browser.during(context);
  await phone.go("#/album");
  for (const label of ["More", "A child’s shelf", "2–3", "Hand it over", "Jigsaw"]) await phone.choose(label);
  await phone.tap("li:first-child .picture-choice");
  await phone.has(".jigsaw[data-ready]");
  const table = new Table(phone, await slotOf(phone));
  const { size } = await table.view();
  const lowered = [40, 100 * (size.rows - 1)];
  await table.play(
    numbersTo(size.columns)
      .map((number) => putHome(size, number, lowered))
      .join(";"),
  );
  await table.show();
  const { notation } = await phone.invoke("hint", table.key);
  const [number, x, y] = notation.split(/[@,]/).map(Number);
  assert.equal(y, 100 * size.rows);
  await phone.choose("Help");
  await phone.has(".gap-mark:not([hidden])");
  const bottomOf = (selector) =>
    phone.run((selector) => document.querySelector(selector).getBoundingClientRect().bottom, selector);
  await until(async () => (await bottomOf(".gap-mark")) < (await bottomOf(".table-view")));
  await phone.settled();
  await table.dragFromTray(number, [x, y]);
  assert.deepEqual((await table.until(number, (piece) => piece.at)).at, [x, y]);
  const step = number === size.columns + 1 ? 1 : -1;
  const [beside, place] = [number + step, [x + 100 * step, y]];
  await table.dragFromTray(beside, place);
  assert.deepEqual((await table.until(beside, (piece) => piece.at)).at, place);
});
