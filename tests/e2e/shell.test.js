// What the shell does around the page: one instance, bad disks, and the page's confinement.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { App, xdotool } from "../support/app.js";
import { until } from "../support/page.js";
import { builtIn, saveAs } from "../support/photos.js";
import { dataFolder, profile, scratchFolder, TARGET } from "../support/scratch.js";

test("a second launch brings the first window forward and hands it its photo", async (context) => {
  const app = await App.during(context);
  const { window } = app;
  xdotool("windowminimize", "--sync", window);
  const photo = saveAs("second launch.jpg", builtIn("reef"));
  const second = spawn(join(TARGET, "debug/parfour"), [basename(photo)], {
    cwd: dirname(photo),
    env: profile(app.home),
  });
  context.after(() => second.kill());
  assert.deepEqual(await once(second, "exit"), [0, null]);
  await app.says("h1", /Photo Swap/);
  assert.equal((await app.invoke("pictures"))[0].name, "second launch.jpg");
  assert.equal(xdotool("getactivewindow"), window);
});

test("a long import ends on its puzzle, and a longer one shows progress and can be cancelled", async (context) => {
  const photo = saveAs("again.jpg", builtIn("forest"));
  const patient = await App.launch({ args: Array(10).fill(photo) });
  context.after(() => patient.kill());
  await patient.says("h1", /Photo Swap/);
  await patient.choose("Got it");
  await patient.choose("Tap to start");
  await patient.kill();

  const hasty = await App.launch({ args: [...Array(500).fill(photo), saveAs("last.jpg", builtIn("reef"))] });
  context.after(() => hasty.kill());
  await hasty.says("dialog", /Photo (?!1 )\d+ of 501/);
  await hasty.choose("Cancel");
  await hasty.lacks("dialog");
  assert.deepEqual(
    (await hasty.invoke("pictures")).flatMap(({ name }) => name ?? []),
    ["again.jpg"],
  );
  await hasty.has("main.home");
});

test("unreadable saves are set aside, and the player is told", async (context) => {
  const home = scratchFolder();
  mkdirSync(dataFolder(home), { recursive: true });
  writeFileSync(join(dataFolder(home), "parfour.db"), "garbage ".repeat(1000));
  const app = await App.launch({ home });
  context.after(() => app.kill());
  await app.says(".toast", /kept as parfour-unreadable-1\.db/);
});

test("with no usable data folder the app starts, says so, and plays", async (context) => {
  const home = scratchFolder();
  writeFileSync(join(home, "data"), "");
  const app = await App.launch({ home });
  context.after(() => app.kill());
  await app.says(".toast", /Saving does not work/);
  assert.equal((await app.invoke("play", { game: "hanoi", notation: "1-2" })).moves, 1);
});

test("an error reaches the log that About names", async (context) => {
  const app = await App.during(context);
  for (const label of ["Settings", "Your data", "Import an export"]) await app.choose(label);
  await app.pickFile(saveAs("notes.zip", "not an archive"), "Import an export");
  await app.says(".toast", /not a Par Four export/);
  await app.run(() => void setTimeout(() => Promise.reject(new Error("a fault of the page"))));
  await app.says(".toast", /went wrong/);
  await app.press("Escape");
  await app.choose("About");
  await app.says("dialog code", /parfour\.log/);
  const log = (await app.text("dialog code")).split("\n").at(-1);
  await until(() => readFileSync(log, "utf8").includes("a fault of the page"));
});

test("the page can read no path and reach no server", async (context) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader("Access-Control-Allow-Origin", "*").end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => server.close());
  const address = `http://127.0.0.1:${server.address().port}`;
  const app = await App.during(context);
  const path = saveAs("private.jpg", builtIn("reef"));

  await assert.rejects(app.invoke("plugin:fs|read_file", { path }), /not allowed/);
  await assert.rejects(app.invoke("plugin:dialog|open", { options: {} }), /not allowed/);
  await assert.rejects(app.invoke("thumbnail", { picture: path.slice(0, -4) }), /picture_missing/);
  const fetches = (urls) =>
    Promise.all(
      urls.map((url) =>
        fetch(url).then(
          () => "read",
          () => "refused",
        ),
      ),
    );
  assert.deepEqual(
    await app.run(fetches, [`file://${path}`, `asset://localhost${path}`, address]),
    Array(3).fill("refused"),
  );
  await app.run((address) => {
    new Image().src = `${address}/image`;
    document.body.append(Object.assign(document.createElement("iframe"), { src: `${address}/frame` }));
    navigator.sendBeacon?.(`${address}/beacon`);
    open(`${address}/window`);
    location.href = `${address}/page`;
  }, address);
  await sleep(1000);
  await fetch(`${address}/control`);
  assert.deepEqual(requests, ["/control"]);
});
