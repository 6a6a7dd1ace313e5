// The self-test, in the real window.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { App } from "../support/app.js";
import { ROOT, scratchFolder, TARGET } from "../support/scratch.js";
import { runSelfTest } from "../support/self-test.js";

const BINARY = join(TARGET, "debug/parfour");

test("it passes beside the player's own app, and touches none of their data", async (context) => {
  const app = await App.during(context);
  await app.invoke("play", { game: "hanoi", notation: "1-2" });
  await assert.rejects(app.invoke("self_test_plan"), { code: "unexpected" });

  const { status, verdict, failed } = runSelfTest(BINARY, app.home);
  assert.deepEqual([failed, verdict.passed, status], [[], true, 0]);
  assert.equal(verdict.checks.length, 15);
  assert.deepEqual(verdict.facts.insets, [0, 0, 0, 0]);
  assert.ok(verdict.facts.framesASecond > 0 && Array.isArray(verdict.facts.voices));

  await app.kill();
  const again = await App.during(context, { home: app.home });
  const photos = (await again.invoke("pictures")).filter(({ name }) => name);
  assert.deepEqual([(await again.view("hanoi")).moves, (await again.view("sliding")).moves, photos], [1, 0, []]);
});

test("it fails loudly, and names the check, in a build that cannot decode its HEIC", () => {
  const [bytes, broken] = [readFileSync(BINARY), join(scratchFolder(), "parfour")];
  const photo = readFileSync(join(ROOT, "src-tauri/crates/photo/tests/charts/colour/plain.heic"));
  // The compiler may put several copies of a constant into the program.
  for (let start = bytes.indexOf(photo); start >= 0; start = bytes.indexOf(photo, start + 1)) {
    bytes.fill(0, start + 32, start + photo.length);
  }
  writeFileSync(broken, bytes, { mode: 0o755 });
  const { status, stderr, verdict, failed } = runSelfTest(broken);
  assert.deepEqual([failed.map(({ name }) => name), verdict.passed, status], [["decode HEIC"], false, 1]);
  assert.match(stderr, /SELF-TEST FAILED: decode HEIC/);
});
