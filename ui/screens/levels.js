// Each game's ladder. No level is locked; the first that is not yet won stands out.

import { call } from "../app/core.js";
import { el, icon } from "../app/dom.js";
import { formatNumber, t } from "../app/i18n.js";
import { describeSize, gameNamed, KINDS, lookOf } from "../games/index.js";
import { stars } from "../widgets/stars.js";
import { presentWithTabs } from "../widgets/tabs.js";

/** @param {import("../app/navigation.js").Visit} visit */
export async function show(visit) {
  const game = gameNamed(visit.argument);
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
      el("span", {}, describeSize(game, level.size)),
      stars(level.stars ?? 0),
      level.stars !== null && el("span", { class: "game-standing unscored" }, icon("check"), t("status.solved")),
    ),
  );
  presentWithTabs(visit, { games: KINDS, current: game, lookOf }, el("div", { class: "ladder" }, ...rungs));
}
