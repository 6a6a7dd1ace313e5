// Each game's ladder. No level is locked; the first that is not yet won stands out.

import { call } from "../core.js";
import { el } from "../dom.js";
import { describeSize, isGame } from "../games.js";
import { formatNumber } from "../i18n.js";
import { stars } from "./stars.js";
import { presentWithTabs } from "./tabs.js";

/**
 * @param {string | undefined} argument a game
 * @param {AbortSignal} signal
 */
export async function show(argument, signal) {
  const game = isGame(argument) ? argument : "hanoi";
  const levels = await call("levels", { game });
  const next = levels.find((level) => level.stars === null);
  const rungs = levels.map((level, at) =>
    el(
      "a",
      {
        class: "level panel",
        href: `#/${game}/${level.slot}`,
        "aria-current": level === next && "step",
        draggable: "false",
      },
      el("b", {}, formatNumber(at + 1)),
      el("span", {}, describeSize(level.code)),
      stars(level.stars ?? 0),
    ),
  );
  presentWithTabs("levels", game, signal, el("div", { class: "ladder" }, ...rungs));
}
