import { el, fill, flag, setAttributes, setVariables } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { ripple } from "../../app/motion.js";
import { settings } from "../../app/settings.js";
import { cue } from "../../app/sound.js";
import { speak } from "../../app/speech.js";
import { place, roveFocus, signpost } from "../../widgets/grid.js";
import { roomShape } from "../../widgets/room.js";
import { facesOf, nameOf, showFace, wordsLanguage } from "./faces.js";

/** As in style.css: a face is taken away once its card has turned back. */
const FLIP_MS = 200;
/** As in style.css: a card's long side over its short one. */
const LONGEST_CARD = 1.3;

/**
 * The columns that give the largest cards, favouring a last row that is full.
 * @param {number} count
 * @param {number} room its width over its height
 */
function bestColumns(count, room) {
  const merits = Array.from({ length: count }, (_, at) => {
    const [columns, rows] = [at + 1, Math.ceil(count / (at + 1))];
    const width = Math.min(room / columns, LONGEST_CARD / rows);
    const height = Math.min(1 / rows, width * LONGEST_CARD);
    const emptyPartOfRow = rows - count / columns;
    return Math.sqrt(width * height) * (1 - 0.4 * emptyPartOfRow ** 2);
  });
  return merits.lastIndexOf(Math.max(...merits)) + 1;
}

/** @type {import("../game.js").CreateBoard} */
export function createBoard(view, screen) {
  let board = /** @type {Rust.MemoryBoard} */ (view.board);
  let columns = 1;
  let isSettled = false;
  let isWaiting = false;
  const faceOf = facesOf(view, () => {
    for (const [at, { face }] of board.cards.entries()) if (face) fill(fronts[at], ...picture(face));
    cards.forEach(label);
  });
  const numberOf = (/** @type {string} */ face) => Number.parseInt(face.split("-")[1], 10);
  const faceName = (/** @type {string} */ face) => nameOf(faceOf(face), numberOf(face));
  // Fetched ahead, so that a card does not turn up blank.
  const photoFaces = view.deck?.pairs.flat() ?? view.pictures.map((_, at) => faceOf(`photos-${at + 1}`));
  const photos = new Map(
    photoFaces
      .filter(({ kind }) => kind === "photo")
      .map((face) => [JSON.stringify(face), showFace(face, screen.signal)]),
  );

  const fronts = board.cards.map(() => el("span", { class: "card-front" }));
  const cards = fronts.map((front, at) =>
    el("button", { type: "button", class: "card", "data-piece": at + 1 }, el("span", { class: "card-back" }), front),
  );
  const sign = signpost("hint");
  const players = board.scores.length > 1 ? board.scores.map(() => el("span", { class: "player" })) : [];
  const element = el(
    "div",
    { class: "board memory", "data-once": true, role: "group", "aria-label": t("game.memory") },
    players.length > 0 && el("div", { class: "players" }, ...players),
    el("div", { class: "card-room" }, el("div", { class: "cards" }, ...cards)),
  );

  element.addEventListener("click", ({ target }) => {
    const at = cards.findIndex((card) => card.contains(/** @type {Node} */ (target)));
    const opensCard = board.cards[at]?.face === null && !(board.computer && board.turn === 2);
    if (isWaiting && !opensCard) screen.settle();
    else if (at >= 0) screen.play(String(at + 1));
  });

  /**
   * @param {HTMLElement} card
   * @param {number} at
   */
  function label(card, at) {
    const { face, matched } = board.cards[at];
    const key = matched ? "memory.matched" : face ? "memory.open" : "memory.faceDown";
    const text = t(key, { face: face ? faceName(face) : "", ...place(at, columns) });
    setAttributes(card, {
      "aria-label": text,
      "data-open": face !== null,
      "data-matched": matched,
    });
  }

  /** @param {string} face */
  function picture(face) {
    const shown = faceOf(face);
    if (shown.kind !== "photo") return [showFace(shown, screen.signal)];
    const fetched = photos.get(JSON.stringify(shown));
    // The number shows if the photo's file has gone.
    return [
      String(numberOf(face)),
      fetched?.hasAttribute("src") ? fetched.cloneNode() : showFace(shown, screen.signal),
    ];
  }

  /** @param {string} face */
  function sayAloud(face) {
    const { kind } = faceOf(face);
    const language = board.deck === "words" ? wordsLanguage() : document.documentElement.lang;
    // In that deck a drawing says the word that it belongs with.
    if (settings.speakCards && kind !== "photo")
      speak(faceName(board.deck === "words" ? face.replace(/a$/, "b") : face), language);
  }

  /** @param {number[]} turned cards that have just come face up */
  function report(turned) {
    const { face, matched } = board.cards[turned[0]];
    const open = board.cards.filter((card) => card.face && !card.matched).length;
    const left = board.cards.filter((card) => !card.matched).length / 2;
    const key = matched
      ? settings.calm
        ? "memory.pairCalm"
        : "memory.pair"
      : open === 2
        ? "memory.mismatch"
        : "memory.first";
    const sentences = [
      t(key, { face: faceName(face ?? ""), count: left }),
      players.length > 0 &&
        open === 2 &&
        t(board.computer ? `memory.turn.${board.turn}` : "memory.turn", { player: board.turn }),
      isWaiting && t("memory.waiting"),
    ];
    screen.say(sentences.filter(Boolean).join(" "));
    if (face && isSettled) sayAloud(face);
    if (matched && left > 0) cue("match");
  }

  return {
    element,
    key: roveFocus(cards, () => columns),
    point(tip) {
      const card = Number(tip?.notation);
      flag(cards, "data-hinted", [card]);
      sign.remove();
      cards[card - 1]?.append(sign);
      return tip ? t("memory.move", place(card - 1, columns)) : "";
    },
    draw(position, { solved, waitsForTap, room }) {
      const before = board.cards;
      if (isWaiting && !waitsForTap) screen.say(t("status.memory"));
      isWaiting = waitsForTap;
      // Rust keeps the room of the first move, so the cards stay in their places when the phone is turned.
      columns = bestColumns(cards.length, room ?? roomShape());
      setVariables(element, { columns, rows: Math.ceil(cards.length / columns) });
      board = /** @type {Rust.MemoryBoard} */ (position);
      const changed = [...cards.keys()].filter((at) => !isSettled || board.cards[at].face !== before[at].face);
      for (const at of changed) {
        const { face } = board.cards[at];
        if (face) fill(fronts[at], ...picture(face));
        else setTimeout(() => board.cards[at].face || fill(fronts[at]), FLIP_MS);
      }
      cards.forEach(label);
      for (const [at, player] of players.entries()) {
        player.textContent = t(board.computer ? `memory.player.${at + 1}` : "memory.player", {
          player: at + 1,
          count: board.scores[at],
        });
        setAttributes(player, { "aria-current": at + 1 === board.turn && "true" });
      }
      const isOpen = (/** @type {Rust.Card} */ card) => card.face !== null && !card.matched;
      const open = [...cards.keys()].filter((at) => isOpen(board.cards[at]));
      // A card of a mismatch that is tapped again stays open, as the first of the next move.
      const isKept = open.length === 1 && before.filter(isOpen).length === 2;
      const turned = isKept || !isSettled ? open : changed.filter((at) => board.cards[at].face);
      if (turned.length > 0 && (isSettled || isWaiting)) report(turned);
      if (solved && isSettled && turned.length > 0) ripple(cards);
      isSettled = true;
    },
  };
}
