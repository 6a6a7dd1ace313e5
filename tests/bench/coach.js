// The sliding solver, beside slidy and the known answers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchFolder, TARGET } from "../support/scratch.js";
import { mean, median, release, report, shared, sum, timed } from "./measure.js";

const ONE_THREAD = ["--exact", "--threads", "1"];
const ROUNDS = 5;
const solver = release("examples/solve");
const slidy = join(TARGET, "slidy/release/slidy-peer");

function run(program, args, codes) {
  const result = timed(program, args, codes.map((code) => `${code}\n`).join(""));
  const answers = result.stdout
    .trim()
    .split("\n")
    .map((line) => line.split("\t"))
    .map(([length, proof, time]) => ({ length: Number(length), proof, time: Number(time) }));
  return { ...result, answers, searching: sum(answers.map(({ time }) => time)) };
}

/** Every 4x4 that can be solved is as likely as any other, as in a deal. */
function randomBoard() {
  const unplaced = Array.from({ length: 16 }, (_, tile) => tile);
  const rows = Array.from({ length: 4 }, () =>
    Array.from({ length: 4 }, () => unplaced.splice(randomInt(unplaced.length), 1)[0]),
  );
  const tiles = rows.flat().filter((tile) => tile !== 0);
  const inversions = sum(tiles.map((tile, at) => tiles.slice(at).filter((later) => later < tile).length));
  const canBeSolved = (inversions + rows.findIndex((row) => row.includes(0))) % 2 === 1;
  return canBeSolved ? `sliding:${rows.map((row) => row.join(" ")).join("/")}` : randomBoard();
}

function assertAgreement(codes, ours, peer) {
  const verdicts = ({ answers }) => answers.map(({ length, proof }, at) => `${codes[at]}: ${length} ${proof}`);
  assert.deepEqual(verdicts(ours), verdicts(peer));
}

/** Each round has boards of its own, so this is the round with the median ratio. */
function typicalRound(rounds) {
  const ratio = ({ ours, peer }) => ours / peer;
  return rounds.find((round) => ratio(round) === median(rounds.map(ratio)));
}

function randomBoards() {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const codes = Array.from({ length: 60 }, randomBoard);
    const [ours, peer] = [run(solver, ONE_THREAD, codes), run(slidy, [], codes)];
    assertAgreement(codes, ours, peer);
    return { ours: ours.searching, peer: peer.searching, megabytes: ours.megabytes };
  });
  report("60 random boards on one thread", { ...typicalRound(rounds), unit: "ms", atMost: 0.0666 });
  report("its memory", { ours: Math.max(...rounds.map(({ megabytes }) => megabytes)), unit: "MB", atMost: 96 });
}

function launches() {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const [codes, folder] = [[randomBoard()], scratchFolder()];
    const launch = () => run(solver, ["--exact", "--cache", folder], codes);
    const [first, second, peer] = [launch(), launch(), run(slidy, [], codes)];
    assertAgreement(codes, second, peer);
    return { first, second, peer };
  });
  const typical = (figure) => median(rounds.map(figure));
  const ours = typical(({ second }) => second.cpu);
  report("CPU time from a second launch to a proved 4x4", { ours, unit: "ms", atMost: 500 });
  report("  against slidy's", { ours, peer: typical(({ peer }) => peer.cpu), unit: "ms" });
  report("  against the first launch's", { ours, peer: typical(({ first }) => first.cpu), unit: "ms" });
  report("the first launch's wait", { ours: typical(({ first }) => first.wall), unit: "ms", atMost: 3000 });
  report("its memory", { ours: typical(({ first }) => first.megabytes), unit: "MB", atMost: 96 });
}

function solve(set, { args = [], program = solver, every = 1 } = {}) {
  const lines = readFileSync(join(reference, `${set}.tsv`), "utf8")
    .trim()
    .split("\n");
  const rows = lines
    .filter((line) => !line.startsWith("#"))
    .map((line) => line.split("\t"))
    .filter((_, at) => at % every === 0);
  const codes = rows.map(([, , code]) => code);
  const result = run(program, args, codes);
  const boards = result.answers.map(({ length, proof, time }, at) => {
    const [name, known] = rows[at].map(Number);
    if (proof === "exact") assert.equal(length, known, `${set} ${name} is called exact`);
    return { name, known, length, time };
  });
  return { ...result, boards };
}

const [manifest, built] = [join(ROOT, "tests/bench/slidy/Cargo.toml"), join(TARGET, "slidy")];
execFileSync("cargo", ["build", "--quiet", "--release", "--manifest-path", manifest, "--target-dir", built], {
  stdio: "inherit",
});
randomBoards();
launches();

const reference = shared("reference");
if (reference) {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    korf: solve("korf100", { args: ONE_THREAD }),
    slidy: solve("korf100", { program: slidy }),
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
