// Calm play hides every figure and star, on a tour of the screens that have them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "../support/browser.js";
import { piece } from "../support/page.js";
import { furnish, tour } from "../support/tour.js";

test("calm play is offered at first, shows no figure or star on any screen, and lets cards wait", async (context) => {
  const calm = await Browser.during(context);
  const furniture = await furnish(calm);
  await calm.configure({ introduced: [], knowsHintCost: false });
  assert.equal(await calm.count(".switch"), 0);
  await calm.go("#/hanoi");
  for (const label of ["Calm play", "Got it"]) await calm.choose(label);
  await calm.lacks("dialog");
  await calm.settled();
  await calm.go("#/sliding");
  await calm.has(".rules");
  assert.equal(await calm.count(".switch"), 0);
  await calm.skipIntroductions();
  await calm.deal("memory:6#k3f9");
  for (const card of [1, 2]) await calm.tap(piece(card));
  await calm.says(".status", /Tap to go on/);
  assert.equal((await calm.view("memory")).settlesInMs, null);
  await calm.tap(piece(2));
  await calm.lacks("[data-open]");

  const adjust = calm.adjust.bind(calm);
  calm.adjust = (settings) => adjust({ ...settings, calm: true, knowsHintCost: false });
  const stops = [
    "introduction",
    "hanoi-hint",
    "more-help",
    "hanoi-won",
    "codes",
    "earlier",
    "help",
    "home",
    "daily",
    "path",
    "challenge",
    "memory-four",
    "calm-table",
  ];
  for await (const stop of tour(calm, furniture, "en", stops)) {
    const shown = await calm.run(() => [
      // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
      document.body.innerText,
      [...document.querySelectorAll(".stars")].some((s) => s.offsetWidth),
    ]);
    assert.doesNotMatch(
      shown[0],
      /\d:\d\d(?! ?[AP]?M?$)|\d moves?\b|\bpar\b(?! Four)|\bstars?\b|aim for|record/im,
      stop,
    );
    assert.equal(shown[1], false, stop);
    const counts = await calm.run(
      () => [...document.querySelectorAll(".player b")].filter((b) => b.offsetWidth).length,
    );
    assert.equal(counts, 0, stop);
  }
});
