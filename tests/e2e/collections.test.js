// Collections, captions and gifts, by touch in Chromium. Each test goes on from the one before.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Browser } from "../support/browser.js";
import { until } from "../support/page.js";
import { builtIn, saveAs, saveFolder } from "../support/photos.js";
import { slotOf, winJoined } from "../support/winning.js";

let phone;
before(async () => {
  phone = await Browser.launch({ viewport: { width: 390, height: 844 } });
});
after(() => phone.finish());

const tile = (name) => `.picture-choice[aria-label^="${name}"]`;
const choose = async (...labels) => {
  for (const label of labels) await phone.choose(label);
};
const shown = () =>
  phone.run(() =>
    [...document.querySelectorAll(".shelf button")].map(({ ariaLabel }) => ariaLabel.split(",")[0]).join(),
  );
const shows = (names) => until(async () => (await shown()) === names, names);

test("a folder becomes a collection, and the built-in pictures become one tile", async () => {
  await phone.go("#/album");
  await phone.supplyFiles(
    saveFolder(
      "<i>Summer",
      ["reef", "orbit", "garden"].map((name) => [`${name}.jpg`, builtIn(name)]),
    ),
  );
  await choose("More", "Add a ZIP file");
  await phone.says("h1", /^<i>Summer0 of 3 done$/);
  await shows("garden.jpg,orbit.jpg,reef.jpg");
  await choose("Back");
  await phone.has(".collection");
  assert.match(await shown(), /^<i>Summer,Built-in pictures$/);
});

test("a caption is hidden until its puzzle is won, and Next photo and Back stay in the collection", async () => {
  await phone.tap(tile("<i>Summer"));
  await choose("Edit", "Select all", "Caption");
  await phone.type("Éléna’s <b>garden");
  await phone.says(".counter", /^17\/80$/);
  await choose("Next photo");
  await phone.has('.caption-picture[aria-label="orbit.jpg"]');
  await phone.type("Up there");
  await choose("Close");
  await phone.says(".tile-words", /Up there/);
  await choose("Finish");
  await phone.lacks(".tile-words");
  await phone.tap(tile("garden.jpg"));
  await phone.has(".stage .board");
  const first = await slotOf(phone);
  await winJoined(phone, first);
  await phone.says(".win blockquote", /^Éléna’s <b>garden$/);
  await choose("Next photo");
  await until(async () => (await slotOf(phone)) !== first);
  await choose("Back");
  await phone.says("h1", /1 of 3 done/);
});

test("photos are found by caption and by standing, across collections", async () => {
  await choose("Back", "Find");
  await phone.tap(".finder input[type=text]");
  await phone.type("GARDEN elena's");
  await shows("garden.jpg");
  await choose("New");
  await phone.says(".note", /No photo matches/);
  await phone.tab.fill(".finder input[type=text]", "");
  await shows("reef.jpg,orbit.jpg");
  await choose("Find");
});

test("a photo is moved to a new collection and back, and a removed collection can keep its photos", async () => {
  await phone.tap(tile("<i>Summer"));
  await choose("Edit");
  await phone.tap(tile("reef.jpg"));
  await choose("Move", "New collection");
  await phone.type("<I>summer\n");
  await phone.says("dialog .problem", /already have/);
  await phone.tab.fill("dialog .line", "Sea");
  await choose("Save");
  await shows("garden.jpg,orbit.jpg");
  await choose("Undo");
  await shows("garden.jpg,orbit.jpg,reef.jpg");
  await choose("Finish", "More", "Remove this collection", "Keep the photos");
  await phone.has(tile("orbit.jpg"));
  await phone.says("h1", /^Your photos$/);
  await phone.tap(".toast-action");
  await phone.has(tile("<i>Summer"));
  await phone.lacks(tile("orbit.jpg"));
});

test("one tap deals the collection's photos with their captions", async () => {
  await phone.tap(tile("<i>Summer"));
  await choose("Memory with captions");
  await phone.has(".card");
  const { pairs } = (await phone.view("memory")).deck;
  assert.deepEqual(pairs.map(([photo, { text }]) => `${photo.kind} ${text}`).sort(), [
    "photo Up there",
    "photo Éléna’s <b>garden",
  ]);
  await choose("Back");
});

test("a game's choice of pictures can be narrowed to one collection", async () => {
  await phone.deal("swap:3x3,picture=harbour#k3f9");
  await choose("Picture");
  await phone.tab.selectOption("dialog select", { label: "<i>Summer" });
  await shows("garden.jpg,orbit.jpg,reef.jpg");
  await phone.tab.selectOption("dialog select", { label: "All photos" });
  await until(async () => (await shown()).split(",").length > 3);
  await choose("Close");
  await phone.go("#/album");
  await phone.tap(tile("<i>Summer"));
});

