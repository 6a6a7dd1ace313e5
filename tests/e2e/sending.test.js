// A postcard and a deck are made on one profile and played on another; and a child's game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { App, xdotool } from "../support/app.js";
import { Browser } from "../support/browser.js";
import { piece, until } from "../support/page.js";
import { builtIn, saveAs } from "../support/photos.js";
import { scratchFolder } from "../support/scratch.js";
import { slotOf, winJoined, winMemory } from "../support/winning.js";

const newPhone = (context) => Browser.during(context, { viewport: { width: 390, height: 844 } });

async function saveBy(phone, label, name) {
  const path = join(scratchFolder(), name);
  await phone.supplyFiles(path);
  await phone.choose(label);
  await phone.says(".toast", /was saved/);
  return path;
}

test("a postcard of a win is shrunk by a chat, opened in the real window, won, and answered", async (context) => {
  const sender = await newPhone(context);
  const { board } = await sender.deal("swap:3x3,joined,picture=reef#k3f9");
  await winJoined(sender);
  await sender.choose("Send");
  await sender.has(".postcard[src]");
  const unsigned = await sender.run(() => document.querySelector(".postcard").src);
  await sender.tab.fill(".line:not([aria-label])", "Ann");
  await sender.has(`.postcard:not([src="${unsigned}"])`);
  await sender.tab.fill(".line[aria-label]", "👨‍👩‍👧".repeat(61));
  await sender.says(".counter.problem", /^61\/60$/);
  await sender.tab.fill(".line[aria-label]", "<b>Happy</b> 誕生日!");
  const card = await saveBy(sender, "Send", "card.jpg");
  const [shrunk, cropped] = ["shrunk.jpg", "cropped.jpg"].map((name) => join(scratchFolder(), name));
  execFileSync("convert", [card, "-resize", "1024x1024", "-quality", "60", shrunk]);
  execFileSync("convert", [card, "-crop", "80%x100%+0+0", cropped]);

  const app = await App.during(context);
  await app.go("#/album");
  await app.choose("Add photos");
  await app.pickFile(shrunk);
  await app.says("h1", /Postcard/);
  const slot = await slotOf(app);
  assert.deepEqual((await app.view("swap", slot)).board, board);
  assert.equal(await app.count(".model, .greeting, .cover:not([hidden])"), 0);
  await app.choose("Back");
  await app.has(".emblem-mail");
  await app.tap(".emblem-mail");
  await winJoined(app, slot);
  await app.says(".greeting", /^<b>Happy<\/b> 誕生日!The sender: \d+ moves/);

  for (const label of ["Send one back", "Forest", "Copy"]) await app.choose(label);
  await app.says(".toast", /was copied/);
  xdotool("windowactivate", "--sync", app.window, "key", "ctrl+v");
  await until(async () => (await app.invoke("album")).postcards.length === 2);

  await sender.go("#/album");
  await sender.supplyFiles(cropped);
  await sender.choose("Add photos");
  await sender.says(".refusals", /Ask the sender/);
});

test("a deck is made from a list and photos, played, sent, and played by a friend", async (context) => {
  const [maker, friend] = [await newPhone(context), await newPhone(context)];
  await maker.go("#/memory");
  await maker.tap(".chip");
  await maker.choose("Make a deck");
  await maker.tab.fill(".text-field .line", "Family");
  await maker.choose("Paste a list");
  await maker.tab.fill("textarea", "Week 1\r\n&lt;i&gt;dog&lt;/i&gt;\tchien\r\ncat\tねこ\r\nhen");
  await maker.says("dialog:last-of-type", /2 lines are skipped.*Line 4 has no second half/);
  for (const label of ["Add 2 pairs", "Choose photos"]) await maker.choose(label);
  await maker.supplyFiles(...["reef", "orbit"].map((name) => saveAs(`${name}.jpg`, builtIn(name))));
  await maker.choose("Add photos");
  await maker.has('.picture-choice[aria-pressed="true"]');
  await maker.choose("Use these");
  await maker.tab.fill('input[aria-label="Pair 1, second card"]', "Granny");
  const file = await saveBy(maker, "Send this deck", "deck.zip");
  await maker.choose("Finish");
  await maker.says("dialog .note", /^4 pairs/);
  await maker.choose("Start");
  await maker.lacks("dialog");
  assert.ok(existsSync(file));

  await friend.go("#/album");
  await friend.supplyFiles(file);
  await friend.choose("Add photos");
  await friend.says("dialog", /Add this deck\?Family4 pairs/);
  await friend.choose("Add");
  await friend.says(".toast", /“Family” was added/);
  await friend.go("#/memory");
  await friend.tap(".chip");
  await friend.tap('input[aria-label="Family"]');
  await friend.choose("Start");
  await friend.lacks("dialog");
  for (const phone of [maker, friend]) {
    await winMemory(phone);
    await phone.has(".win");
    assert.deepEqual((await phone.text(".card .face-word")).split("\n").sort(), [
      "<i>dog</i>",
      "Granny",
      "cat",
      "chien",
      "ねこ",
    ]);
    await until(async () => (await phone.count(".card .face-photo[src]")) === 3);
  }
});

