// Each game is won in the real window by keyboard, going only by what Orca says.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { App, xdotool } from "../support/app.js";
import { startOrca } from "../support/orca.js";
import { solution, towerMoves } from "../support/winning.js";

let app;
let orca;
before(async () => {
  orca = await startOrca();
  app = await App.launch();
  await app.watch();
  await app.skipIntroductions();
  xdotool("windowactivate", "--sync", app.window);
});
after(async () => {
  await app.kill();
  await orca.stop();
});

/** Gives what a key makes Orca say. Fails if anything is said twice, or if the speech is long. */
async function press(key, expected) {
  xdotool("key", key);
  const said = await orca.listen(app, expected);
  assert.equal(new Set(said).size, said.length, said.join(" | "));
  assert.ok(said.join().length < 200, said.join(" | "));
  return said.join(" ");
}

/** Gives what is said of the first piece that Tab reaches. */
async function enterBoard(code, goal, firstPiece) {
  await app.deal(code);
  await orca.listen(app, goal);
  for (let tabs = 0; tabs < 8; tabs++) {
    const said = await press("Tab", /button|embedded/);
    if (firstPiece.test(said)) return said;
  }
  assert.fail("Tab does not reach the board");
}

/** Moves the focus from one cell to another by the arrows, and gives what is said of the last. */
async function walk(from, to, columns) {
  const [across, down] = [(to % columns) - (from % columns), Math.floor(to / columns) - Math.floor(from / columns)];
  const keys = [
    ...Array(Math.abs(across)).fill(across > 0 ? "Right" : "Left"),
    ...Array(Math.abs(down)).fill(down > 0 ? "Down" : "Up"),
  ];
  let said = "";
  for (const key of keys) said = await press(key, /button/);
  return said;
}

test("Tower of Hanoi", async () => {
  await enterBoard("hanoi:3", /Move the whole tower to peg 2/, /Peg 1\. Discs from the top: 1, 2, 3/);
  const pegs = [[1, 2, 3], [], []];
  let at = 0;
  for (const [from, to] of towerMoves(3).map((move) => move.map((peg) => peg - 1))) {
    await walk(at, from, 3);
    await press("Return", new RegExp(`Disc ${pegs[from][0]} is lifted`));
    // A peg says what it holds now, and not what it held when it was first visited.
    assert.ok((await walk(from, to, 3)).includes(pegs[to].length > 0 ? `top: ${pegs[to].join(", ")} ` : "Empty"));
    pegs[to].unshift(pegs[from].shift());
    await press(
      "Return",
      pegs[1].length === 3 ? /Perfect! 7 moves.*Stars: 3 of 3/ : new RegExp(`moved to peg ${to + 1}`),
    );
    at = to;
  }
});

test("Fifteen", async () => {
  await enterBoard("sliding:4 1 3/7 2 6/0 5 8", /Slide the tiles into order/, /Fifteen board/);
  const rows = [...(await press("Return", /Row 3/)).matchAll(/Row \d: ([^.]+)/g)].map(([, row]) =>
    row.replace("gap", "0"),
  );
  const moves = solution(`sliding:${rows.join("/")}`);
  for (const [at, move] of moves.entries()) {
    await press(
      { U: "Up", D: "Down", L: "Left", R: "Right" }[move],
      at + 1 < moves.length ? /Tile \d, row.*Gap, row/ : /Perfect/,
    );
  }
});

test("Photo Swap", async () => {
  const cellOf = (name) => name.charCodeAt(0) - 65 + 2 * (name[1] - 1);
  let [at, said] = [0, await enterBoard("swap:2x2#a", /Swap tiles/, /A1, /)];
  for (let cell = 0; cell < 4 && !/Perfect/.test(said); ) {
    if (at !== cell) said = await walk(at, cell, 2);
    const home = said.match(/holds the tile from (\w+)/)?.[1];
    at = home ? cellOf(home) : cell++;
    if (!home) continue;
    await press("Return", /Now choose/);
    await walk(cell, at, 2);
    said = await press("Return", /tiles are in place|Perfect/);
  }
  assert.match(said, /Perfect/);
});

test("Memory", async () => {
  await enterBoard("memory:2,deck=pictures#a", /Turn two cards/, /Face down, row 1, column 1/);
  let at = 0;
  async function turn(card) {
    await walk(at, card, 2);
    at = card;
    return press("Return", /partner|pair|moves in/);
  }
  const faces = [];
  for (let card = 0; card < 4; card++) faces.push((await turn(card)).match(/(\w+)\. (Now|Not|A pair)/)[1]);
  assert.equal(new Set(faces).size, 2);
  for (const face of new Set(faces)) {
    await turn(faces.indexOf(face));
    assert.match(await turn(faces.lastIndexOf(face)), face === faces[0] ? /A pair! 1 pair to go/ : /4 moves in/);
  }
});
