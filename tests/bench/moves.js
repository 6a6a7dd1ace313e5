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

async function besidePing(game, notations) {
  const [moves, pings] = [[], []];
  for (let round = 0; round < 9; round++) {
    pings.push(await time("ping", [{}], 200));
    moves.push(
      await time(
        "play",
        notations.map((notation) => ({ game, notation })),
        200,
      ),
    );
  }
  return { ours: median(moves), peer: median(pings), unit: "ms" };
}

try {
  await app.invoke("open_game", { code: "sliding:10x10#k3f9" });
  report("a 10x10 slide, in pings", { ...(await besidePing("sliding", ["D", "U"])), atMost: 2 });

  await app.invoke("open_game", { code: "swap:12x12#k3f9" });
  const first = await besidePing("swap", ["1-2"]);
  report("a 12x12 swap, in pings", { ...first, atMost: 2 });
  await time("play", [{ game: "swap", notation: "1-2" }], 50_000 - (await app.view("swap")).moves);
  const late = await besidePing("swap", ["1-2"]);
  report("the 50,000th move against the first", {
    ours: late.ours / late.peer,
    peer: first.ours / first.peer,
    unit: "pings",
    atMost: 1.1,
  });
} finally {
  await app.kill();
}