test("a deck that comes back rewritten is kept beside mine or replaces it, with Undo", async (context) => {
  const phone = await newPhone(context);
  const pairs = (...texts) => texts.map((text) => [text, `${text}!`].map((text) => ({ kind: "word", text })));
  const theirs = await phone.invoke("save_deck", { deck: { id: "", name: "Animals", pairs: pairs("a", "b", "c") } });
  const file = saveAs("deck.zip", "");
  await phone.supplyFiles(file);
  await phone.invoke("send_deck", { id: theirs.id, title: "" });
  await phone.invoke("save_deck", { deck: { ...theirs, pairs: pairs("dog", "cat") } });
  const hasDecks = (expected) =>
    until(
      async () => (await phone.invoke("decks")).own.map(({ name, pairs }) => `${name} ${pairs}`).join() === expected,
    );
  async function open(answer) {
    await phone.handOver(pathToFileURL(file));
    await phone.says("dialog", /different version of it, called “Animals”/);
    await phone.choose(answer);
  }
  await open("Replace mine");
  await hasDecks("Animals 3");
  await phone.choose("Undo");
  await hasDecks("Animals 2");
  await open("Keep both");
  await phone.says(".toast", /“Animals \(2\)” was added/);
  await hasDecks("Animals (2) 3,Animals 2");
});

test("the computer keeps its skill through a game alone", async (context) => {
  const phone = await newPhone(context);
  await phone.go("#/memory");
  const againstComputer = ["2", "Computer plays as player 2"];
  for (const labels of [[...againstComputer, "Hard"], ["1"], againstComputer]) {
    await phone.tap(".chip");
    for (const label of [...labels, "Start"]) await phone.choose(label);
    await phone.lacks("dialog");
  }
  assert.equal((await phone.view("memory")).size.computer, "hard");
});

test("a word card is in the chosen language and says its name, and the lack of a voice is told", async (context) => {
  const phone = await newPhone(context);
  await phone.run(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ lang: "fr-CA", localService: false }, { lang: "fr-FR" }];
    speechSynthesis.speak = ({ text, lang }) => window.said.push(`${lang} ${text}`);
  });
  await phone.go("#/memory");
  await phone.tap(".chip");
  for (const name of ["Words", "3 pairs"]) await phone.tap(`input[aria-label="${name}"]`);
  await phone.choose("Cards say their names");
  await phone.centre(".note", "This device has no voice for this language, so the cards stay silent.");
  await phone.tab.selectOption("select", "fr");
  await phone.choose("Start");
  await phone.lacks("dialog");
  await winMemory(phone);
  await phone.has(".win");
  const words = (await phone.text(".card .face-word")).split("\n").map((word) => `fr-FR ${word}`);
  assert.deepEqual([...new Set(await phone.run(() => window.said))].sort(), words.sort());
  assert.equal(words.length, 3);
});

test("a locked game holds through Back, Escape, a tap and a reload, and a held press lets go", async (context) => {
  const phone = await newPhone(context);
  await phone.tap('a[href="#/memory"]');
  for (const label of ["Menu", "More ways to play", "Lock for a child", "Only this game"]) await phone.choose(label);
  await phone.has("[data-locked]");
  await phone.tap(".unlock");
  await phone.press("Escape");
  await phone.back();
  await phone.go("#/hanoi");
  await phone.reload();
  await phone.tap(piece(1));
  await phone.has("[data-locked] .card[data-open]");
  await phone.grab(await phone.centre(".unlock"));
  await phone.has('[data-held="enough"]');
  await phone.letGo();
  await phone.lacks("[data-locked], dialog");
  await phone.choose("Back");
  await phone.has("main.home");
});
