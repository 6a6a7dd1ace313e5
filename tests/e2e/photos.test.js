// The player's photos, from the system's file dialog to a solved puzzle.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { App, clipboard, xdotool } from "../support/app.js";
import { piece, until } from "../support/page.js";
import { bitmap, builtIn, saveAs, sideways } from "../support/photos.js";
import { ROOT } from "../support/scratch.js";
import { slotOf, winJoined, winSwap } from "../support/winning.js";

let app;
before(async () => {
  app = await App.launch();
  await app.skipIntroductions();
});
after(() => app.kill());

async function pick(path) {
  await app.deal("swap:3x3");
  await app.choose("Picture");
  await app.choose("Add photos");
  await app.pickFile(path);
}

async function paste(type, bytes) {
  const owner = spawn("xclip", ["-quiet", "-selection", "clipboard", "-t", type, saveAs("clipboard", bytes)], {
    stdio: "ignore",
  });
  await until(() => clipboard(type) === bytes);
  const route = () => app.run(() => location.hash);
  const before = await route();
  xdotool("windowactivate", "--sync", app.window, "key", "ctrl+v");
  await until(async () => (await route()) !== before).finally(() => owner.kill());
}

test("a photo from the file dialog is upright, outlives its original and is solved", async () => {
  const path = saveAs("IMG_0001.JPG", sideways(builtIn("reef")));
  await pick(path);
  await app.choose("Start");
  rmSync(path);
  await app.lacks("dialog");
  await app.reload();
  await app.choose("Tap to start");
  assert.deepEqual((await app.view("swap")).pictures[0].frame, { x: 0, y: 0, width: 1500, height: 2000 });
  await until(() => app.run(() => document.querySelector(".picture").height > 300));
  assert.equal(await app.count("[data-badge]"), 0);
  await winSwap(app, (first, second) => app.drag(first, second));
  await app.has(".win");
});

test("a photo dropped on the window becomes the puzzle", async (context) => {
  await app.go("#/");
  await app.resize(1000, 700);
  const uri = pathToFileURL(saveAs("dropped żółć.jpg", builtIn("garden")));
  const source = spawn("/usr/bin/python3", [join(ROOT, "tests/support/drag_source.py"), uri], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  context.after(() => source.kill());
  const events = new Set();
  createInterface(source.stdout).on("line", (event) => events.add(event));
  const window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Drag source$");
  xdotool("windowmove", "--sync", window, 1200, 300, "mousemove", "--window", window, 50, 50, "mousedown", 1);
  /** A drag goes a step further only when the pointer moves, so the pointer wobbles while it waits. */
  async function hover(x, event) {
    let steps = 0;
    await until(() => {
      xdotool("mousemove", x + (steps++ % 2), 350);
      return events.has(event);
    }, `the drag to be ${event}`);
  }
  await hover(1220, "begun");
  await hover(500, "accepted");
  xdotool("mouseup", 1);
  await app.says("h1", /Photo Swap/);
  const [{ id, name }] = await app.invoke("pictures");
  assert.deepEqual([name, id], ["dropped żółć.jpg", await app.run(() => location.hash.split("picture-")[1])]);
});

test("a half-downloaded photo is named, and the game is untouched", async () => {
  await pick(saveAs("half.jpg", builtIn("forest").subarray(0, 90_000)));
  const before = await app.view("swap");
  await app.says(".refusals", /half\.jpg.*cut off/);
  await app.choose("Got it");
  assert.deepEqual(await app.view("swap"), before);
});

test("pasted files all show in the album, a name stays text, and a logo on white wears badges", async () => {
  const name = "<img src=x onerror=alert(1)> żółć 写真.JPG";
  const logo = bitmap(600, (x, y) => (Math.hypot(x - 300, y - 300) < 90 ? [30, 30, 200] : [255, 255, 255]));
  await app.deal("swap:3x3");
  const paths = [saveAs(name, logo), saveAs("second.jpg", builtIn("orbit"))];
  await paste("text/uri-list", paths.map((path) => `${pathToFileURL(path)}\r\n`).join(""));
  await app.says(".toast", /2 photos were added/);
  await app.centre(".shelf button", "second.jpg");
  await app.tap(".shelf button", name);
  await until(async () => (await app.count(".cell[data-badge]")) >= 8);
  await app.deal("swap:3x3");
  await app.choose("Picture");
  await app.centre(".picture-choice", name);
  assert.equal(await app.count('img[src="x"]'), 0);
});

test("the framer's zoom and pan choose what Rust cuts", async () => {
  await app.choose("Garden");
  await app.has(".framer-window");
  await app.still();
  await app.tap(".framer-window");
  await app.press(..."+".repeat(15), ...Array(20).fill("ArrowLeft"));
  await app.choose("Start");
  await app.lacks("dialog");
  const [{ picture, frame }] = (await app.view("swap")).pictures;
  assert.deepEqual([picture, frame.x, frame.width, frame.height], ["garden", 0, 800, 600]);
});

test("holding Peek shows the whole picture", async () => {
  const isWholeShown = () => app.run(() => getComputedStyle(document.querySelector(".whole-picture")).opacity === "1");
  await app.deal("sliding:3x3,picture=reef");
  await until(() => app.run((tile) => document.querySelector(`${tile} canvas`).height !== 150, piece(1)));
  await app.grab(await app.centre("button", "Peek"));
  await until(isWholeShown);
  await app.letGo();
  await until(async () => !(await isWholeShown()));
});

test("a photo from the album's file dialog is solved by dragging joined pieces, and leads on to the next", async () => {
  await app.go("#/album");
  await app.choose("Add photos");
  await app.pickFile(saveAs("balloons.jpg", builtIn("balloons")));
  await app.has(".stage .board[data-joined]");
  await winJoined(app, await slotOf(app));
  await app.choose("Next photo");
  await app.lacks(".win");
  await app.choose("Back");
  await app.centre(".tag.done");
});
