// The sliding solver, beside slidy and the known answers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TARGET } from "../support/scratch.js";
import { mean, median, release, report, shared, sum, timed } from "./measure.js";

const reference = shared("reference");

function solve(set, { args = [], program = release("examples/solve"), every = 1 } = {}) {
  const lines = readFileSync(join(reference, `${set}.tsv`), "utf8")
    .trim()
    .split("\n");
  const rows = lines
    .filter((line) => !line.startsWith("#"))
    .map((line) => line.split("\t"))
    .filter((_, at) => at % every === 0);
  const run = timed(program, args, rows.map(([, , code]) => `${code}\n`).join(""));
  const boards = run.stdout
    .trim()
    .split("\n")
    .map((line, at) => {
      const [length, proof, time] = line.split("\t");
      const [name, known] = rows[at].map(Number);
      if (proof === "exact") assert.equal(Number(length), known, `${set} ${name} is called exact`);
      return { name, known, length: Number(length), time: Number(time) };
    });
  return { ...run, boards, searching: sum(boards.map(({ time }) => time)) };
}

if (reference) {
  const peer = join(TARGET, "slidy");
  const manifest = join(ROOT, "tests/bench/slidy/Cargo.toml");
  execFileSync("cargo", ["build", "--quiet", "--release", "--manifest-path", manifest, "--target-dir", peer], {
    stdio: "inherit",
  });
  const rounds = Array.from({ length: 5 }, () => ({
    korf: solve("korf100", { args: ["--exact", "--threads", "1"] }),
    slidy: solve("korf100", { program: join(peer, "release/slidy-peer") }),
  }));
  const typical = (figure) => median(rounds.map(figure));
  report("Korf's 100 on one thread", {
    ours: typical(({ korf }) => korf.searching),
    peer: typical(({ slidy }) => slidy.searching),
    unit: "ms",
    atMost: 0.1,
  });
  report("its memory", { ours: typical(({ korf }) => korf.megabytes), unit: "MB", atMost: 96 });
  report("building the tables on one thread", {
    ours: typical(({ korf }) => korf.wall - korf.searching),
    unit: "ms",
    atMost: 3000,
  });

  for (const set of ["fifteen-slow", "fifteen-80-moves"]) {
    const { boards } = solve(set);
    report(`${set}, most moves over`, {
      ours: Math.max(...boards.map(({ length, known }) => length - known)),
      atMost: 10,
    });
  }
  const fives = solve("korf-felner50").boards;
  report("Korf and Felner's 5x5, mean moves", { ours: mean(fives.map(({ length }) => length)), atMost: 110 });
  // Each takes a second, and the set has fifty of each size.
  const large = solve("large-boards", { every: 5 }).boards;
  const share = (boards) => mean(boards.map(({ length, known }) => length / known));
  report("large boards, share of Tatham's moves", { ours: share(large), atMost: 0.6 });
  for (const side of new Set(large.map(({ name }) => name))) {
    report(`  ${side}x${side}`, { ours: share(large.filter(({ name }) => name === side)) });
  }
  report("the longest answer", {
    ours: Math.max(...[...fives, ...large].map(({ time }) => time)),
    unit: "ms",
    atMost: 1000,
  });
}
