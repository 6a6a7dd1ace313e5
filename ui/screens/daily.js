// This screen shows the daily round's scorecard.

import { callAside } from "../app/core.js";
import { button, el, icon } from "../app/dom.js";
import { formatDay, formatOverPar, t } from "../app/i18n.js";
import { watchDate } from "../app/midnight.js";
import { goAcross, goUp, showRoute } from "../app/navigation.js";
import { lookOf } from "../games/index.js";
import { createCalendar } from "../widgets/calendar.js";
import { copy } from "../widgets/copyable.js";
import { header, leaveByEscape, present } from "../widgets/present.js";

/** @param {Rust.DailyGame} dailyGame */
function result({ win, par, parKind }) {
  if (!win) return t(parKind === "proved" ? "daily.par" : "win.aim", { par });
  return t(win.aid ? `daily.aid.${win.aid}` : "daily.result", { count: win.moves, par });
}

/**
 * @param {Rust.DailyGame} dailyGame
 * @param {string} slot
 */
function scoreRow(dailyGame, slot) {
  const { game, overPar, begun } = dailyGame;
  const { title, attributes, art } = lookOf(game);
  return el(
    "a",
    { class: "daily-row", href: `#/${game}/${slot}`, ...attributes, draggable: "false" },
    art(),
    el("span", {}, el("b", {}, title), el("small", { class: "scored" }, result(dailyGame))),
    overPar === null
      ? el("span", { class: "game-standing" }, icon("play"), t(begun ? "daily.continue" : "home.play"))
      : el("b", { class: "over-par scored", "data-good": overPar <= 0 }, formatOverPar(overPar)),
    overPar !== null && el("span", { class: "game-standing unscored" }, icon("check"), t("status.solved")),
  );
}

/** @param {Rust.Round} round */
function chatText({ date, games, overPar }) {
  const won = games.flatMap((dailyGame) =>
    dailyGame.win ? `${t(`game.${dailyGame.game}`)}: ${result(dailyGame)}` : [],
  );
  const total = t("daily.total", { score: formatOverPar(overPar ?? 0), won: won.length, games: games.length });
  return [`${t("app.name")} ${date}`, ...won, total].join("\n");
}

/** @param {import("../app/navigation.js").Visit} visit */
export async function show({ argument: date, signal }) {
  const round = await callAside("daily_round", { date });
  const { games, overPar, today } = round;
  const won = games.filter(({ win }) => win).length;
  const goHome = () => goUp("#/");
  const scorecard = el(
    "section",
    { class: "panel scorecard" },
    el("h2", {}, formatDay(round.date, { weekday: "long", day: "numeric", month: "long" })),
    ...games.map((dailyGame) => scoreRow(dailyGame, round.slot)),
    overPar === null
      ? el("p", { class: "note scored" }, t("daily.about"))
      : el(
          "div",
          { class: "row wraps scored" },
          el("b", {}, t("daily.total", { score: formatOverPar(overPar), won, games: games.length })),
          button(`button ${won === games.length ? "primary" : ""}`, "copy", t("daily.copy"), () =>
            copy(chatText(round)),
          ),
        ),
  );
  watchDate(today.date, signal, () => (round.date === today.date ? goAcross("#/daily") : showRoute()));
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
          el("p", { class: "chip streak scored" }, icon("flame"), t("daily.streak", { count: today.streak })),
      ),
      el("div", { class: "columns" }, scorecard, createCalendar(round)),
    ),
  );
}
