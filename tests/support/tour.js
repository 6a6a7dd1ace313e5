// Every screen and sheet, for the checks and pictures that cover them all. It finds controls by their
// locale keys, so it runs in any language.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "./page.js";
import { ROOT } from "./scratch.js";
import { solution, towerMoves, winMemory } from "./winning.js";

export const locale = (language) => JSON.parse(readFileSync(join(ROOT, `ui/locales/${language}.json`), "utf8"));

async function playAll(page, game, moves, slot) {
  let view;
  for (const notation of moves) view = await page.invoke("play", { game, slot, notation });
  return view;
}

const tower = (discs) => towerMoves(discs).map((move) => move.join("-"));

/** Gives the profile some history, so that no screen is empty. Returns the ids of wins to review. */
export async function furnish(page) {
  for (const detours of [5, 3, 4, 1, 2, 0]) {
    await page.invoke("open_game", { code: "hanoi:3" });
    await playAll(page, "hanoi", [...Array(detours).fill(["1-3", "3-1"]).flat(), ...tower(3)]);
  }
  await playAll(page, "hanoi", tower(3), "level-1");
  await playAll(page, "hanoi", ["1-2", "2-1", "1-2", "2-1", ...tower(4)], "level-2");
  const { slot, holes } = await page.invoke("daily_round");
  await playAll(page, "hanoi", solution(holes[0].code), slot);
  await playAll(page, "swap", ["1-2", "1-2", ...solution(holes[2].code)], slot);

  const code = "sliding:5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12";
  await page.invoke("open_game", { code });
  const sliding = await playAll(page, "sliding", [..."LDRULDRULDRU", ...solution(code)]);
  const memory = await page.invoke("open_game", { code: "memory:6#k3f9" });
  await winMemory(page, (card) => playAll(page, "memory", [String(card + 1)]));
  return { sliding: sliding.id, memory: memory.id };
}

/** Shows each stop in turn, and yields its name. */
export async function* tour(page, wins, language = "en") {
  const words = locale(language);
  async function open(...keys) {
    for (const key of keys) await page.choose(words[key]);
  }
  async function show(code, ...moves) {
    const { game } = await page.invoke("open_game", { code });
    await playAll(page, game, moves);
    await page.go(`#/${game}`);
    await page.says(".par b", /\d/);
  }
  const stops = {
    hanoi: () => show("hanoi:5", ...tower(5).slice(0, 11)),
    "hanoi-hint": () => open("action.hint").then(() => page.has("[data-hinted]")),
    coach: () => open("coach.title"),
    "hanoi-12": () => show("hanoi:12,pegs=4"),
    "hanoi-cyclic": () => show("hanoi:4,rule=cyclic", "1-2", "2-3", "1-2"),
    "hanoi-setup": () => page.tap(".chip"),
    "hanoi-adjacent": () => show("hanoi:8,goal=right,rule=adjacent", "1-2").then(() => page.press("2")),
    "hanoi-won": async () => {
      await show("hanoi:3", ...tower(3).slice(0, -1));
      await page.press("1", "2");
      await page.has(".win");
    },
    sliding: () => show("sliding:4x4#k3f9"),
    "sliding-lesson": () => open("coach.title", "coach.teach").then(() => page.has("[data-hinted]")),
    menu: () => open("menu.title"),
    codes: () => open("code.title").then(() => page.has(".stack .copyable")),
    "sliding-10": () => show("sliding:10x10#k3f9"),
    "sliding-picture": () => show("sliding:3x3,picture=balloons#k3f9"),
    "sliding-setup": () => page.tap(".chip"),
    swap: () => show("swap:4x3,picture=harbour#k3f9", "1-2"),
    "swap-hint": () => open("action.hint").then(() => page.has("[data-hinted]")),
    paused: () => open("action.pause"),
    "swap-setup": () => page.tap(".chip"),
    library: () => open("setup.changePicture").then(() => page.has(".thumbnail[src]")),
    "memory-32": () => show("memory:32#k3f9", "1"),
    "memory-two": async () => {
      await page.deal("memory:6,computer=easy#k3f9");
      await page.tap(".card");
    },
    "memory-setup": () => page.tap(".chip"),
    memory: async () => {
      await show("memory:8#k3f9", ...solution("memory:8#k3f9").slice(0, 15));
    },
    help: () => open("menu.title", "help.title"),
    home: () => page.go("#/"),
    settings: () => open("settings.title"),
    data: () => open("data.title"),
    erase: () => open("data.erase"),
    about: () => page.go("#/").then(() => open("settings.title", "about.title")),
    daily: () => page.go("#/daily"),
    levels: () => page.go("#/levels/hanoi"),
    records: () => page.go("#/records/hanoi"),
    "records-swap": () => page.go("#/records/swap"),
    review: async () => {
      await page.go(`#/review/${wins.sliding}`);
      await page.has("[data-slips]");
      await open("review.nextSlip");
      await page.has("[data-hinted]");
    },
    "review-memory": () => page.go(`#/review/${wins.memory}`).then(() => page.has(".chart-line")),
  };
  for (const [name, arrive] of Object.entries(stops)) {
    await arrive();
    await until(() => page.run(() => [...document.querySelectorAll(".field canvas")].every((c) => c.height !== 150)));
    await new Promise((settled) => setTimeout(settled, 150));
    await page.still();
    yield name;
  }
}
