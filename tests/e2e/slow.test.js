// On a slow device, an answer or a file comes after the player has gone on.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser } from "../support/browser.js";
import { piece, until } from "../support/page.js";

/** Well past the time after which an import shows its progress. */
const A_WHILE_MS = 1000;

let phone;
before(async () => {
  phone = await Browser.launch();
});
after(() => phone.finish());

const holdBack = (context, name) => phone.requests.holdBack(context, name);

test("a challenge's par that comes late leaves a refusal on show", async (context) => {
  const release = await holdBack(context, "find_par");
  await phone.go("#/sliding/challenge-30");
  const { tiles, movable } = (await phone.view("sliding", "challenge-30")).board;
  await phone.tap(piece(tiles.find((tile) => tile > 0 && !movable.includes(tile))));
  await phone.says(".status", /is not in the gap/);
  assert.doesNotMatch(await phone.text(".par b"), /\d/);
  release();
  await phone.says(".par b", /\d/);
  assert.match(await phone.text(".status"), /is not in the gap/);
});

test("a board that waits to be fitted is not taken for one so small that it needs zooming", async (context) => {
  await phone.go("#/");
  await phone.invoke("open_game", { code: "swap:3x3,joined#k3f9" });
  await holdBack(context, "fit_room");
  await phone.run(() => location.assign("#/swap"));
  await phone.centre("button", "Back");
  assert.deepEqual([await phone.count("[data-fitting]"), await phone.count(".board-control > :not([hidden])")], [1, 0]);
});

test("a slow launch with no photo to add opens no sheet over the game", async (context) => {
  await phone.deal("hanoi:4");
  await holdBack(context, "import_photos");
  await phone.reload();
  // This is the last thing that a launch asks. A launch that waited for the import would never get to it.
  await until(() => phone.run(() => activity.takeCommands().includes("waiting_archives")));
  await phone.skipTime(A_WHILE_MS);
  assert.equal(await phone.count("dialog"), 0);
});

for (const [route, labels, file, sheets] of [
  ["#/", ["Settings"], "sheets/settings.js", 1],
  ["#/", ["Settings", "About"], "sheets/about.js", 2],
  ["#/album", ["More"], "sheets/album-menu.js", 1],
  ["#/memory", ["Menu"], "sheets/menu.js", 1],
  ["#/memory", ["Menu", "More ways to play", "Size and options", "Make a deck"], "deck-editor.js", 2],
]) {
  test(`${labels.at(-1)}, tapped again while it loads, opens once`, async (context) => {
    await phone.go(route);
    const release = await holdBack(context, file);
    await phone.reload();
    for (const label of [...labels, labels.at(-1)]) await phone.choose(label);
    release();
    await until(async () => (await phone.count("dialog")) >= sheets);
    await phone.drawn();
    assert.equal(await phone.count("dialog"), sheets);
  });
}

test("the options, asked for by the menu and then by their chip, open once", async (context) => {
  await phone.go("#/hanoi");
  const release = await holdBack(context, "hanoi/form.js");
  await phone.reload();
  for (const label of ["Menu", "More ways to play", "Size and options"]) await phone.choose(label);
  await phone.tap(".chip");
  release();
  await phone.has(".stepper");
  await phone.settled();
  assert.equal(await phone.count("dialog"), 1);
});

for (const [route, labels, late] of [
  ["#/hanoi", ["Menu"], "sheets/menu.js"],
  ["#/hanoi", ["Menu", "More ways to play", "Size and options"], "hanoi/form.js"],
  ["#/hanoi", ["Menu", "Settings", "More settings", "Controls and colours"], "sliding/controls.js"],
  ["#/album", ["More", "Send a postcard", "Forest"], "draft_postcard"],
]) {
  test(`no sheet opens over the next screen when ${late} comes after Back`, async (context) => {
    await phone.go(route);
    const release = await holdBack(context, late);
    await phone.reload();
    const asked = phone.tab.waitForRequest(`**/${late}`);
    for (const label of labels.slice(0, -1)) await phone.choose(label).then(() => phone.has("dialog"));
    await phone.choose(labels.at(-1));
    const request = await asked;
    await phone.go("#/");
    release();
    if (late.endsWith(".js")) await phone.run(async (url) => void (await import(url)), request.url());
    await phone.settled();
    assert.equal(await phone.count("dialog"), 0);
  });
}
