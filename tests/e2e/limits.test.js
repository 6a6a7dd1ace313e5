// A photo past a limit is refused from its header, so a small cap on memory must be enough.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bitmap, builtIn, saveAs } from "../support/photos.js";
import { TARGET } from "../support/scratch.js";

function assertRefused(path, reason) {
  const command = ["--data=32000000", join(TARGET, "debug/examples/import"), path, `${path}.out`];
  const { status, stderr } = spawnSync("prlimit", command, { encoding: "utf8" });
  assert.match(stderr, reason);
  assert.equal(status, 1);
}

test("too many pixels are refused within 32 MB", () => {
  const file = bitmap(48, () => [0, 0, 0]);
  for (const at of [18, 22]) file.writeInt32LE(20_000, at);
  assertRefused(saveAs("vast.bmp", file), /260 megapixels/);
});

test("too large a file is refused within 32 MB", () => {
  const path = saveAs("heavy.jpg", builtIn("reef"));
  truncateSync(path, 400e6);
  assertRefused(path, /300 MB/);
});
