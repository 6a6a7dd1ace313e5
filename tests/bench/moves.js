// What a saved move costs in the real window, beside an empty `invoke`.

import { App } from "../support/app.js";
import { release, report } from "./measure.js";
import { compareCalls, timeCalls } from "./windows.js";

const app = await App.launch({ binary: release("parfour") });

const ping = ["ping", [{}]];
const slide = ["play", ["D", "U"].map((notation) => ({ game: "sliding", notation }))];
const swapIn = (slot) => ["play", [{ game: "swap", slot, notation: "1-2" }]];

try {
  await app.invoke("open_game", { code: "sliding:10x10#k3f9" });
  report("a 10x10 slide, in pings", { ...(await compareCalls(app, slide, ping)), atMost: 2 });

  await app.invoke("open_game", { code: "swap:20x20,joined#k3f9", slot: "joined" });
  // Until the search for par ends, it would take both cores.
  await app.invoke("find_par", { game: "swap", slot: "joined" });
  report("a 20x20 joined move, in pings", { ...(await compareCalls(app, swapIn("joined"), ping)), atMost: 2 });

  for (const slot of ["long", "short"]) await app.invoke("open_game", { code: "swap:12x12#k3f9", slot });
  report("a 12x12 swap, in pings", { ...(await compareCalls(app, swapIn("long"), ping)), atMost: 2 });
  await timeCalls(app, ...swapIn("long"), 50_000 - (await app.invoke("view", { game: "swap", slot: "long" })).moves);
  report("the 50,000th move against the first", {
    ...(await compareCalls(app, swapIn("long"), swapIn("short"))),
    atMost: 1.1,
  });
} finally {
  await app.kill();
}
