// The daily round's scorecard.

import { callAside } from "../core.js";
import { button, el, icon } from "../dom.js";
import { formatDay, formatOverPar, t } from "../i18n.js";
import { goUp } from "../router.js";
import { createCalendar } from "./calendar.js";
import { copy } from "./code.js";
import { header, leaveByEscape, present } from "./present.js";

/** @import { Hole, Round } from "../types.js" */

/** @param {Hole} hole */
function result({ win, par }) {
  if (!win) return t("daily.par", { par });
  return t(win.assisted ? "daily.assisted" : "daily.result", { count: win.moves, par });
}

/**
 * @param {Hole} hole
 * @param {string} slot
 */
function scoreRow(hole, slot) {
  const { game, overPar, begun } = hole;
  return el(
    "a",
    { class: "hole-row", href: `#/${game}/${slot}`, "data-game": game, draggable: "false" },
    el("img", { src: `art/home/${game}.svg`, alt: "", draggable: "false" }),
    el("span", {}, el("b", {}, t(`game.${game}`)), el("small", {}, result(hole))),
    overPar === null
      ? el("span", { class: "game-standing" }, icon("play"), t(begun ? "daily.continue" : "home.play"))
      : el("b", { class: "over-par", "data-good": overPar <= 0 }, formatOverPar(overPar)),
  );
}

/** @param {Round} round */
function chatText({ date, holes, overPar }) {
  const won = holes.flatMap((hole) => (hole.win ? `${t(`game.${hole.game}`)}: ${result(hole)}` : []));
  const total = t("daily.total", { score: formatOverPar(overPar ?? 0), won: won.length });
  return [`${t("app.name")} ${date}`, ...won, total].join("\n");
}

/**
 * @param {string | undefined} date today's if absent
 * @param {AbortSignal} signal
 */
export async function show(date, signal) {
  const round = await callAside("daily_round", { date });
  const { holes, overPar, today } = round;
  const won = holes.filter(({ win }) => win).length;
  const goHome = () => goUp("#/");
  const scorecard = el(
    "section",
    { class: "panel scorecard" },
    el("h2", {}, formatDay(round.date, { weekday: "long", day: "numeric", month: "long" })),
    ...holes.map((hole) => scoreRow(hole, round.slot)),
    overPar === null
      ? el("p", { class: "note" }, t("daily.about"))
      : el(
          "div",
          { class: "row wraps" },
          el("b", {}, t("daily.total", { score: formatOverPar(overPar), won })),
          button(`button ${won === holes.length ? "primary" : ""}`, "copy", t("daily.copy"), () =>
            copy(chatText(round)),
          ),
        ),
  );
  leaveByEscape(signal, goHome);
  present(
    null,
    el(
      "main",
      { class: "page daily" },
      header(
        [t("daily.title")],
        goHome,
        today.streak > 0 &&
          el("p", { class: "chip streak" }, icon("flame"), t("daily.streak", { count: today.streak })),
      ),
      el("div", { class: "columns" }, scorecard, createCalendar(round)),
    ),
  );
}
