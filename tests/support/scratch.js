import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

const parent = mkdtempSync(join(tmpdir(), "parfour-"));
process.on("exit", () => rmSync(parent, { recursive: true, force: true, maxRetries: 3 }));

/** A folder that goes when the test file ends. */
export const scratchFolder = () => mkdtempSync(join(parent, "scratch-"));

/** The environment of every launch. The seed makes each fresh deal the same from run to run. */
export const SEEDED = { ...process.env, PARFOUR_SEED: process.env.PARFOUR_SEED ?? "1" };

/** Keeps an app's data, settings and caches inside `home`. */
export const profile = (home) => ({
  ...SEEDED,
  XDG_DATA_HOME: join(home, "data"),
  XDG_CONFIG_HOME: join(home, "config"),
  XDG_CACHE_HOME: join(home, "cache"),
});

export const dataFolder = (home) => join(home, "data/app.parfour.puzzles");
