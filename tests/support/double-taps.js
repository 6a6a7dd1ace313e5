// Taps each control on a tour, and then taps the same spot again. The second tap must change nothing.

import { isDeepStrictEqual } from "node:util";

const GAPS_MS = [120, 200, 300];

/** The commands that change something. */
const CHANGES =
  /^(play|undo|redo|restart|hint|lesson|settle|erase|export|import|pick|set_|change_|forget|bring|try_|open_|new_|next_|send_|larger|remove|rotate|save_|answer_|cancel)/;

/** Runs in the page. Marks each control with a name that is the same for all of its kind. */
function nameControls() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  // Counters take every tap, and lists and text fields are the system's.
  const controls = [...top.querySelectorAll("a, button:enabled, input")].filter(
    (control) => control.getClientRects().length > 0 && !control.closest("[data-quick], [inert], [type=text]"),
  );
  for (const control of controls) {
    const isOneOfMany = control.matches(
      ".day, .step, .picture-choice, .finished a, .earlier button, .game-card, .daily-row, .tiles input, .solves a",
    );
    const label = isOneOfMany ? "" : (control.ariaLabel ?? (control.closest("label") ?? control).textContent);
    const place = top.ariaLabel ?? top.querySelector("main").className;
    control.dataset.name = `${place} › ${control.className} ${label}`.replace(/[\d.,:]+/g, "#");
  }
  return controls.map((control) => control.dataset.name);
}

/** Runs in the page. */
function describeScreen() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    place: {
      route: location.hash,
      sheets: all("dialog").map((sheet) => sheet.ariaLabel),
      footer: all(".footer button").map(({ textContent }) => textContent),
      isCovered: all(".cover:not([hidden])").length > 0,
    },
    values: all("dialog input").map(({ type, checked, value }) => (type === "range" ? value : checked)),
    hasToast: all(".toast").length > 0,
    held: all('.board [aria-pressed="true"]').length,
  };
}

/** The screen once it has settled, and the commands that have changed something since the last look. */
async function look(phone) {
  await phone.settled();
  const commands = await phone.run(() => activity.takeCommands());
  return { screen: await phone.run(describeScreen), commands: commands.filter((name) => CHANGES.test(name)) };
}

/** Tries each kind of control once, at the first of `stops` that has it. Gives the faults and the number tried. */
export async function tapEachTwice(phone, stops, gaps = GAPS_MS) {
  const settings = { ...(await phone.invoke("startup")).settings, motion: "reduced" };
  const tried = new Set();
  const faults = [];
  for await (const stop of stops) {
    async function arrive() {
      await phone.adjust(settings);
      await stop.arrive();
      return phone.run(nameControls);
    }
    const names = await arrive();
    const { place } = await phone.run(describeScreen);
    for (const name of names) {
      if (tried.has(name)) continue;
      const gap = gaps[tried.add(name).size % gaps.length];
      // Many taps leave the page at the stop, and then the next control needs no new journey.
      const isAtStop = isDeepStrictEqual((await phone.run(describeScreen)).place, place);
      if (!isAtStop || !(await phone.run(nameControls)).includes(name)) await arrive();

      const point = await phone.centre(`[data-name=${JSON.stringify(name)}]`);
      await phone.sendTap(point);
      const once = { ...(await look(phone)), commands: [] };
      await phone.sendTap({ x: point.x + 3, y: point.y - 2 }, gap);
      const twice = await look(phone);
      if (isDeepStrictEqual(twice, once)) continue;
      faults.push(`${stop.name}, ${name}, ${gap} ms apart: ${JSON.stringify(twice)}, not ${JSON.stringify(once)}`);
    }
  }
  return { faults, count: tried.size };
}
