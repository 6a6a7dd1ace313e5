// A list of words is shown as a table, and the player corrects how it is read.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "../support/browser.js";
import { until } from "../support/page.js";
import { saveAs } from "../support/photos.js";

async function openEditor(context) {
  const phone = await Browser.during(context);
  await phone.go("#/memory");
  await phone.tap(".chip");
  await phone.choose("Make a deck");
  await phone.has(".deck-ways");
  return phone;
}

test("a file is opened, its separator, columns and heading are changed, and only then are its pairs added", async (context) => {
  const phone = await openEditor(context);
  await phone.choose("Paste a list");
  await phone.supplyFiles(saveAs("old.csv", Buffer.from("\xe9t\xe9,summer", "latin1")));
  await phone.choose("Open a file");
  await phone.says('dialog [role="alert"]', /UTF-8/);
  await phone.supplyFiles(saveAs("list.txt", "Tier+Note+Beast\nHund+barks, bites+dog\nKatze+purrs, naps+cat\n"));
  await phone.choose("Open a file");
  await phone.has(".word-table");
  await phone.tab.selectOption('select[aria-label="Split by"]', { label: "Something else" });
  await phone.tab.getByLabel("The sign between the words").fill("+");
  await phone.tab.selectOption('select[aria-label="Second card"]', { label: "3. Beast" });
  await phone.tab.getByLabel("The first row is a heading").check();
  await phone.says(".word-table", /Line 1 is a title/);
  assert.deepEqual((await phone.invoke("decks")).own, []);
  await phone.choose("Add 2 pairs");
  const { id } = await until(async () => (await phone.invoke("decks")).own[0]);
  const { pairs } = await phone.invoke("deck", { id });
  assert.equal(`${pairs.flat().map(({ text }) => text)}`, "Hund,dog,Katze,cat");
});

test("a deck that has only a name is kept", async (context) => {
  const phone = await openEditor(context);
  await phone.tab.getByLabel("The deck’s name").fill("Week 3");
  await phone.choose("Finish");
  assert.equal((await until(async () => (await phone.invoke("decks")).own[0])).name, "Week 3");
});
