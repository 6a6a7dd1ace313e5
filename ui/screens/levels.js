// This screen lists a game's levels and challenges. All are open, and the first that is not yet won stands out.

import { call } from "../app/core.js";
import { el, icon } from "../app/dom.js";
import { formatNumber, t } from "../app/i18n.js";
import { describeSize, gameNamed, LEVEL_KINDS, lookOf } from "../games/index.js";
import { stars } from "../widgets/stars.js";
import { partSwitch, presentWithTabs } from "../widgets/tabs.js";

/**
 * @param {Rust.Kind} game
 * @param {Rust.Level[]} levels
 * @param {boolean} isBrief
 */
function ladder(game, levels, isBrief) {
  const next = levels.find((level) => level.stars === null);
  const rung = (/** @type {Rust.Level} */ level, /** @type {number} */ at) =>
    el(
      "a",
      {
        class: "level panel",
        href: `#/${game}/${level.slot}`,
        "aria-current": level === next && "step",
        draggable: "false",
      },
      el("b", {}, formatNumber(at + 1)),
      !isBrief && el("span", {}, describeSize(game, level.size)),
      stars(level.stars ?? 0),
      level.stars !== null &&
        el(
          "span",
          { class: "game-standing unscored" },
          icon("check"),
          el("span", { class: isBrief && "unseen" }, t("status.solved")),
        ),
    );
  return el("div", { class: "ladder", "data-brief": isBrief }, ...levels.map(rung));
}

/** @param {import("../app/navigation.js").Visit} visit */
export async function show(visit) {
  const game = gameNamed(LEVEL_KINDS.find((kind) => kind === visit.argument));
  const [levels, challenges] = await Promise.all([call("levels", { game }), call("challenges", { game })]);
  const isChallenges = visit.part === "challenges" && challenges.length > 0;
  presentWithTabs(
    visit,
    { games: LEVEL_KINDS, current: game, lookOf },
    challenges.length > 0 &&
      partSwitch("levels", `#/levels/${game}`, ["sizes", "challenges"], isChallenges ? "challenges" : "sizes"),
    isChallenges && el("p", { class: "note" }, t("levels.challenges.about")),
    ladder(game, isChallenges ? challenges : levels, isChallenges),
  );
}
