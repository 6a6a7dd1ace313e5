import { call } from "../core.js";
import { button, el, icon } from "../dom.js";
import { GAMES } from "../games.js";
import { formatClock, t } from "../i18n.js";
import { present } from "./present.js";

/** @import { View } from "../types.js" */

/** @param {View} view */
function standing({ solved, clock, moves, elapsedMs }) {
  if (clock === "waiting") return t("home.play");
  return t(solved ? "home.solved" : "home.continue", { count: moves, time: formatClock(elapsedMs) });
}

/** @param {View} view */
function card(view) {
  const { game } = view;
  return el(
    "a",
    { class: "game-card", href: `#/${game}`, "data-game": game, "data-clock": view.clock, draggable: "false" },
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

export async function showHome() {
  const { views } = await call("overview", {});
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
      el("nav", { class: "game-cards", "aria-label": t("home.games") }, ...views.map(card)),
    ),
  );
}
