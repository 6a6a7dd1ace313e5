// Drills, challenges and the review by stages, in the real window at a phone's size.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { App } from "../support/app.js";
import { until } from "../support/page.js";
import { playByKeys, slotOf, solution } from "../support/winning.js";

let app;
before(async () => {
  app = await App.launch();
  await app.skipIntroductions();
  await app.resize(390, 844);
});
after(() => app.kill());

/** Taps the marked tile until the game is won. */
async function followMarks(slot) {
  for (let view = await app.view("sliding", slot); !view.solved; ) {
    await app.tap("[data-hinted]");
    const { moves } = view;
    await until(async () => (await app.view("sliding", slot)).moves > moves);
    view = await app.view("sliding", slot);
  }
}

test("a drill is watched, done with marks, and done alone, where a wrong move is answered and taken back", async () => {
  await app.go("#/");
  await app.tap(".door-learn");
  await app.tap(".drill[aria-current]");
  await app.says(".status", /Disc 2 is going to peg 2/);
  await app.choose("Play");
  await app.says(".win", /That is the idea/);
  await app.choose("Your turn");
  await app.has("[data-hinted]");
  await app.press("1", "2");
  await app.says(".status", /Disc 1 now blocks peg 2, where disc 2 has to go/);
  await app.choose("Undo");
  await app.says(".status", /Move disc 1 to peg 3/);
  await app.press("1", "3", "1", "2", "3", "2");
  await app.choose("Now on your own");
  await app.says("h1", /on your own/);
  const { code } = await app.view("hanoi", await slotOf(app));
  assert.equal(await app.count("[data-hinted]"), 0);
  await playByKeys(app, solution(code));
  await until(async () => (await app.count(".win [data-earned]")) === 3);
  await app.choose("Next lesson");
  await app.says("h1", /A small tower as one thing/);
  await app.tap("header button", "Back");
  await app.says(".drill[aria-current]", /A small tower/);
  assert.equal(await app.count(".drill [data-earned]"), 3);
});

test("a drill ends once its tiles are home, and can be done again", async () => {
  await app.go("#/sliding/learn-lead-marks");
  await followMarks("learn-lead-marks");
  await app.says(".win", /Well done/);
  assert.equal((await app.view("sliding", "learn-lead-marks")).board.tiles[0], 1);
  await app.go("#/sliding/learn-lead-marks");
  await app.says(".status", /lead 1 to its place/);
});

test("a challenge names its par, says when that is past, and leads on once it is met", async () => {
  await app.go("#/levels/sliding");
  await app.choose("Challenges");
  await until(async () => (await app.count(".level")) === 60);
  await app.tap(".level[aria-current]");
  await app.says(".status", /can be done in 3 moves/);
  const way = solution((await app.view("sliding", "challenge-1")).code);
  await playByKeys(app, ["R", "L", way[0]]);
  await app.says(".status", /There is a shorter way/);
  await playByKeys(app, way.slice(1));
  await app.says(".win .primary", /Play again/);
  await app.choose("Play again");
  await app.lacks(".win");
  await playByKeys(app, way);
  await app.says(".win", /Perfect/);
  await app.choose("Next challenge");
  await app.says("h1", /Challenge 2/);
});

test("a review opens on the stage that cost most, plays the shorter way, and offers it as a drill", async () => {
  await app.deal("sliding:4x4#k3f9");
  const { id } = await app.run(async () => {
    const ask = (command, more) => __TAURI__.core.invoke(command, { game: "sliding", ...more });
    for (;;) {
      const view = await ask("play", { notation: (await ask("lesson")).notation });
      if (view.solved) return view;
    }
  });
  const stages = await app.invoke("stages", { id });
  const worst = stages.reduce((most, stage) => (stage.moves - stage.par > most.moves - most.par ? stage : most));
  const figures = new RegExp(`${worst.moves} moves, par ${worst.par}`);
  await app.go("#/sliding");
  await app.choose("Review");
  await app.says('.stages [aria-current="true"]', figures);
  await app.says(".status", new RegExp(`${worst.moves - worst.par} moves shorter than yours\\. Your way had 0 slips`));
  await app.choose("Replay");
  await app.says(".status", /Shorter way: move 2 of/);
  await app.choose("Practise");
  await app.says(".status", new RegExp(`can be done in ${worst.par} moves`));
  await playByKeys(app, worst.way);
  await until(async () => (await app.count(".win [data-earned]")) === 3);
  await app.tap("header button", "Back");
  await app.says('.stages [aria-current="true"]', figures);
  await app.choose("Against perfect play");
  await app.has(".timeline");
});