test("a collection that is sent opens as wrapped puzzles, and a win unwraps one", async (context) => {
  const file = saveAs("gift.zip", "");
  await phone.says("h1", /Summer/);
  await phone.supplyFiles(file);
  await choose("More", "Send this collection", "9", "Send");
  await phone.says(".toast", /saved/);
  const friend = await Browser.during(context);
  await friend.handOver(pathToFileURL(file));
  await friend.says("dialog", /3 wrapped puzzles, Photo Swap, 9 pieces/);
  await friend.choose("Add");
  await friend.has(".emblem-gift");
  assert.deepEqual([await friend.count(".emblem-gift"), await friend.count(".thumbnail")], [3, 0]);
  await friend.tap("li:first-child .picture-choice");
  await friend.has(".stage .board");
  assert.deepEqual([await friend.count(".cell"), await friend.count(".model")], [9, 0]);
  await winJoined(friend, await slotOf(friend));
  await friend.says(".win blockquote", /Éléna/);
  await friend.choose("Back");
  await friend.has("li:first-child .thumbnail");
  assert.equal(await friend.count(".emblem-gift"), 2);
});

test("a gift that only corrects a caption says so, and the latest stays even if it looked like an earlier one", async (context) => {
  const [sender, friend] = [await Browser.during(context), await Browser.during(context)];
  const [photo] = await sender.addPhotos(saveAs("reef.jpg", builtIn("reef")));
  const id = await sender.invoke("make_collection", { name: "Sea" });
  await sender.invoke("move_photos", { photos: [photo], from: null, to: id });
  const files = [];
  for (const [hour, text] of ["Reef", "Wrong", "Reef", "Coral"].entries()) {
    files.push(saveAs(`${hour}.zip`, ""));
    await sender.setDate(`2026-06-18T0${hour}:00:00+00:00`);
    await sender.invoke("set_caption", { photo, text });
    await sender.supplyFiles(files[hour]);
    await sender.invoke("send_collection", { id, size: { game: "swap", pieces: 9 }, title: "" });
  }
  const open = (number) => friend.handOver(pathToFileURL(files[number]));
  const caption = async () => (await friend.invoke("reward", { picture: photo })).caption;
  await open(0);
  await friend.choose("Add");
  await friend.says(".toast", /1 puzzle was added/);
  for (const [number, game] of [
    [2, "hanoi"],
    [1, "memory"],
  ]) {
    await friend.go(`#/${game}`);
    await friend.lacks(".toast");
    await open(number);
    await friend.says("main.game .toast", /You already have “Sea”/);
  }
  assert.equal(await caption(), "Reef");
  await open(3);
  await friend.says("dialog", /^Update this collection\?.*Captions that change: 1/);
  await friend.choose("Update");
  await friend.says(".toast", /The collection was updated/);
  assert.equal(await caption(), "Coral");

  await sender.handOver(pathToFileURL(files[3]));
  await sender.says("dialog .gift-name", /^SeaPhotos that you have seen already: 1$/);
  await sender.choose("Add");
  await sender.says(".toast", /^“Sea” is in your album\. 1 photo was here already\.$/);

  await friend.invoke("remove", { things: [{ kind: "photo", id: photo }] });
  await open(3);
  await friend.says("dialog", /^Bring back what I removed.*: 1 photo\./);
  await friend.choose("Add");
  await friend.says(".toast", /^1 puzzle was added/);
});

test("the first photo of a long folder is played while the rest are added, and the album can cancel that", async () => {
  const files = Array.from({ length: 900 }, (_, at) => [`${at}.jpg`, builtIn("forest")]);
  // Bytes after the picture make each file a new one, which must be decoded.
  await phone.supplyFiles(
    saveFolder(
      "Long",
      files.map(([name, bytes]) => [name, Buffer.concat([bytes, Buffer.from(name)])]),
    ),
  );
  await phone.go("#/album");
  await choose("More", "Add a ZIP file");
  await phone.has('dialog .primary[aria-disabled="false"]');
  await choose("Play the first");
  await phone.has(".stage .board");
  await choose("Back");
  await phone.says("h1", /Long/);
  await phone.says(".adding", /Photo \d+ of 900/);
  await choose("Cancel");
  await phone.says(".toast", /cancelled\. 1 photo was added/);
  await phone.lacks(".adding:not([hidden])");
});
