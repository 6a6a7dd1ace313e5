// Removing things, and files from outside, in the real window at phone size.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { App } from "../support/app.js";
import { until } from "../support/page.js";
import { builtIn, saveAs } from "../support/photos.js";
import { profile, ROOT, scratchFolder, TARGET } from "../support/scratch.js";
import { solution } from "../support/winning.js";

const EXPORT = join(ROOT, "src-tauri/crates/play/tests/releases/2/export.zip");

/** The app's files that hold a text. */
const holders = (app, text) =>
  spawnSync("grep", ["-rlF", text, join(app.home, "data")], { encoding: "utf8" }).stdout.match(/.+/g) ?? [];

/** As a file manager does, through a second launch. */
const openWith = (app, ...paths) => execFileSync(join(TARGET, "debug/parfour"), paths, { env: profile(app.home) });

async function launch(context) {
  const app = await App.during(context);
  await app.resize(390, 760);
  return app;
}

test("Remove asks about a puzzle under way, the win replays on numbers, and leaving the album wipes the disk", async (context) => {
  const app = await launch(context);
  openWith(app, saveAs("SECRET.jpg", builtIn("reef")));
  await app.has(".swap");
  const { id, code } = await app.invoke("open_game", { code: "swap:3x2#k3f9" });
  for (const notation of solution(code)) await app.invoke("play", { game: "swap", notation });
  await app.invoke("open_game", { code: "swap:4x4#k3f9" });
  await app.invoke("play", { game: "swap", notation: "1-2" });
  await app.invoke("log_fault", { message: "SECRET" });
  await until(() => holders(app, "SECRET").some((path) => path.endsWith("parfour.log")));

  await app.go("#/album");
  await app.watch();
  await app.choose("Edit");
  await app.tap(".picture-choice");
  for (const answer of ["Keep", "Remove"]) {
    await app.choose("Remove");
    await app.says("dialog", /^Remove 1 photo\?.*1 puzzle under way/);
    await app.choose(answer);
    await app.lacks("dialog");
    await app.settled();
  }
  await app.says(".toast", /^Removed: 1 photo, 1 puzzle under way\.$/);
  await app.choose("Undo");
  await app.has(".thumbnail[height]");
  assert.equal((await app.view("swap")).moves, 1);
  await app.tap(".picture-choice");
  for (const label of ["Remove", "Remove"]) {
    await app.choose(label);
    await until(async () => (await app.count("dialog, .toast")) > 0);
  }
  await app.says(".toast", /^Removed/);

  await app.go(`#/review/${id}`);
  await app.has(".swap .picture[height]");
  assert.deepEqual([await app.count("[data-badge], .toast:has(button)"), await app.count(".cell")], [0, 6]);
  await until(() => holders(app, "SECRET").length === 0, "the wipe");
  assert.equal(spawnSync("find", [app.home, "-name", "*.jpg"], { encoding: "utf8" }).stdout, "");
});

test("a deleted deck leaves the board at once, comes back by Undo, and is wiped when its toast has gone", async (context) => {
  const app = await launch(context);
  const word = (text) => ({ kind: "word", text });
  const pairs = ["one", "two"].map((text) => [word(`SECRET ${text}`), word(text)]);
  const deck = await app.invoke("save_deck", { deck: { id: "", name: "Mine", pairs } });
  await app.invoke("set_up_deck", { code: "memory:2,deck=own#k3f9", deck: deck.id });
  for (const notation of solution("memory:2#k3f9")) await app.invoke("play", { game: "memory", notation });
  await app.go("#/memory");
  await app.tap(".chip");
  async function discard() {
    for (const label of ["Change this deck", "Delete this deck"]) await app.choose(label);
    await app.says(".toast", /^Removed: 1 deck\.Undo$/);
    await app.says("main .face-word", /^([12]\n?){4}$/);
  }
  await discard();
  await app.choose("Undo");
  await app.says("main .face-word", /SECRET/);
  await app.tap('input[aria-label="Mine"]');
  await discard();
  await app.actions().move({ x: 1, y: 1 }).perform();
  await until(() => holders(app, "SECRET").length === 0, "the wipe");
});

test("an export that is opened with the app asks first and changes no setting, also as an unpacked folder among photos", async (context) => {
  const app = await launch(context);
  const wins = async () => (await app.invoke("records", { game: "hanoi" })).sizes.length;
  openWith(app, EXPORT);
  await app.says("dialog", /“export\.zip” holds:.*finished games.*1 photo.*only if it is your own/);
  assert.equal(await app.count("dialog .switch"), 0);
  await app.press("Enter");
  await app.lacks("dialog");
  assert.equal(await wins(), 0);

  const [folder, document] = [scratchFolder(), join(scratchFolder(), "letter.docx")];
  execFileSync("python3", ["-m", "zipfile", "-e", EXPORT, folder]);
  writeFileSync(join(folder, "document.xml"), "<document/>");
  execFileSync("python3", ["-m", "zipfile", "-c", document, join(folder, "document.xml")]);
  const [reef, again] = ["reef.jpg", "again.jpg"].map((name) => saveAs(name, builtIn("reef")));
  openWith(app, reef, document, folder, again);
  await app.says("dialog", /letter\.docxThere are no photos in it\.1 photo was added\. 1 file was a copy/);
  for (const label of ["Got it", "Import"]) await app.choose(label);
  await app.says(".toast", /^Added: \d finished games/);
  assert.deepEqual([await wins(), (await app.invoke("startup")).settings.language], [1, "system"]);
});
