// Every control on the tour is tapped once, and then twice. The outcome must be the same.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Browser } from "../support/browser.js";
import { piece, until } from "../support/page.js";
import { furnish, stopsOf } from "../support/tour.js";
import { peg, towerMoves } from "../support/winning.js";

const GAPS_MS = [120, 200, 300];

let phone;
before(async () => {
  phone = await Browser.launch();
});
after(() => phone.finish());

/** Runs in the page. Marks each control with a name that is the same for all of its kind. */
function nameControls() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  // Counters take every tap, and lists and text fields are the system's.
  const controls = [...top.querySelectorAll("a, button:enabled, input")].filter(
    (control) => control.getClientRects().length > 0 && !control.closest("[data-quick], [inert], [type=text]"),
  );
  for (const control of controls) {
    const isOneOfMany = control.matches(
      ".day, .level, .picture-choice, .finished a, .earlier button, .game-card, .hole-row, .tiles input, .drill, .solves a",
    );
    const label = isOneOfMany ? "" : (control.ariaLabel ?? (control.closest("label") ?? control).textContent);
    const place = top.ariaLabel ?? top.querySelector("main").className;
    control.dataset.name = `${place} › ${control.className} ${label}`.replace(/[\d.,:]+/g, "#");
  }
  return controls.map((control) => control.dataset.name);
}

/** Runs in the page. Notes each command that changes something. */
function listenToCommands() {
  const changes =
    /^(play|undo|redo|restart|hint|lesson|settle|erase|export|import|pick|set_|change_|forget|bring|try_|open_|new_|next_|send_|larger)/;
  const { invoke } = __TAURI__.core;
  window.commands = [];
  __TAURI__.core.invoke = (command, args) => {
    if (changes.test(command)) window.commands.push(command);
    return invoke(command, args);
  };
}

/** Runs in the page. */
function outcome() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  // A short replay may have reached its end by now, or not.
  const hasPlayedOut = all(".timeline input").some(({ value, max }) => value === max);
  return {
    // A solution that is playing goes on by itself.
    commands: all(".transport").length > 0 ? window.commands.slice(0, 1) : window.commands,
    route: location.hash.replace(/\d{6,}|picture-.*/, "ID"),
    sheets: all("dialog").map((sheet) => sheet.ariaLabel),
    values: all("dialog input").map(({ type, checked, value }) => (type === "range" ? value : checked)),
    footer: all(".footer button").map(({ textContent }) =>
      hasPlayedOut ? textContent.replace("Replay", "Pause") : textContent,
    ),
    isCovered: all(".cover:not([hidden])").length > 0,
    hasToast: all(".toast").length > 0,
    held: all('.board [aria-pressed="true"]').length,
  };
}

test("two taps on any control do what one does", async (context) => {
  const furniture = await furnish(phone);
  const settings = { ...(await phone.invoke("startup")).settings, motion: "reduced" };
  await phone.run(listenToCommands);
  const tried = new Set();
  const faults = [];
  for (const { name: stop, arrive } of stopsOf(phone, furniture)) {
    const arriveAfresh = () =>
      phone
        .adjust(settings)
        .then(arrive)
        .then(() => phone.run(nameControls));
    let isAsArrived = true;
    const onceAndTwice = async (name, gap) => {
      const outcomes = [];
      for (const taps of [1, 2]) {
        if (!isAsArrived) await arriveAfresh();
        isAsArrived = false;
        const point = await phone.afresh(() => phone.centre(`[data-name=${JSON.stringify(name)}]`));
        await phone.run(() => window.commands.splice(0));
        await phone.tapRepeatedly([point, { x: point.x + 3, y: point.y - 2 }].slice(0, taps), gap);
        outcomes.push(await settled());
      }
      return outcomes;
    };
    for (const name of await arriveAfresh()) {
      if (tried.has(name)) continue;
      const gap = GAPS_MS[tried.add(name).size % GAPS_MS.length];
      let [once, twice] = await onceAndTwice(name, gap);
      // A slow screen looks settled before it is, and a first use may deal a game. A true fault comes again.
      if (once !== twice) [once, twice] = await onceAndTwice(name, gap);
      if (once !== twice) faults.push(`${stop}, ${name}, ${gap} ms apart: ${twice}, not ${once}`);
    }
  }
  context.diagnostic(`${tried.size} controls`);
  assert.deepEqual(faults, []);
  assert.ok(tried.size > 100);
});

/** The outcome, once it has stopped changing. */
async function settled() {
  for (let last; ; ) {
    await sleep(130);
    const now = JSON.stringify(await phone.run(outcome));
    if (now === last) return now;
    last = now;
  }
}

test("a board and Undo take taps as fast as they come", async () => {
  await phone.skipIntroductions();
  await phone.deal("hanoi:4");
  const pegs = await Promise.all([1, 2, 3].map((number) => phone.centre(peg(number))));
  const taps = towerMoves(4).slice(0, 9).flat();
  await phone.tapRepeatedly(
    taps.map((number) => pegs[number - 1]),
    60,
  );
  await phone.says(".moves b", /^9$/);
  await phone.tapRepeatedly(Array(4).fill(await phone.centre("button", "Undo")), 120);
  await phone.says(".moves b", /^5$/);
});

test("in Memory for two, a double tap does not open the other player's card, and a quick tap beside it does", async () => {
  await phone.deal("memory:32,players=2#k3f9");
  const open = async () => (await phone.view("memory")).board.cards.flatMap(({ face }, at) => (face ? at + 1 : []));
  const [first, second, third] = await Promise.all([1, 2, 3].map((card) => phone.centre(piece(card))));
  await phone.tapRepeatedly([first, second, second], 150);
  await settled();
  assert.deepEqual(await open(), [1, 2]);
  await phone.deal("memory:32,players=2#k3f9");
  await phone.tapRepeatedly([first, { ...second, x: second.x + 12 }, { ...third, x: third.x - 12 }], 150);
  await until(async () => String(await open()) === "3");
});

test("a double tap that ends a move on a board begins no other, even if it slips onto the next piece", async () => {
  for (const [code, first, second, begun] of [
    ["hanoi:4", peg(1), peg(2), "[data-lifted]"],
    ["swap:4x4#k3f9", piece(1), piece(7), '.cell[aria-pressed="true"]'],
    ["memory:18#k3f9", piece(20), piece(1), `${piece(2)}[data-open]`],
  ]) {
    await phone.deal(code);
    await phone.tap(first);
    const edge = await phone.run((second) => {
      const { right, y, height } = document.querySelector(second).getBoundingClientRect();
      return { x: right - 2, y: y + height / 2 };
    }, second);
    await phone.tapRepeatedly([edge, { ...edge, x: edge.x + 10 }], 200);
    await phone.says(".moves b", /^1$/);
    await settled();
    assert.equal(await phone.count(begun), 0, code);
  }
});
