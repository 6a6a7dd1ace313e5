// The Linux installers, as `./run test-package` has just made them.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { App } from "./support/app.js";
import { installers } from "./support/installers.js";
import { builtIn, saveAs, sideways } from "./support/photos.js";
import { ROOT, scratchFolder } from "./support/scratch.js";
import { runSelfTest } from "./support/self-test.js";
import { playByKeys, solution, winJoined, winMemory } from "./support/winning.js";

const [deb, rpm] = installers(process.env.PROFILE ?? "release");
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });
const asRoot = (...command) => run(...(process.getuid() === 0 ? [] : ["sudo"]), ...command);
const unpacked = scratchFolder();
run("dpkg-deb", "--extract", deb, unpacked);

test("both carry the icons, a valid desktop entry and metadata, and the licences", () => {
  const [entry, metadata, notices] = [
    "usr/share/applications/Par Four.desktop",
    "usr/share/metainfo/app.parfour.puzzles.metainfo.xml",
    "usr/lib/Par Four/THIRD-PARTY-LICENSES.txt",
  ];
  const inRpm = run("rpm", "--query", "--list", "--package", rpm);
  for (const path of [
    entry,
    metadata,
    notices,
    "usr/bin/parfour",
    "usr/share/icons/hicolor/256x256/apps/parfour.png",
  ]) {
    assert.ok(existsSync(join(unpacked, path)) && inRpm.includes(path), path);
  }
  assert.equal(run("desktop-file-validate", join(unpacked, entry)), "");
  run("appstreamcli", "validate", "--no-net", join(unpacked, metadata));
  assert.match(readFileSync(join(unpacked, entry), "utf8"), /Exec=parfour %F[\s\S]*MimeType=image\/jpeg/);
  assert.match(readFileSync(join(unpacked, entry), "utf8"), /^Comment=Tower[\s\S]*^Comment\[zh_CN\]=\p{Script=Han}/mu);
  assert.match(readFileSync(join(unpacked, metadata), "utf8"), /<p xml:lang="ar">\p{Script=Arabic}/u);
  assert.match(readFileSync(join(unpacked, notices), "utf8"), /^tauri 2\.[\s\S]*Permission is hereby granted/m);
});

test("nothing that switches on developer tools or the test bridge is among the app's dependencies", () => {
  const features = run(
    "cargo",
    "tree",
    "--locked",
    "--package",
    "parfour",
    "--edges",
    "normal",
    "--prefix",
    "none",
    "--format",
    "{p} {f}",
  );
  assert.match(features, /^tauri v2\S+ .*custom-protocol/m);
  assert.doesNotMatch(features, /^(tauri v\S+ .*\b(devtools|test)\b|tiny_http )/m);
});

test("the .deb installs, passes its self-test, all four games are won in it, and it is removed", async (context) => {
  assert.notEqual(spawnSync("dpkg-query", ["--status", "par-four"]).status, 0, "an installed Par Four is in the way");
  asRoot("dpkg", "--install", deb);
  try {
    const { failed, status } = runSelfTest("/usr/bin/parfour");
    assert.deepEqual([failed, status], [[], 0]);
    const app = await App.during(context, { binary: "/usr/bin/parfour" });
    const real = join(ROOT, "../shared/photos/phone_12mp_orient6.jpg");
    await app.go("#/album");
    await app.choose("Add photos");
    await app.pickFile(existsSync(real) ? real : saveAs("photo.jpg", sideways(builtIn("reef"))));
    await app.has(".stage .board");
    const [{ id, size }] = await app.invoke("pictures");
    assert.deepEqual(size, [1500, 2000]);
    await winJoined(app, `picture-${id}`);
    await app.has(".win");
    for (const game of ["hanoi", "sliding", "memory"]) {
      await app.go(`#/${game}`);
      if (game === "memory") await winMemory(app);
      else await playByKeys(app, solution((await app.view(game)).code));
      await app.has(".win");
    }
    await app.kill();
  } finally {
    asRoot("dpkg", "--purge", "par-four");
  }
  assert.ok(!existsSync("/usr/bin/parfour"));
});
