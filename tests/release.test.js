// The Linux installers of a release build. The release workflow runs this before it publishes them.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { installers } from "./support/installers.js";
import { TARGET } from "./support/scratch.js";

test("each installer is at most 16 MB", () => {
  for (const path of installers("release")) assert.ok(statSync(path).size <= 16e6, `${path}: ${statSync(path).size}`);
});

test("the program holds no inspector or bridge", () => {
  const binary = readFileSync(join(TARGET, "release/parfour"));
  assert.ok(binary.includes("open_game"));
  for (const trace of ["internal_toggle_devtools')", "usage: bridge"]) assert.ok(!binary.includes(trace), trace);
});
