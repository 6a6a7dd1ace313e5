// This screen shows the records, progress and finished games for one game and size.

import { call } from "../app/core.js";
import { button, el, fill, icon } from "../app/dom.js";
import { formatExactTime, formatMoment, formatNumber, formatOverPar, formatTime, t } from "../app/i18n.js";
import { settings } from "../app/settings.js";
import { describeSize, gameNamed, KINDS, lookOf } from "../games/index.js";
import { createChart } from "../widgets/chart.js";
import { dropdown } from "../widgets/controls.js";
import { stars } from "../widgets/stars.js";
import { presentWithTabs } from "../widgets/tabs.js";

/**
 * A player who has a speed session switched on sees times to the millisecond.
 * @param {number} milliseconds
 */
const timeOf = (milliseconds) => (settings.speedGames.length > 0 ? formatExactTime : formatTime)(milliseconds);

/** @type {Record<Rust.Best, (figure: number) => string>} */
const FORMATS = { time: timeOf, moves: formatNumber, par: formatOverPar };

/**
 * @param {string} label
 * @param {string | false | undefined} value
 * @param {Rust.Win} [win] If it is given, the figure links to this game's review.
 */
function statistic(label, value, win) {
  const attributes = { class: "figure panel", href: win && `#/review/${win.id}`, draggable: "false" };
  return el(win ? "a" : "p", attributes, el("span", {}, label), el("b", {}, value || "–"));
}

/** @param {Rust.Records} records */
function statistics({ holders, averageOf5Ms, averageOf12Ms, movesASecond }) {
  const bests = Object.entries(FORMATS).map(([best, format]) => {
    const holder = holders.find((held) => held.best === best);
    return statistic(t(`records.best.${best}`), holder && format(holder.figure), holder?.win);
  });
  return el(
    "div",
    { class: "statistics" },
    ...bests,
    statistic(t("records.average", { games: 5 }), averageOf5Ms !== null && timeOf(averageOf5Ms)),
    statistic(t("records.average", { games: 12 }), averageOf12Ms !== null && timeOf(averageOf12Ms)),
    statistic(t("records.pace"), movesASecond !== null && formatNumber(movesASecond)),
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

/** @param {Rust.Win} win */
function finishedGame(win) {
  const remark = win.aid ? t(`records.aid.${win.aid}`) : !win.counts && t("records.uncounted");
  return el(
    "a",
    { class: "menu-item", href: `#/review/${win.id}`, draggable: "false" },
    icon("play"),
    el(
      "span",
      {},
      t("win.result", { count: win.moves, time: timeOf(win.elapsedMs) }),
      el("small", {}, [formatMoment(win.wonAt), remark].filter(Boolean).join(" · ")),
    ),
    win.stars !== null && stars(win.stars),
  );
}

/**
 * @param {Rust.Kind} game
 * @param {Rust.Records} records
 */
async function finishedGames(game, { size }) {
  const list = el("div", { class: "finished" });
  async function addPage() {
    const { wins, hasMore } = await call("wins", { game, size, skip: list.childElementCount });
    const page = wins.map(finishedGame);
    list.append(...page);
    if (more.isConnected) page[0]?.focus();
    more.hidden = !hasMore;
  }
  const more = button("button", null, t("records.more"), addPage);
  await addPage();
  return el("section", { class: "panel" }, el("h2", {}, t("records.finished")), list, more);
}

/** @param {import("../app/navigation.js").Visit} visit */
export async function show(visit) {
  const game = gameNamed(visit.argument);
  const tabs = { games: KINDS, current: game, lookOf };
  const latest = await call("records", { game });
  if (latest.sizes.length === 0) {
    const play = el("a", { class: "button primary", href: `#/${game}` }, t("home.play"));
    return presentWithTabs(visit, tabs, el("div", { class: "panel empty" }, el("p", {}, t("records.none")), play));
  }

  const body = el("div", { class: "stack" });
  /** @param {Rust.Records} records */
  async function draw(records) {
    fill(
      body,
      statistics(records),
      records.progress.length > 1 && progress(records.progress),
      await finishedGames(game, records),
      el("p", { class: "note" }, t("records.rules")),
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
