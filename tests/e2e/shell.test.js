// What the shell does around the page: one instance, bad disks, file dialogs, and the page's confinement.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { App, xdotool } from "../support/app.js";
import { until } from "../support/page.js";
import { builtIn, saveAs, saveFolder } from "../support/photos.js";
import { profile, scratchFolder, TARGET } from "../support/scratch.js";
import { towerMoves } from "../support/winning.js";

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

test("with no usable data folder the app starts, says so, and plays", async (context) => {
  const home = scratchFolder();
  writeFileSync(join(home, "data"), "");
  const app = await App.launch({ home });
  context.after(() => app.kill());
  await app.says(".toast", /Saving does not work/);
  assert.equal((await app.invoke("play", { game: "hanoi", notation: "1-2" })).moves, 1);
});

test("an export, erased and imported again, gives back the games and records", async (context) => {
  const app = await App.during(context);
  const [archive, table] = ["backup.zip", "records.csv"].map((name) => join(scratchFolder(), name));
  for (const notation of towerMoves(3))
    await app.invoke("play", { game: "hanoi", slot: "level-1", notation: notation.join("-") });
  await app.invoke("play", { game: "swap", notation: "1-2" });
  // A first deal is kept only once it has been shown.
  for (const game of ["hanoi", "sliding", "memory"]) await app.view(game);
  async function manage(...labels) {
    await app.go("#/");
    for (const label of ["Settings", "Your data", ...labels]) await app.choose(label);
  }
  for (const [title, path] of [
    ["Export everything", archive],
    ["Export records", table],
  ]) {
    await app.reload();
    await manage(title);
    await app.pickFile(path, title);
    await app.says(".toast", /The file was saved/);
  }
  assert.match(readFileSync(table, "utf8"), /^finished,size,code.*\n.*,hanoi:3,hanoi:3,/);
  async function state() {
    const { views, today: _, ...standing } = await app.invoke("overview");
    const games = views.map(({ id, code, moves, elapsedMs }) => [id, code, moves, elapsedMs]);
    return [games, standing, await app.invoke("records", { game: "hanoi" })];
  }
  const exported = await state();

  await manage("Erase my data", "Erase everything");
  await app.says(".door-path", /Stars: 0 of/);
  await manage("Import an export");
  await app.pickFile(archive, "Import an export");
  await app.choose("Import");
  await app.says(".toast", /Added: 1 finished game, 1 unfinished game\./);
  await app.says(".door-path", /Stars: 3 of/);
  assert.deepEqual(await state(), exported);
  await manage("Import an export");
  await app.pickFile(archive, "Import an export");
  await app.choose("Import");
  await app.says(".toast", /already has everything/);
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
  const reachOut = async (address) => {
    const ended = (element) => new Promise((end) => Object.assign(element, { onload: end, onerror: end }));
    const image = Object.assign(new Image(), { src: `${address}/image` });
    const frame = Object.assign(document.createElement("iframe"), { src: `${address}/frame` });
    const ends = [image, frame].map(ended);
    document.body.append(frame);
    navigator.sendBeacon?.(`${address}/beacon`);
    open(`${address}/window`);
    await Promise.all(ends);
    location.href = `${address}/page`;
  };
  const home = await app.run(() => location.href);
  await app.run(reachOut, address);
  // The shell answers in order, so it has judged the navigation by the time that it answers this.
  await app.invoke("ping");
  assert.equal(await app.driver.getCurrentUrl(), home);
  await fetch(`${address}/control`);
  assert.deepEqual(requests, ["/control"]);
});

test("a folder becomes a collection by the system's picker, and a ZIP file by the command line", async (context) => {
  const folder = saveFolder(
    "Summer",
    ["reef", "orbit"].map((name) => [`${name}.jpg`, builtIn(name)]),
  );
  const zip = join(scratchFolder(), "Winter.zip");
  execFileSync("python3", ["-m", "zipfile", "-c", zip, saveAs("forest.jpg", builtIn("forest"))]);
  const app = await App.launch({ args: [zip] });
  context.after(() => app.kill());
  await app.says("h1", /^Winter0 of 1 done$/);
  await app.go("#/album");
  for (const label of ["More", "Add a folder"]) await app.choose(label);
  await app.pickFile(folder, "Add a folder");
  await app.says("h1", /^Summer0 of 2 done$/);
});
