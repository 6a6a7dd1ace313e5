// Builds the Memory board's elements, and shows each card as the state says that it lies.

import { el, fill, flag, setAttributes, setVariables, write } from "../../app/dom.js";
import { formatNumber, t } from "../../app/i18n.js";
import { settings } from "../../app/settings.js";
import { signpost } from "../../widgets/grid.js";
import { showFace } from "./faces.js";
import { describeCard, nameOfPlayer } from "./speech.js";
import { pairNumber } from "./state.js";

/**
 * @import { State } from "./state.js"
 * @typedef {ReturnType<typeof createElements>} Elements
 */

/** A face is removed only after its card has turned back. This must match the transition in style.css. */
const FLIP_MS = 200;
/** A card's long side is at most this many times its short one. This must match style.css. */
const LONGEST_CARD = 1.3;

/**
 * Chooses the number of columns that gives the largest cards, favouring a full last row.
 * @param {number} count
 * @param {number} room The room's width divided by its height.
 */
export function bestColumns(count, room) {
  const merits = Array.from({ length: count }, (_, at) => {
    const [columns, rows] = [at + 1, Math.ceil(count / (at + 1))];
    const width = Math.min(room / columns, LONGEST_CARD / rows);
    const height = Math.min(1 / rows, width * LONGEST_CARD);
    const emptyPartOfRow = rows - count / columns;
    return Math.sqrt(width * height) * (1 - 0.4 * emptyPartOfRow ** 2);
  });
  return merits.lastIndexOf(Math.max(...merits)) + 1;
}

/**
 * Fetches the deck's photos ahead, so that no card turns up blank. The function it returns makes a card's content.
 * @type {(state: State, view: Rust.View, signal: AbortSignal) => (face: string) => (Node | string)[]}
 */
function prepareFaces({ faceOf }, view, signal) {
  const faces = view.deck?.pairs.flat() ?? view.pictures.map((_, at) => faceOf(`photos-${at + 1}`));
  const photos = new Map(
    faces.filter(({ kind }) => kind === "photo").map((face) => [JSON.stringify(face), showFace(face, signal)]),
  );
  return (face) => {
    const shown = faceOf(face);
    if (shown.kind !== "photo") return [showFace(shown, signal)];
    const fetched = photos.get(JSON.stringify(shown));
    // The number lies under the photo, and shows if the photo's file has gone.
    return [String(pairNumber(face)), fetched?.hasAttribute("src") ? fetched.cloneNode() : showFace(shown, signal)];
  };
}

/**
 * @param {State} state
 * @param {Rust.View} view
 * @param {AbortSignal} signal
 */
export function createElements(state, view, signal) {
  const { board } = state;
  const contentOf = prepareFaces(state, view, signal);
  const fronts = board.cards.map(() => el("span", { class: "card-front" }));
  const cards = fronts.map((front, at) =>
    el("button", { type: "button", class: "card", "data-piece": at + 1 }, el("span", { class: "card-back" }), front),
  );
  const players = (board.scores.length > 1 ? board.scores : []).map((_, at) =>
    el(
      "span",
      { class: "player", "data-accent": settings.seats[at].colour },
      el("span", { dir: "auto" }, nameOfPlayer(state, at + 1)),
      " ",
      el("b", { class: "scored" }),
      el("span", { class: "pile unscored", "aria-hidden": "true" }),
    ),
  );
  const room = el("div", { class: "card-room" }, el("div", { class: "cards" }, ...cards));
  const root = el(
    "div",
    { class: "board memory", "data-once": true, role: "group", "aria-label": t("game.memory") },
    players.length > 0 && el("div", { class: "players" }, ...players),
    room,
  );
  return { root, room, cards, fronts, players, sign: signpost("hint"), contentOf };
}

/**
 * Draws the faces of the `changed` cards, and labels every card.
 * @type {(state: State, elements: Elements, changed: number[]) => void}
 */
export function drawCards(state, { root, cards, fronts, contentOf }, changed) {
  setVariables(root, { columns: state.columns, rows: Math.ceil(cards.length / state.columns) });
  for (const at of changed) {
    const { face } = state.board.cards[at];
    if (face) fill(fronts[at], ...contentOf(face));
    else setTimeout(() => state.board.cards[at].face || fill(fronts[at]), FLIP_MS);
  }
  for (const [at, { face, matched }] of state.board.cards.entries()) {
    const label = describeCard(state, at);
    const finder = state.board.finders[at];
    const colour = finder !== null && state.board.scores.length > 1 && settings.seats[finder - 1].colour;
    setAttributes(cards[at], {
      "aria-label": label,
      "data-open": face !== null,
      "data-matched": matched,
      "data-accent": colour,
    });
  }
}

/** @type {(state: State, elements: Elements) => void} */
export function drawScores(state, { players }) {
  for (const [at, player] of players.entries()) {
    write(player.children[1], formatNumber(state.board.scores[at]));
    const pile = player.children[2];
    if (pile.childElementCount !== state.board.scores[at])
      fill(pile, ...Array.from({ length: state.board.scores[at] }, () => el("i")));
    setAttributes(player, { "aria-current": at + 1 === state.board.turn && "true" });
  }
}

/** @type {(elements: Elements, card: number | null) => void} */
export function showHint({ cards, sign }, card) {
  flag(cards, "data-hinted", card === null ? [] : [card + 1]);
  sign.remove();
  if (card !== null) cards[card]?.append(sign);
}
