// What only a phone does, with its part played by the bridge: the share sheet, the picker, pipes and Back.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Browser } from "../support/browser.js";
import { until } from "../support/page.js";
import { builtIn, saveAs } from "../support/photos.js";
import { scratchFolder } from "../support/scratch.js";
import { sendPieceHome, slotOf } from "../support/winning.js";

async function newPhone(context) {
  const cache = scratchFolder();
  return Object.assign(await Browser.during(context, { cache }), { cache });
}

/** Offers a file through a pipe, as a cloud folder does. */
function asPipe(context, path, name) {
  const pipe = join(scratchFolder(), name);
  execFileSync("mkfifo", [pipe]);
  const writer = spawn("cp", [path, pipe]);
  context.after(() => writer.kill());
  return pathToFileURL(pipe);
}

const names = async (phone) => (await phone.invoke("pictures")).flatMap(({ name }) => name ?? []);

async function share(phone) {
  const taken = join(scratchFolder(), "taken");
  await phone.supplyFiles(taken);
  await phone.go("#/");
  for (const label of ["Settings", "Your data", "Export everything"]) await phone.choose(label);
  await until(() => readdirSync(join(taken, "..")).length > 0);
  await phone.has("progress[hidden]");
  return taken;
}

test("an export leaves whole and new through the share sheet, and arrives through a pipe, whatever its name", async (context) => {
  const [phone, other] = [await newPhone(context), await newPhone(context)];
  await share(phone);
  await phone.addPhotos(saveAs("reef.jpg", builtIn("reef")));
  const taken = await share(phone);
  assert.equal(await phone.count(".toast"), 0, "a share sheet does not say where the file went");

  await other.handOver(asPipe(context, taken, "holiday.jpg"));
  await other.choose("Import");
  await other.says(".toast", /Added: 1 photo/);
  assert.deepEqual(await names(other), ["reef.jpg"]);

  const [{ id }] = await phone.invoke("pictures");
  await phone.invoke("remove", { things: [{ kind: "photo", id }] });
  await phone.invoke("finish_removals");
  assert.deepEqual(readdirSync(phone.cache), []);
  await share(phone);
  await phone.invoke("erase_data");
  assert.deepEqual(readdirSync(phone.cache), []);
});

test("a shared photo opens from a pipe under its own name, and a second delivery leaves its puzzle as it is", async (context) => {
  const phone = await newPhone(context);
  const photo = saveAs("photo", builtIn("garden"));
  await phone.handOver(asPipe(context, photo, "żółć 100%.zip"), "data:text/plain,Look");
  await phone.has(".stage .board[data-joined]");
  await sendPieceHome(phone, await slotOf(phone));
  await phone.handOver(pathToFileURL(photo));
  await phone.says(".toast", /1 photo was here already/);
  assert.deepEqual([await phone.text(".moves b"), await names(phone)], ["1", ["żółć 100%.zip"]]);
});

test("picked photos of one name are all added, and one that fails stops no other", async (context) => {
  const phone = await newPhone(context);
  const twins = ["reef", "orbit"].map((name) => saveAs("IMG_0001.JPG", builtIn(name)));
  await phone.supplyFiles(twins[0], join(scratchFolder(), "IMG_0002"), twins[1]);
  await phone.go("#/album");
  await phone.choose("Add photos");
  await phone.says("dialog", /IMG_0002.*cannot be read.*2 photos were added/);
});

test("a backup that is restored without its photos says so, and keeps the games", async (context) => {
  const old = await newPhone(context);
  await old.addPhotos(saveAs("reef.jpg", builtIn("reef")));
  await old.invoke("play", { game: "hanoi", notation: "1-2" });
  await old.kill();
  rmSync(join(old.data, "pictures"), { recursive: true });
  const phone = await Browser.during(context, { data: old.data, skipsIntroductions: false });
  await phone.says(".toast", /1 photo is not on this device/);
  assert.deepEqual([(await phone.view("hanoi")).moves, await names(phone)], [1, []]);
});

test("each sheet pushes its own entry as it opens, and Back pushes none", async (context) => {
  const phone = await newPhone(context);
  await phone.tap('a[href="#/hanoi"]');
  for (const label of ["Menu", "Settings", "Your data", "Erase my data"]) await phone.choose(label);
  await until(async () => (await phone.count("dialog")) === 3);
  await phone.run(() => {
    history.pushState = () => Promise.reject(new Error("Android's Back would skip this entry"));
  });
  for (const left of [2, 1, 0]) {
    await phone.run(() => history.back());
    await until(async () => (await phone.count("main.game ~ dialog")) === left);
    await phone.drawn();
  }
  await phone.run(() => history.back());
  await phone.has("main.home");
});
