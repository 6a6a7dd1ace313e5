// Finished jigsaws in the album, by touch in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Browser } from "../support/browser.js";
import { numbersTo, putHome, Table } from "../support/jigsaw.js";
import { builtIn, saveAs, saveFolder } from "../support/photos.js";
import { slotOf } from "../support/winning.js";

const sea = () => saveFolder("Sea", [["reef.jpg", builtIn("reef")]]);

/** Deals a jigsaw of a photo, and plays some moves in it. */
async function play(phone, source, notation) {
  const { slot } = await phone.invoke("open_pieces", { source, code: "jigsaw:2x2" });
  await new Table(phone, slot).play(notation);
}

/** Gives a phone whose one photo lies in a collection, and has been finished as a jigsaw. */
async function phoneWithFinished(context) {
  const phone = await Browser.during(context);
  await phone.adjust({ albumGame: "jigsaw" });
  const [photo] = await phone.addPhotos(sea());
  await play(phone, photo, "1@0,0;2@100,0;3@0,100;4@100,100");
  return { phone, photo };
}

test("a finished jigsaw stays in its collection while the photo is played again", async (context) => {
  const { phone, photo } = await phoneWithFinished(context);
  await play(phone, photo, "1@0,0");
  await phone.go(`#/album/${(await phone.invoke("album")).collections[0].id}`);
  await phone.has("li:first-child .tag.progress");
  await phone.tap("li:nth-child(2) .picture-choice");
  await phone.has(".finished-jigsaw canvas[height]");
});

test("a finished photo that is removed and added again starts a new jigsaw", async (context) => {
  const { phone, photo } = await phoneWithFinished(context);
  await phone.invoke("remove", { things: [{ kind: "photo", id: photo }] });
  await phone.addPhotos(saveFolder("Holiday", [["reef.jpg", builtIn("reef")]]));
  await phone.go("#/album");
  await phone.tap('.collection[aria-label^="Holiday"]');
  await phone.tap(`[data-id="${photo}"]`);
  await phone.has(".cut-preview[height]");
});

test("Records leads a first jigsaw to the album, where it will be kept", async (context) => {
  const phone = await Browser.during(context);
  await phone.go("#/records/jigsaw");
  await phone.choose("Play");
  await phone.has("#album-jigsaw:checked");
  assert.equal((await phone.invoke("album")).game, "jigsaw");
});

test("a present that was solved as a jigsaw is shown by a tap, though the album was set to Photo Swap", async (context) => {
  const [sender, phone] = [await Browser.during(context), await Browser.during(context)];
  const [file, [photo]] = [saveAs("gift.zip", ""), await sender.addPhotos(sea())];
  const [{ id }] = (await sender.invoke("album")).collections;
  await sender.supplyFiles(file);
  await sender.invoke("send_collection", { id, size: { game: "jigsaw", pieces: 6 }, title: "" });
  await phone.handOver(pathToFileURL(file));
  await phone.choose("Add");
  await phone.tap(`[data-id="${photo}"]`);
  await phone.has(".jigsaw[data-ready]");
  const table = new Table(phone, await slotOf(phone));
  const { size } = await table.view();
  await table.play(
    numbersTo(size.columns * size.rows)
      .map((number) => putHome(size, number))
      .join(";"),
  );
  await phone.choose("Back");
  await phone.tap(`[data-id="${photo}"]`);
  await phone.has(".finished-jigsaw canvas[height]");
});
