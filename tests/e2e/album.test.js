// The album, by touch in Chromium.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser } from "../support/browser.js";
import { until } from "../support/page.js";
import { bitmap, builtIn, saveAs } from "../support/photos.js";
import { sendPieceHome, slotOf, winJoined } from "../support/winning.js";

let phone;
before(async () => {
  phone = await Browser.launch({ viewport: { width: 390, height: 844 } });
});
after(() => phone.finish());

const photo = (name) => saveAs(`${name}.jpg`, builtIn(name));
const tile = (name) => `.picture-choice[aria-label^="${name}"]`;
const slotOnShow = () => slotOf(phone);
const photos = async () => (await phone.invoke("pictures")).filter(({ name }) => name !== null);

async function add(...paths) {
  await phone.supplyFiles(...paths);
  await phone.choose("Add photos");
}

test("from the first launch, three taps and the picker lead to a joined puzzle of the whole photo", async () => {
  await phone.configure({ introduced: [] });
  await phone.tap('a[data-game="swap"]');
  await add(photo("reef"));
  await phone.choose("Got it");
  await phone.lacks("dialog, .cover:not([hidden])");
  await sendPieceHome(phone, await slotOnShow());
  const { moves, size, pictures } = await phone.view("swap", await slotOnShow());
  assert.deepEqual([moves, size.joined, pictures[0].picture], [1, true, (await photos())[0].id]);
  const { frame } = pictures[0];
  assert.deepEqual([frame.width, frame.height], (await photos())[0].size);
  await phone.has(".model:not([hidden])");
});

test("a puzzle under way comes first and resumes, a win shows as done, and no file name is shown", async () => {
  await phone.skipIntroductions();
  await phone.choose("Back");
  await phone.has(`li:first-child ${tile("reef.jpg")} .progress`);
  assert.doesNotMatch(await phone.text("main"), /\.jpg/);
  assert.equal(await phone.count(".tag.today"), 0, "today’s picture stays the built-in one");
  await phone.tap(tile("reef.jpg"));
  await phone.says(".moves b", /^1$/);
  await winJoined(phone, await slotOnShow());
  await phone.says(".win .primary", /^Next photo$/);
  await phone.choose("Next photo");
  await until(async () => (await slotOnShow()) === "picture-harbour");
  await phone.choose("Back");
  await phone.has(`${tile("reef.jpg")} .done`);
  await phone.choose("Back");
  await phone.has("main.home");
});

test("a picture starts at the usual size, and its own options change only its own puzzle", async () => {
  await phone.go("#/album/built-in");
  await phone.choose("Hard");
  await phone.tap(tile("Balloons"));
  await phone.has(".stage .board");
  const cells = await phone.count(".cell");
  assert.ok(cells > 65 && cells < 100, `${cells}`);
  const free = await phone.view("swap");
  await phone.tap(".chip");
  for (const label of ["Tiles: fewer", "Start"]) await phone.choose(label);
  await until(async () => (await phone.count(".cell")) < cells);
  assert.deepEqual([await slotOnShow(), (await phone.view("swap")).id], ["picture-balloons", free.id]);
});

test("an import says which photos are new", async () => {
  await phone.go("#/album");
  await add(...["reef", "orbit", "garden"].map(photo));
  await phone.says(".toast", /^2 photos were added\. 1 photo was here already\.Make a collection$/);
  await phone.has(tile("garden.jpg"));
  await add(...["reef", "orbit", "garden"].map(photo));
  await phone.says(".toast", /^3 photos were here already\./);
});

test("several photos are rotated and removed at once, and each step is undone", async () => {
  const turns = async () => (await photos()).map(({ turns }) => turns).join();
  await phone.choose("Edit");
  for (const name of ["garden.jpg", "reef.jpg"]) await phone.tap(tile(name));
  await phone.choose("Rotate");
  await until(async () => (await turns()) === "1,0,1");
  await phone.choose("Remove");
  await phone.says(".toast", /^Removed: 2 photos\.$/);
  await phone.choose("Finish");
  await phone.lacks(tile("garden.jpg"));
  for (const expected of ["1,0,1", "0,0,0"]) {
    await phone.choose("Undo");
    await until(async () => (await turns()) === expected);
  }
  await phone.has(`${tile("reef.jpg")} .done`);
});

test("a long album holds only the rows near the view, and Tab reaches past them", async () => {
  const files = Array.from({ length: 80 }, (_, at) =>
    saveAs(
      `${at}.bmp`,
      bitmap(64, (x, y) => [3 * at, 4 * x, 4 * y]),
    ),
  );
  await phone.addPhotos(...files);
  await phone.go("#/album");
  await phone.has(".thumbnail[height]");
  assert.ok((await phone.count(".shelf li")) <= 20);
  await phone.run(() => document.querySelector(".picture-choice").focus());
  for (let place = 2; place <= 40; place++) {
    await phone.press("Tab");
    await phone.has(`li[aria-posinset="${place}"] :focus`);
    await phone.drawn();
  }
  await phone.run(() => document.querySelector(".album-scroller").scrollTo(0, 1e6));
  await phone.has(`${tile("Built-in pictures")} .thumbnail[height]`);
  assert.ok((await phone.count(".shelf li")) <= 20);
});
