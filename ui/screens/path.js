// A game's path has its lessons, levels and challenges in one order. Every step is open, and one is next.

import { call } from "../app/core.js";
import { el, icon } from "../app/dom.js";
import { formatList, formatNumber, t } from "../app/i18n.js";
import { describeSize, GAMES, gameNamed, lookOf, PATH_KINDS } from "../games/index.js";
import { miniature } from "../play/miniature.js";
import { stars } from "../widgets/stars.js";
import { presentWithTabs } from "../widgets/tabs.js";

/** The player comes back to the step that they chose, if they have not won it meanwhile. */
let lastChosen = { href: "", stars: 0 };

/** @type {(game: Rust.Kind, topic: Rust.Topic) => [title: string, detail: string]} */
function wordsFor(game, topic) {
  switch (topic.mode) {
    case "drill":
      return [t(`drill.${topic.name}`), t("path.lesson")];
    case "level": {
      const details = [describeSize(game, topic.size), GAMES[game].faces?.(topic.size)];
      return [t("path.level", { number: topic.number }), formatList(details.flatMap((detail) => detail ?? []))];
    }
    case "challenge":
      return [t("path.challenge", { number: topic.number }), t("path.challenge.about")];
  }
}

/** @type {(game: Rust.Kind, step: Rust.PathStep, isNext: boolean) => HTMLElement} */
function stepLink(game, { topic, slot, stars: earned, done }, isNext) {
  const [[title, detail], href] = [wordsFor(game, topic), `#/${game}/${slot}`];
  const isBrief = topic.mode === "challenge";
  const sign = topic.mode === "drill" ? icon("teach") : formatNumber(topic.number);
  const link = el(
    "a",
    { class: "step panel", href, "data-done": done, "aria-current": isNext && "step", draggable: "false" },
    el("b", { class: "step-sign", "aria-hidden": "true" }, done && !isBrief ? icon("check") : sign),
    el("span", { class: isBrief && "unseen" }, title, !isBrief && el("small", {}, detail)),
    done && el("span", { class: "unseen" }, t("album.done")),
    stars(earned ?? 0),
  );
  link.addEventListener("click", () => {
    lastChosen = { href, stars: earned ?? 0 };
  });
  return link;
}

/**
 * Lists the steps. Challenges that follow each other share a row.
 * @type {(path: Rust.Path, links: HTMLElement[]) => HTMLElement}
 */
function stepList({ steps }, links) {
  const list = el("ol", { class: "steps" });
  for (const [at, { topic }] of steps.entries()) {
    const isChallenge = topic.mode === "challenge";
    if (!isChallenge) list.append(el("li", {}, links[at]));
    else if (steps[at - 1]?.topic.mode === "challenge") list.lastElementChild?.append(links[at]);
    else list.append(el("li", { class: "challenges" }, el("small", {}, t("path.challenges")), links[at]));
  }
  return list;
}

/** @type {(game: Rust.Kind, step: Rust.PathStep, signal: AbortSignal) => HTMLElement} */
function nextCard(game, { topic, slot }, signal) {
  const [title, detail] = wordsFor(game, topic);
  return el(
    "a",
    { class: "next-step panel", href: `#/${game}/${slot}`, draggable: "false" },
    miniature(call("glimpse", { game, slot }), signal),
    el("span", {}, el("small", {}, t("path.next")), el("b", {}, title), el("small", {}, detail)),
    el("span", { class: "pill primary" }, icon("play")),
  );
}

/** Turning a phone lays the list out anew, which would lose the player's place in it. */
const isUpright = matchMedia("(orientation: portrait)");

/** @param {import("../app/navigation.js").Visit} visit */
export async function show({ argument, part, signal }) {
  const game = gameNamed(PATH_KINDS.find((kind) => kind === argument));
  const path = await call("path", { game });
  const { steps, next } = path;
  const links = steps.map((step, at) => stepLink(game, step, at === next));
  const list = stepList(path, links);
  presentWithTabs(
    { name: "path", signal },
    { games: PATH_KINDS, current: game, lookOf, aside: el("p", { class: "chip scored" }, t("home.stars", path.stars)) },
    el(
      "div",
      { class: "path-panes" },
      next === null ? el("p", { class: "panel empty" }, t("path.finished")) : nextCard(game, steps[next], signal),
      list,
    ),
  );
  const isWanted = (/** @type {Rust.PathStep} */ { topic, slot, done, stars }) =>
    part === "challenges"
      ? topic.mode === "challenge" && !done
      : `#/${game}/${slot}` === lastChosen.href && (stars ?? 0) === lastChosen.stars;
  const shown = links[steps.findIndex(isWanted)] ?? links[next ?? 0];
  const centre = () => list.scrollTo(0, shown.offsetTop - (list.clientHeight - shown.offsetHeight) / 2);
  centre();
  isUpright.addEventListener("change", centre, { signal });
}
