// What only a phone does, with its part played by the bridge: the share sheet, the picker, pipes and Back.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { Browser } from "../support/browser.js";
import { piece, until } from "../support/page.js";
import { builtIn, saveAs } from "../support/photos.js";
import { ROOT, scratchFolder } from "../support/scratch.js";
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
  for (const label of ["Settings", "Your data", "Export everything", "Send to another app"]) await phone.choose(label);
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

  const copies = readdirSync(phone.cache, { recursive: true }).filter((path) => path.endsWith(".zip"));
  assert.equal(copies.length, 2, "the first app may not have read its file yet");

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
    await phone.back();
    await until(async () => (await phone.count("main.game ~ dialog")) === left);
    await phone.drawn();
  }
  await phone.back();
  await phone.has("main.home");
});

test("an export is saved in a folder, which is named, and a failure or a closed dialog saves nothing", async (context) => {
  const phone = await newPhone(context);
  async function save(...places) {
    await phone.supplyFiles(...places);
    await phone.go("#/");
    for (const label of ["Settings", "Your data", "Export everything", "Save in a folder"]) await phone.choose(label);
    await phone.has("progress[hidden]");
    assert.deepEqual(readdirSync(phone.cache), []);
    return phone.text(".toast");
  }
  assert.equal(await save(), "");
  assert.doesNotMatch(await save(join(scratchFolder(), "gone/backup.zip")), /was saved|^$/);
  const place = join(scratchFolder(), "backup.zip");
  assert.equal(await save(place), `The file was saved: ${place}`);
  await phone.handOver(pathToFileURL(place));
  await phone.says("dialog:last-of-type", /backup\.zip/);
});

test("photos that are shared together become a collection, whose file opens from a chat", async (context) => {
  const [phone, other] = [await newPhone(context), await newPhone(context)];
  await phone.handOver(
    ...["reef", "orbit"].map((name) => asPipe(context, saveAs("photo", builtIn(name)), `${name}.jpg`)),
  );
  await phone.choose("Make a collection");
  await phone.tab.fill("dialog .line", "Seaside");
  await phone.press("Enter");
  await phone.says("h1", /^Seaside0 of 2 done$/);

  const [sent, [{ id }]] = [join(scratchFolder(), "sent"), (await phone.invoke("album")).collections];
  await phone.supplyFiles(sent);
  await phone.invoke("send_collection", { id, size: { game: "swap", pieces: 9 }, title: "" });
  await other.handOver(asPipe(context, sent, "DOC-20270310-WA0001"));
  await other.says(".gift-name", /Seaside/);
});

/** Answers a command in the shell's place, and gives the list of the arguments that it is called with. */
async function standIn(phone, command, reply = null) {
  const calls = [];
  await phone.tab.route(`**/bridge/${command}`, (route) => {
    calls.push(route.request().postDataJSON());
    return route.fulfill({ contentType: "application/json", body: JSON.stringify(reply) });
  });
  return calls;
}

test("cards speak through the shell where the page has no voices", async (context) => {
  const phone = await newPhone(context);
  await standIn(phone, "voices", ["de-DE", "en-GB"]);
  const spoken = await standIn(phone, "speak");
  await phone.run(() => void Object.defineProperty(window, "speechSynthesis", { value: undefined }));
  await phone.adjust({ speakCards: true });
  await phone.deal("memory:4,deck=pictures#k3f9");
  await phone.tap(piece(1));
  await until(() => spoken.length > 0);
  assert.deepEqual(spoken, [{ text: (await phone.text(".status")).split(".")[0], language: "en-GB" }]);
});

test("the bars are told the app's theme, and whether it follows the system's", async (context) => {
  const phone = await newPhone(context);
  await phone.settled();
  const told = await standIn(phone, "show_theme");
  for (const [change, look] of [
    [() => phone.adjust({ theme: "light" }), { theme: "light", isDark: false, paper: "#f6efe3" }],
    [() => phone.adjust({ theme: "dark" }), { theme: "dark", isDark: true, paper: "#171c28" }],
    [() => phone.adjust({ theme: "system" }), { theme: "system", isDark: false, paper: "#f6efe3" }],
    [() => phone.tab.emulateMedia({ colorScheme: "dark" }), { theme: "system", isDark: true, paper: "#171c28" }],
  ]) {
    await change();
    await until(() => isDeepStrictEqual(told.at(-1), { look }));
  }
});

test("a sheet stays above a keyboard that shrinks only the visual viewport", async (context) => {
  const phone = await newPhone(context);
  await phone.go("#/hanoi");
  for (const label of ["Menu", "More ways to play", "Game codes"]) await phone.choose(label);
  await phone.tap("textarea");
  for (const [offsetTop, height] of [
    [0, 340],
    [120, 340],
    [0, 640],
  ]) {
    const [sheet, field] = await phone.run(
      (view) => {
        for (const [name, value] of Object.entries(view))
          Object.defineProperty(visualViewport, name, { value, configurable: true });
        visualViewport.dispatchEvent(new Event("resize"));
        return ["dialog", "textarea"].map((part) => document.querySelector(part).getBoundingClientRect().toJSON());
      },
      { offsetTop, height },
    );
    assert.equal(Math.round(sheet.bottom), offsetTop + height);
    assert.ok(sheet.top >= offsetTop && field.top >= sheet.top && field.bottom <= sheet.bottom);
  }
});

test("the page follows iOS's text size, up to twice its own", async (context) => {
  const phone = await newPhone(context);
  await phone.run(async () => (await import("/app/text-size.js")).followSystemTextSize());
  for (const [system, page] of [
    [17, "16px"],
    [25.5, "24px"],
    [53, "32px"],
  ]) {
    await phone.run(
      (size) => document.querySelector(".system-text").style.setProperty("font-size", `${size}px`),
      system,
    );
    await until(() => phone.run((size) => getComputedStyle(document.body).fontSize === size, page));
  }
});

test("the keys that the self-test's script presses on Android open Settings from Home", async (context) => {
  const phone = await Browser.during(context);
  const script = readFileSync(join(ROOT, "scripts/self-test.sh"), "utf8");
  const [, keys, awaited] = script.match(/input keyevent (TAB.*)\n +eventually android_shows (\w+)/);
  await phone.has("main.home .door-records");
  await phone.press(...keys.split(" ").map((key) => key[0] + key.slice(1).toLowerCase()));
  await phone.says("dialog", new RegExp(awaited));
});
