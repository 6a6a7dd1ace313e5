import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TARGET } from "../support/scratch.js";

export const release = (name) => join(TARGET, "release", name);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const round = (value) => Number(value.toPrecision(3));

/** A path in `../shared`, or nothing if it is not there. */
export function shared(name) {
  const path = join(ROOT, "../shared", name);
  if (existsSync(path)) return path;
  console.log(`  skipped: there is no ../shared/${name}`);
}

/** With a `peer`, the target is for the ratio to it. */
export function report(what, { ours, peer, unit = "", atMost, atLeast }) {
  const value = peer === undefined ? ours : ours / peer;
  const figures = `${round(ours)} ${unit}${peer === undefined ? "" : ` against ${round(peer)}, ratio ${round(value)}`}`;
  const target = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  const verdict = value > atMost || value < atLeast ? "MISSED" : "met";
  console.log(`  ${what}: ${figures.trim()}${(atMost ?? atLeast) === undefined ? "" : ` (${target}: ${verdict})`}`);
}

/** Runs a program to its end. Its times are in milliseconds. */
export function timed(program, args, input) {
  const started = performance.now();
  const script = 'TIMEFORMAT="%3U %3S"; time /usr/bin/time -f %M "$@"';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "-", program, ...args], {
    input,
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  const [kilobytes, user, system] = stderr.trim().split(/\s+/).slice(-3).map(Number);
  return { stdout, wall: performance.now() - started, cpu: 1000 * (user + system), megabytes: kilobytes / 1000 };
}
