import { button, el, icon } from "../app/dom.js";
import { formatClock, t } from "../app/i18n.js";
import { laterSheet } from "../app/later-sheet.js";
import { watchDate } from "../app/midnight.js";
import { showRoute } from "../app/navigation.js";
import { settings } from "../app/settings.js";
import { overview as askOverview } from "../app/startup.js";
import { GAMES, lookOf } from "../games/index.js";
import { present } from "../widgets/present.js";
import { calmSwitch } from "../widgets/switches.js";

/** @param {Rust.View} view */
function standing({ solved, clock, moves, elapsedMs }) {
  if (clock === "waiting") return t("home.play");
  if (solved) return t("status.solved");
  return settings.calm ? t("daily.continue") : t("home.continue", { count: moves, time: formatClock(elapsedMs) });
}

/**
 * @param {Rust.View} view
 * @param {number} underWay This many of the album's puzzles are unfinished.
 */
function summary(view, underWay) {
  const { game, slot, purpose, size, solved, clock } = view;
  if (purpose.mode === "speed") {
    const state = solved ? t("home.play") : standing(view);
    return { route: `${game}/${slot}`, about: t("speed.title"), state, solved: false, clock };
  }
  if (!GAMES[game].hasAlbum)
    return { route: game, about: GAMES[game].pieces(size), state: standing(view), solved, clock };
  const state = t(underWay > 0 ? "daily.continue" : "home.play");
  return {
    route: "album",
    about: t("home.album"),
    state,
    solved: false,
    clock: underWay > 0 ? "paused" : "waiting",
  };
}

/**
 * @param {Rust.View} view
 * @param {number} underWay This many of the album's puzzles are unfinished.
 */
function card(view, underWay) {
  const { game } = view;
  const { route, about, state, solved, clock } = summary(view, underWay);
  const { title, attributes, art } = lookOf(GAMES[game].hasAlbum ? settings.albumGame : game);
  return el(
    "a",
    { class: "game-card panel", href: `#/${route}`, ...attributes, "data-clock": clock, draggable: "false" },
    el("span", { class: "game-art" }, art()),
    el(
      "span",
      { class: "game-text" },
      el("h2", {}, title),
      el("span", { class: "game-size" }, about),
      el("span", { class: "game-standing" }, icon(solved ? "check" : "play"), state),
    ),
  );
}

/**
 * @param {string} screen
 * @param {import("../app/dom.js").IconName} iconName
 * @param {string} detail
 */
function door(screen, iconName, detail) {
  return el(
    "a",
    { class: `door panel door-${screen}`, href: `#/${screen}`, draggable: "false" },
    icon(iconName),
    el("span", {}, el("b", {}, t(`${screen}.title`)), el("small", {}, detail)),
  );
}

function offerCalm() {
  const row = calmSwitch(showRoute);
  // The id lets the switch keep the focus when the screen is drawn again.
  row.querySelector("input")?.setAttribute("id", "calm");
  return el("div", { class: "panel welcome" }, row);
}

/** @param {Rust.Overview} overview */
function doors({ today: { won, games, isComplete, streak }, levelStars }) {
  const round = [
    t(won > 0 && !settings.calm ? "daily.won" : "home.daily", { won, games }),
    streak > 0 && !settings.calm && t("daily.streak", { count: streak }),
  ];
  return el(
    "div",
    { class: "doors" },
    settings.introduced.length === 0 && offerCalm(),
    door("daily", isComplete ? "check" : "calendar", round.filter(Boolean).join(" · ")),
    door("learn", "teach", t("home.learn")),
    door("levels", settings.calm ? "flag" : "star", settings.calm ? t("home.levels") : t("home.stars", levelStars)),
    !settings.calm && door("records", "chart", t("home.records")),
  );
}

/** @param {import("../app/navigation.js").Visit} visit */
export async function show({ signal }) {
  const overview = await askOverview();
  const sessions = settings.calm ? [] : overview.sessions;
  watchDate(overview.today.date, signal, showRoute);
  const showSettings = laterSheet(
    signal,
    () => import("../sheets/settings.js"),
    ({ openSettings }) => openSettings(),
  );
  present(
    null,
    el(
      "main",
      { class: "home" },
      el(
        "header",
        {},
        el("img", { class: "logo", src: "art/icon.svg", alt: "" }),
        el("h1", {}, t("app.name")),
        button("icon-button", "settings", t("settings.title"), showSettings),
      ),
      el(
        "nav",
        { class: "game-cards", "aria-label": t("home.games") },
        ...overview.views.map((view) =>
          card(sessions.find(({ game }) => game === view.game) ?? view, overview.puzzlesUnderWay),
        ),
      ),
      doors(overview),
    ),
  );
}
