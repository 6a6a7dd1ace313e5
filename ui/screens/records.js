// This screen shows the records, progress and finished games for one game and size.

import { call } from "../app/core.js";
import { button, el, fill, icon } from "../app/dom.js";
import { formatExactTime, formatMoment, formatNumber, formatOverPar, formatTime, t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { changeSetting, settings } from "../app/settings.js";
import { describeSize, GAMES, gameNamed, KINDS, lookOf } from "../games/index.js";
import { createChart } from "../widgets/chart.js";
import { dropdown } from "../widgets/controls.js";
import { stars } from "../widgets/stars.js";
import { presentWithTabs } from "../widgets/tabs.js";

/** @typedef {(milliseconds: number) => string} TimeFormat */

/** @type {(win: Rust.Win, countsMoves: boolean) => string} */
const addressOf = ({ id }, countsMoves) => `#/${countsMoves ? "review" : "finished"}/${id}`;

/**
 * @param {string} label
 * @param {string | false | undefined} value
 * @param {string} [href]
 */
function statistic(label, value, href) {
  return el(
    href ? "a" : "p",
    { class: "figure panel", href, draggable: "false" },
    el("span", {}, label),
    el("b", {}, value || "–"),
  );
}

/** @type {(records: Rust.Records, timeOf: TimeFormat) => HTMLElement} */
function statistics({ holders, averageOf5Ms, averageOf12Ms, movesASecond, countsMoves }, timeOf) {
  const formats = Object.entries({ time: timeOf, ...(countsMoves && { moves: formatNumber, par: formatOverPar }) });
  const bests = formats.map(([best, format]) => {
    const holder = holders.find((held) => held.best === best);
    return statistic(
      t(`records.best.${best}`),
      holder && format(holder.figure),
      holder && addressOf(holder.win, countsMoves),
    );
  });
  return el(
    "div",
    { class: "statistics" },
    ...bests,
    statistic(t("records.average", { games: 5 }), averageOf5Ms !== null && timeOf(averageOf5Ms)),
    statistic(t("records.average", { games: 12 }), averageOf12Ms !== null && timeOf(averageOf12Ms)),
    countsMoves && statistic(t("records.pace"), movesASecond !== null && formatNumber(movesASecond)),
  );
}

/** @param {Rust.Win[]} wins The oldest comes first. */
function progress(wins) {
  const chart = createChart();
  const points = wins.map(({ elapsedMs }, x) => ({ x, y: elapsedMs }));
  const title = t("records.progress", { count: wins.length });
  const [first, last] = [points[0], points[points.length - 1]].map(({ y }) => formatTime(y));
  const label = t("records.trend", { first, last });
  chart.draw({ width: wins.length - 1, points, marked: points, formatY: formatTime, label });
  return el("section", { class: "panel progress" }, el("h2", {}, title), chart.element);
}

/** @type {(win: Rust.Win, countsMoves: boolean, timeOf: TimeFormat) => HTMLElement} */
function finishedGame(win, countsMoves, timeOf) {
  const undone = countsMoves && win.allMoves > win.moves && t("records.undone", { moves: win.allMoves - win.moves });
  const remark = win.aid ? t(`records.aid.${win.aid}`) : !win.counts && t("records.uncounted");
  return el(
    "a",
    { class: "menu-item", href: addressOf(win, countsMoves), draggable: "false" },
    icon("play"),
    el(
      "span",
      {},
      countsMoves ? t("win.result", { count: win.moves, time: timeOf(win.elapsedMs) }) : timeOf(win.elapsedMs),
      el("small", {}, [formatMoment(win.wonAt), undone, remark].filter(Boolean).join(" · ")),
    ),
    win.stars !== null && stars(win.stars),
  );
}

/**
 * @param {Rust.Kind} game
 * @param {Rust.Records} records
 * @param {TimeFormat} timeOf
 */
async function finishedGames(game, { size, countsMoves }, timeOf) {
  const list = el("div", { class: "finished" });
  async function addPage() {
    const { wins, hasMore } = await call("wins", { game, size, skip: list.childElementCount });
    const page = wins.map((win) => finishedGame(win, countsMoves, timeOf));
    list.append(...page);
    if (more.isConnected) page[0]?.focus();
    more.hidden = !hasMore;
  }
  const more = button("button", null, t("records.more"), addPage);
  await addPage();
  return el("section", { class: "panel" }, el("h2", {}, t("records.finished")), list, more);
}

/** @param {string | undefined} name Without one, the first game that has been won is chosen. */
async function recordsOf(name) {
  for (const game of name ? [] : KINDS) {
    const latest = await call("records", { game });
    if (latest.sizes.length > 0) return { game, latest };
  }
  const game = gameNamed(name);
  return { game, latest: await call("records", { game }) };
}

/** @param {Rust.Kind} game A game that keeps its finished pictures starts in the album, since only those stay there. */
async function startPlaying(game) {
  if (GAMES[game].keepsake) await changeSetting("albumGame", game);
  await goTo(GAMES[game].keepsake ? "#/album" : `#/${game}`);
}

/** @param {import("../app/navigation.js").Visit} visit */
export async function show(visit) {
  const { game, latest } = await recordsOf(visit.argument);
  const tabs = { games: KINDS, current: game, lookOf };
  // A player who has this game's speed session switched on sees its times to the millisecond.
  const timeOf = settings.speedGames.includes(game) ? formatExactTime : formatTime;
  if (latest.sizes.length === 0) {
    const play = button("button primary", null, t("home.play"), () => startPlaying(game));
    return presentWithTabs(visit, tabs, el("div", { class: "panel empty" }, el("p", {}, t("records.none")), play));
  }

  const body = el("div", { class: "columns" });
  /** @param {Rust.Records} records */
  async function draw(records) {
    fill(
      body,
      el(
        "div",
        { class: "stack" },
        statistics(records, timeOf),
        records.progress.length > 1 && progress(records.progress),
        el("p", { class: "note" }, t(records.countsMoves ? "records.rules" : "records.rulesOfTime")),
      ),
      await finishedGames(game, records, timeOf),
    );
  }
  const sizes = dropdown(
    t("records.size"),
    latest.sizes.map(({ code, size }) => el("option", { value: code }, describeSize(game, size))),
    async (size) => draw(await call("records", { game, size })),
  );
  await draw(latest);
  presentWithTabs(visit, tabs, sizes, body);
}
