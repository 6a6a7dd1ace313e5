// Drills, challenges and the review by stages, in Chromium at a phone's size.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Browser } from "../support/browser.js";
import { until } from "../support/page.js";
import { playByKeys, slotOf, solution } from "../support/winning.js";

let phone;
before(async () => {
  phone = await Browser.launch({ viewport: { width: 390, height: 844 } });
});
after(() => phone.finish());

/** Taps the marked tile until the game is won. */
async function followMarks(slot) {
  for (let view = await phone.view("sliding", slot); !view.solved; ) {
    await phone.tap("[data-hinted]");
    const { moves } = view;
    await until(async () => (await phone.view("sliding", slot)).moves > moves);
    view = await phone.view("sliding", slot);
  }
}

test("a drill is watched, done with marks, and done alone, where a wrong move is answered and taken back", async () => {
  await phone.go("#/");
  await phone.tap(".door-path");
  await phone.tap(".next-step");
  await phone.says(".status", /Disc 2 is going to peg 2/);
  await phone.choose("Play");
  await phone.says(".win", /That is the idea/);
  await phone.choose("Your turn");
  await phone.has("[data-hinted]");
  await phone.press("1", "2");
  await phone.says(".status", /Disc 1 now blocks peg 2, where disc 2 has to go/);
  await phone.choose("Undo");
  await phone.says(".status", /Move disc 1 to peg 3/);
  await phone.press("1", "3", "1", "2", "3", "2");
  await phone.choose("Now on your own");
  await phone.says("h1", /on your own/);
  const { code } = await phone.view("hanoi", await slotOf(phone));
  assert.equal(await phone.count("[data-hinted]"), 0);
  await playByKeys(phone, solution(code));
  await until(async () => (await phone.count(".win [data-earned]")) === 3);
  await phone.choose("Next step");
  await phone.says("h1", /A small tower as one thing/);
  await phone.tap("header button", "Back");
  await phone.says(".step[aria-current]", /A small tower/);
  assert.equal(await phone.count(".step [data-earned]"), 3);
});

test("a drill ends once its tiles are home, and can be done again", async () => {
  await phone.go("#/sliding/learn-lead-marks");
  await followMarks("learn-lead-marks");
  await phone.says(".win", /Well done/);
  assert.equal((await phone.view("sliding", "learn-lead-marks")).board.tiles[0], 1);
  await phone.go("#/sliding/learn-lead-marks");
  await phone.says(".status", /lead 1 to its place/);
});

test("a challenge names its par, says when that is past, and leads on once it is met", async () => {
  await phone.go("#/levels/sliding/challenges");
  assert.equal(await phone.count(".challenges .step"), 60);
  await phone.tap('[href$="challenge-1"]');
  await phone.says(".status", /can be done in 3 moves/);
  const way = solution((await phone.view("sliding", "challenge-1")).code);
  await playByKeys(phone, ["R", "L", way[0]]);
  await phone.says(".status", /There is a shorter way/);
  await playByKeys(phone, way.slice(1));
  await phone.says(".win .primary", /Play again/);
  await phone.choose("Play again");
  await phone.lacks(".win");
  await playByKeys(phone, way);
  await phone.says(".win", /Perfect/);
  await phone.choose("Next step");
  await phone.says("h1", /Challenge 2/);
  await phone.tap("header button", "Back");
  await phone.says(".next-step", /Challenge 2/);
  await phone.says("header .chip", /Stars: 4 of 246/);
  await phone.go("#/");
  await phone.says(".door-path", /Stars: 7 of 555/);
});

test("a review opens on the stage that cost most, plays the shorter way, and offers it as a drill", async () => {
  await phone.deal("sliding:4x4#k3f9");
  const { id } = await phone.run(async () => {
    const ask = (command, more) => __TAURI__.core.invoke(command, { game: "sliding", ...more });
    for (;;) {
      const view = await ask("play", { notation: (await ask("lesson")).notation });
      if (view.solved) return view;
    }
  });
  const stages = await phone.invoke("stages", { id });
  const worst = stages.reduce((most, stage) => (stage.moves - stage.par > most.moves - most.par ? stage : most));
  const figures = new RegExp(`${worst.moves} moves, par ${worst.par}`);
  await phone.go("#/sliding");
  await phone.choose("Review");
  await phone.says('.stages [aria-current="true"]', figures);
  await phone.says(
    ".status",
    new RegExp(`${worst.moves - worst.par} moves shorter than yours\\. Your way had 0 slips`),
  );
  await phone.choose("Replay");
  await phone.says(".status", /Shorter way: move (?!1 )\d+ of/);
  await phone.choose("Practise");
  await phone.says(".status", new RegExp(`can be done in ${worst.par} moves`));
  await playByKeys(phone, worst.way);
  await until(async () => (await phone.count(".win [data-earned]")) === 3);
  await phone.choose("Play again");
  await phone.lacks(".win");
  const [aim, back] = [await phone.text(".par span"), { U: "D", D: "U", L: "R", R: "L" }[worst.way[0]]];
  await playByKeys(phone, [worst.way[0], back, ...worst.way]);
  await phone.says(".win", new RegExp(`${aim} ${worst.par}`));
  await phone.tap("header button", "Back");
  await phone.says('.stages [aria-current="true"]', figures);
  await phone.choose("Against perfect play");
  await phone.has(".timeline");
});
