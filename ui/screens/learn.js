// This screen lists a game's drills. All are open, and the first that the player has not done alone stands out.

import { call } from "../app/core.js";
import { el, icon } from "../app/dom.js";
import { formatNumber, t } from "../app/i18n.js";
import { gameNamed, lookOf } from "../games/index.js";
import { stars } from "../widgets/stars.js";
import { presentWithTabs } from "../widgets/tabs.js";

/** @param {import("../app/navigation.js").Visit} visit */
export async function show(visit) {
  const { games, game, drills } = await call("course", { game: gameNamed(visit.argument) });
  const next = drills.find((drill) => !drill.learnt);
  const row = (/** @type {Rust.CourseDrill} */ drill, /** @type {number} */ at) =>
    el(
      "a",
      {
        class: "drill panel",
        href: `#/${game}/${drill.slot}`,
        "aria-current": drill === next && "step",
        draggable: "false",
      },
      el("b", { "data-learnt": drill.learnt }, drill.learnt ? icon("check") : formatNumber(at + 1)),
      el("span", {}, t(`drill.${drill.name}`), drill.learnt && el("span", { class: "unseen" }, t("album.done"))),
      stars(drill.stars ?? 0),
    );
  presentWithTabs(
    visit,
    { games, current: game, lookOf },
    el("p", { class: "note" }, t("learn.about")),
    el("div", { class: "course" }, ...drills.map(row)),
  );
}
