import { call } from "../core.js";
import { button, el, icon } from "../dom.js";
import { GAMES } from "../games.js";
import { formatClock, t } from "../i18n.js";
import { present } from "./present.js";

/** @import { View } from "../types.js" */

/** @param {View} view */
function standing({ solved, clock, moves, elapsedMs }) {
  if (clock === "waiting") return t("home.play");
  return solved ? t("status.solved") : t("home.continue", { count: moves, time: formatClock(elapsedMs) });
}

/** @param {View} view */
function card(view) {
  const { game } = view;
  return el(
    "a",
    { class: "game-card panel", href: `#/${game}`, "data-game": game, "data-clock": view.clock, draggable: "false" },
    el("span", { class: "game-art" }, el("img", { src: `art/home/${game}.svg`, alt: "", draggable: "false" })),
    el(
      "span",
      { class: "game-text" },
      el("h2", {}, t(`game.${game}`)),
      el("span", { class: "game-size" }, GAMES[game].size(view.board)),
      el("span", { class: "game-standing" }, icon(view.solved ? "check" : "play"), standing(view)),
    ),
  );
}

/**
 * @param {string} screen
 * @param {import("../dom.js").IconName} iconName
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

/** @param {import("../types.js").Overview} overview */
function doors({ today: { won, streak }, levelStars }) {
  const round = [t(won > 0 ? "daily.won" : "home.daily", { won }), streak > 0 && t("daily.streak", { count: streak })];
  const [earned, total] = [0, 1].map((at) => levelStars.reduce((sum, stars) => sum + stars[at], 0));
  return el(
    "div",
    { class: "doors" },
    door("daily", won === 4 ? "check" : "calendar", round.filter(Boolean).join(" · ")),
    door("levels", "star", t("home.stars", { earned, total })),
    door("records", "chart", t("home.records")),
  );
}

export async function showHome() {
  const overview = await call("overview", {});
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
        button("icon-button", "code", t("code.open"), async () => (await import("./code.js")).openCode()),
        button("icon-button", "settings", t("settings.title"), async () =>
          (await import("./settings.js")).openSettings(),
        ),
      ),
      el("nav", { class: "game-cards", "aria-label": t("home.games") }, ...overview.views.map(card)),
      doors(overview),
    ),
  );
}
