// The home screen leads with the player's own puzzle. The daily round and the four games follow.

import { button, el, icon } from "../app/dom.js";
import { formatClock, formatList, t } from "../app/i18n.js";
import { showRoute } from "../app/navigation.js";
import { settings } from "../app/settings.js";
import { overview as askOverview, painted } from "../app/startup.js";
import { withLaterStyles } from "../app/styles.js";
import { ALBUM_KINDS, GAMES, lookOf } from "../games/index.js";
import { present } from "../widgets/present.js";

/** The launch does not wait for this module, which has the lead's picture and all that a tap on home can need. */
const later = () => withLaterStyles(import("./home-later.js"));

/** @param {Rust.Purpose} purpose */
function placeOf(purpose) {
  if ("number" in purpose) return t(`path.${purpose.mode}`, { number: purpose.number });
  const names = { daily: "daily.title", drill: "path.lesson", postcard: "postcard.title", wrapped: "gift.wrapped" };
  return Object.entries(names).flatMap(([mode, name]) => (mode === purpose.mode ? t(name) : []))[0];
}

/** @param {Rust.Lead} lead */
function wordsFor(lead) {
  if (lead.kind === "postcard") return { game: ALBUM_KINDS[0], title: t("postcard.title"), details: [] };
  if (lead.kind === "picture") {
    const title = lead.isWrapped ? "gift.wrapped" : lead.isToday ? "home.today" : "album.next";
    return { game: settings.albumGame, title: t(title), details: [!lead.isWrapped && t(`game.${settings.albumGame}`)] };
  }
  const { game, purpose, size, moves, elapsedMs } = lead;
  const time = formatClock(elapsedMs);
  const figures = moves === null ? time : t("home.continue", { count: moves, time });
  const showsFigures = !settings.calm && settings.showScore && purpose.mode !== "drill";
  return {
    game,
    title: t(`game.${game}`),
    details: [placeOf(purpose) ?? GAMES[game].pieces(size), showsFigures && figures],
  };
}

/** @type {(lead: Rust.Lead, signal: AbortSignal) => HTMLElement} */
function leadCard(lead, signal) {
  const { game, title, details } = wordsFor(lead);
  const picture = el("span", { class: "lead-picture" });
  const card = el(
    "button",
    { type: "button", class: "lead panel", ...lookOf(game).attributes },
    picture,
    el("span", { class: "lead-words" }, el("b", {}, title), el("small", {}, details.filter(Boolean).join(" · "))),
    el(
      "span",
      { class: "lead-action pill primary" },
      icon("play"),
      t(lead.kind === "unfinished" ? "daily.continue" : "home.play"),
    ),
  );
  card.addEventListener("click", async () => (await later()).playLead(lead, signal));
  painted().then(async () => (await later()).showLead(picture, lead, game, signal));
  return card;
}

/** @param {Rust.View} view */
function summary({ game, slot, purpose, solved, clock }) {
  if (purpose.mode === "speed") return { route: `${game}/${slot}`, state: t("speed.title") };
  const others = ALBUM_KINDS.filter((kind) => kind !== settings.albumGame).map((kind) => t(`game.${kind}`));
  if (GAMES[game].hasAlbum) return { route: "album", state: t("home.or", { game: formatList(others) }) };
  return { route: game, state: t(solved || clock === "waiting" ? "home.play" : "daily.continue") };
}

/** @param {Rust.View} view */
function card(view) {
  const { route, state } = summary(view);
  const { title, attributes, art } = lookOf(GAMES[view.game].hasAlbum ? settings.albumGame : view.game);
  return el(
    "a",
    { class: "game-card panel", href: `#/${route}`, ...attributes, draggable: "false" },
    // The art takes as long to read and draw as the rest of the screen, so the first frame does not wait for it.
    el("span", { class: "game-art" }, art("lazy")),
    el("span", { class: "game-text" }, el("h2", {}, title), el("span", { class: "game-standing" }, state)),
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

/** @param {Rust.Today} today */
function dailyDoor({ won, games, isComplete, streak }) {
  const round = [
    t(won > 0 && !settings.calm ? "daily.won" : "home.daily", { won, games }),
    streak > 0 && !settings.calm && t("daily.streak", { count: streak }),
  ];
  return door("daily", isComplete ? "check" : "calendar", round.filter(Boolean).join(" · "));
}

/** @param {import("../app/navigation.js").Visit} visit */
export async function show({ signal }) {
  const { lead, views, sessions, today, stars } = await askOverview();
  const shown = views.map((view) => (!settings.calm && sessions.find(({ game }) => game === view.game)) || view);
  present(
    null,
    el(
      "main",
      { class: "home" },
      el(
        "header",
        {},
        el("img", { class: "logo", loading: "lazy", src: "art/icon.svg", alt: "" }),
        el("h1", {}, t("app.name")),
        button("button", "plus", t("library.add"), async () => (await later()).addPhotos()),
        button("icon-button", "settings", t("settings.title"), async () => (await later()).showSettings(signal)),
      ),
      lead && leadCard(lead, signal),
      el("div", { class: "over-lead", "data-toast-room": true }),
      dailyDoor(today),
      el("nav", { class: "game-cards", "aria-label": t("home.games") }, ...shown.map(card)),
      el(
        "div",
        { class: "doors" },
        door("path", "flag", settings.calm ? t("home.path") : t("home.stars", stars)),
        !settings.calm && door("records", "chart", t("home.records")),
      ),
    ),
  );
  painted().then(async () => signal.aborted || (await later()).watchDate(today.date, signal, showRoute));
}
