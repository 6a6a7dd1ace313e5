// What a saved move costs in the real window, beside an empty `invoke`.

import { App } from "../support/app.js";
import { median, release, report } from "./measure.js";

const app = await App.launch({ binary: release("parfour") });

/** The mean milliseconds of a call, with `argumentLists` taken in turn. */
const time = (command, argumentLists, count) =>
  app.run(
    async (command, argumentLists, count) => {
      const started = performance.now();
      for (let at = 0; at < count; at++) await __TAURI__.core.invoke(command, argumentLists[at % argumentLists.length]);
      return (performance.now() - started) / count;
    },
    command,
    argumentLists,
    count,
  );

/** Takes turns between the two, so that a machine that slows down does so for both. */
async function compare(ours, peer) {
  const times = { ours: [], peer: [] };
  for (let round = 0; round < 15; round++) {
    times.peer.push(await time(...peer, 100));
    times.ours.push(await time(...ours, 100));
  }
  return { ours: median(times.ours), peer: median(times.peer), unit: "ms" };
}

const ping = ["ping", [{}]];
const slide = ["play", ["D", "U"].map((notation) => ({ game: "sliding", notation }))];
const swapIn = (slot) => ["play", [{ game: "swap", slot, notation: "1-2" }]];

try {
  await app.invoke("open_game", { code: "sliding:10x10#k3f9" });
  report("a 10x10 slide, in pings", { ...(await compare(slide, ping)), atMost: 2 });

  await app.invoke("open_game", { code: "swap:20x20,joined#k3f9", slot: "joined" });
  // Until the search for par ends, it would take both cores.
  await app.invoke("find_par", { game: "swap", slot: "joined" });
  report("a 20x20 joined move, in pings", { ...(await compare(swapIn("joined"), ping)), atMost: 2 });

  for (const slot of ["long", "short"]) await app.invoke("open_game", { code: "swap:12x12#k3f9", slot });
  report("a 12x12 swap, in pings", { ...(await compare(swapIn("long"), ping)), atMost: 2 });
  await time(...swapIn("long"), 50_000 - (await app.invoke("view", { game: "swap", slot: "long" })).moves);
  report("the 50,000th move against the first", { ...(await compare(swapIn("long"), swapIn("short"))), atMost: 1.1 });
} finally {
  await app.kill();
}
