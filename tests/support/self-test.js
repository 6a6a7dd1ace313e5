import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { profile, scratchFolder } from "./scratch.js";

/** Runs a binary's self-test for the player whose folders are in `home`. */
export function runSelfTest(binary, home = scratchFolder()) {
  const [file, temporary] = [join(scratchFolder(), "verdict.json"), scratchFolder()];
  const env = { ...profile(home), TMPDIR: temporary };
  const { status, stderr } = spawnSync(binary, [`--self-test=${file}`], { env, encoding: "utf8", timeout: 300_000 });
  const verdict = JSON.parse(readFileSync(file, "utf8"));
  return { status, stderr, verdict, failed: verdict.checks.filter(({ failure }) => failure) };
}
