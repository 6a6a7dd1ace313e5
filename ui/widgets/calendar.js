// The calendar shows a month of daily rounds. Its `YYYY-MM-DD` dates are read as UTC, so that no time zone shifts one.

import { button, el, fill, icon } from "../app/dom.js";
import { formatDay, formatNumber, locale, t } from "../app/i18n.js";
import { goAcross } from "../app/navigation.js";
import { quick } from "../app/taps.js";

const DAY_MS = 86_400_000;

const dateOf = (/** @type {number} */ time) => new Date(time).toISOString().slice(0, 10);

/** Returns the day that starts the player's week, with 0 for Sunday. It is Monday if the webview cannot tell. */
function firstWeekday() {
  /** @type {Intl.Locale & { getWeekInfo?(): { firstDay: number } }} */
  const region = new Intl.Locale(locale());
  return (region.getWeekInfo?.().firstDay ?? 1) % 7;
}

/** @param {Rust.Round} round */
export function createCalendar({ date: chosen, today, days, completeDays }) {
  const shown = new Date(`${chosen.slice(0, 8)}01`);
  const title = el("h2", { "aria-live": "polite" });
  const grid = el("div", { class: "days" });
  const later = button("icon-button", "forward", t("daily.laterMonth"), () => turn(1));

  /** @param {string} date */
  function day(date) {
    const won = days[date] ?? 0;
    const isComplete = completeDays.includes(date);
    const element = el(
      "button",
      {
        type: "button",
        id: `day-${date}`,
        class: "day",
        disabled: date > today.date && won === 0,
        "data-won": won,
        "data-complete": isComplete,
        "aria-current": date === chosen && "date",
        "aria-label": `${formatDay(date)}: ${t("daily.won", { won, games: today.games })}`,
      },
      formatNumber(Number(date.slice(8))),
      el(
        "span",
        { class: "day-marks" },
        ...(isComplete ? [icon("check")] : Array.from({ length: won }, () => el("i"))),
      ),
    );
    element.addEventListener("click", () => goAcross(`#/daily/${date}`));
    return element;
  }

  /** @param {number} months */
  function turn(months) {
    shown.setUTCMonth(shown.getUTCMonth() + months);
    const first = shown.getTime();
    const blanks = (shown.getUTCDay() - firstWeekday() + 7) % 7;
    const dates = Array.from({ length: 31 }, (_, at) => dateOf(first + at * DAY_MS));
    const month = dates[0].slice(0, 7);
    const weekday = (/** @type {number} */ at) =>
      formatDay(dateOf(first + (at - blanks) * DAY_MS), { weekday: "narrow" });
    title.textContent = formatDay(dates[0], { month: "long", year: "numeric" });
    later.disabled = month >= today.date.slice(0, 7);
    fill(
      grid,
      ...Array.from({ length: 7 }, (_, at) => el("small", { "aria-hidden": "true" }, weekday(at))),
      ...Array.from({ length: blanks }, () => el("span")),
      ...dates.filter((date) => date.startsWith(month)).map(day),
    );
  }

  turn(0);
  const earlier = button("icon-button", "back", t("daily.earlierMonth"), () => turn(-1));
  return el(
    "section",
    { class: "panel calendar" },
    el("div", { class: "row" }, quick(earlier), title, quick(later)),
    grid,
  );
}
