// Carrying data between two phones, with the files that the bridge supplies.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Browser } from "../support/browser.js";
import { until } from "../support/page.js";
import { builtIn, saveAs } from "../support/photos.js";
import { scratchFolder } from "../support/scratch.js";

async function transfer(phone, label, path) {
  await phone.go("#/");
  await phone.supplyFiles(path);
  for (const step of ["Settings", "Your data", label]) await phone.choose(step);
}

async function begin(phone, code, notation) {
  const { game } = await phone.invoke("open_game", { code });
  await phone.invoke("play", { game, notation });
}

test("an export carries a game and a photo, and old games from it are the first to be offered for removal", async (context) => {
  const [old, fresh, file] = [
    await Browser.during(context),
    await Browser.during(context),
    join(scratchFolder(), "data.zip"),
  ];
  await old.setDate("2025-01-10T12:00:00+00:00");
  for (let game = 0; game < 21; game++) await begin(old, "hanoi:4", "1-2");
  await old.addPhotos(saveAs("mine.jpg", builtIn("reef")));
  await transfer(old, "Export everything", file);
  await old.says(".toast", /^The file was saved: .*\.zip$/);

  for (const code of ["hanoi:6", "hanoi:7"]) await begin(fresh, code, "1-2");
  await transfer(fresh, "Import an export", file);
  await fresh.choose("Import");
  await fresh.says(".toast", /21 unfinished games, 1 photo/);
  await fresh.go("#/hanoi");
  for (const label of ["Menu", "Records and earlier games", "Remove the oldest (2)"]) await fresh.choose(label);
  await fresh.says("dialog:last-of-type", /for good/);
  await fresh.choose("Remove the oldest (2)");
  await fresh.lacks(".danger");
  assert.ok((await fresh.invoke("earlier_games", { game: "hanoi" })).some(({ code }) => code === "hanoi:6"));
});

test("an export that fails says so, and spares the one that it was to replace", async (context) => {
  const [phone, folder] = [await Browser.during(context), scratchFolder()];
  const file = join(folder, "data.zip");
  await phone.addPhotos(saveAs("mine.jpg", builtIn("reef")));
  await transfer(phone, "Export everything", file);
  await phone.says(".toast", /was saved/);
  const first = readFileSync(file);
  // The export opens the database afresh, after it has begun its file.
  rmSync(join(phone.data, "parfour.db"));
  await transfer(phone, "Export everything", file);
  await phone.says(".toast", /could not/);
  assert.deepEqual([readdirSync(folder), readFileSync(file).equals(first)], [["data.zip"], true]);
});

test("an export says which decks it would replace, and a deck's Undo outlasts the file that came with it", async (context) => {
  const [phone, other, folder] = [await Browser.during(context), await Browser.during(context), scratchFolder()];
  const [mine, theirs, sent] = ["mine", "theirs", "deck"].map((name) => join(folder, `${name}.zip`));
  const pairs = ["a", "b"].map((text) => [0, 1].map(() => ({ kind: "word", text })));
  const nameHere = async () => (await phone.invoke("decks")).own.map(({ name }) => name).join();
  const deck = await phone.invoke("save_deck", { deck: { id: "", name: "First", pairs } });
  await transfer(phone, "Export everything", mine);
  await phone.says(".toast", /was saved/);
  await transfer(other, "Import an export", mine);
  await other.choose("Import");
  await other.says(".toast", /1 deck/);
  await other.invoke("save_deck", { deck: { ...deck, name: "Second" } });
  await transfer(other, "Export everything", theirs);
  await other.says(".toast", /was saved/);

  await transfer(phone, "Import an export", theirs);
  await phone.says("dialog:last-of-type", /newer versions that will replace yours: 1 deck/);
  await phone.choose("Import");
  await phone.says(".toast", /^Replaced by newer versions: 1 deck\.$/);

  await other.invoke("save_deck", { deck: { ...deck, name: "Third" } });
  await other.supplyFiles(sent);
  await other.invoke("send_deck", { id: deck.id, title: "" });
  await phone.handOver(pathToFileURL(sent), pathToFileURL(sent));
  await phone.choose("Replace mine");
  await phone.says(".toast", /“Second” was replaced\.\s+You already have/);
  assert.equal(await nameHere(), "Third");
  await phone.choose("Undo");
  await until(async () => (await nameHere()) === "Second");
});
