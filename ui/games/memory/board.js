import { el, fill, flag, setAttributes, setVariables } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { ripple } from "../../app/motion.js";
import { cue } from "../../app/sound.js";
import { place, roveFocus, signpost } from "../../widgets/grid.js";
import { thumbnailImage, thumbnailUrl } from "../../widgets/pictures.js";

/** As in style.css: a face is taken away once its card has turned back. */
const FLIP_MS = 200;
const TALLEST_CARD = 1.3;
const WIDEST_CARD_PX = 230;

/**
 * The grid with the largest cards, favouring one whose last row is full.
 * @param {number} count
 * @param {{ width: number, height: number }} room
 */
function bestGrid(count, room) {
  const grids = Array.from({ length: count }, (_, at) => {
    const [columns, rows] = [at + 1, Math.ceil(count / (at + 1))];
    const width = Math.min(room.width / columns, room.height / rows, WIDEST_CARD_PX);
    const height = Math.min(room.height / rows, width * TALLEST_CARD);
    return { columns, width, height, merit: width * (count % columns === 0 ? 1.2 : 1) };
  });
  return grids.reduce((best, grid) => (grid.merit >= best.merit ? grid : best));
}

/** @param {string} face */
function faceName(face) {
  const [deck, number] = face.split("-");
  if (deck === "numbers" && number.endsWith("a")) return t("face.numeral", { number: Number.parseInt(number, 10) });
  return deck === "photos" ? t("face.photo", { number }) : t(`face.${face}`);
}

/** @type {import("../game.js").CreateBoard} */
export function createBoard(view, screen) {
  let board = /** @type {Rust.MemoryBoard} */ (view.board);
  let columns = 1;
  let isSettled = false;
  const photos = view.pictures.map(({ picture }) => thumbnailUrl(picture, screen.signal).catch(() => ""));

  const fronts = board.cards.map(() => el("span", { class: "card-front" }));
  const cards = fronts.map((front, at) => {
    const card = el(
      "button",
      { type: "button", class: "card", "data-piece": at + 1 },
      el("span", { class: "card-back" }),
      front,
    );
    card.addEventListener("click", () => screen.play(String(at + 1)));
    return card;
  });
  const sign = signpost("hint");
  const room = el("div", { class: "card-room" }, el("div", { class: "cards" }, ...cards));
  const players = board.scores.length > 1 ? board.scores.map(() => el("span", { class: "player" })) : [];
  const element = el(
    "div",
    { class: "board memory", role: "group", "aria-label": t("game.memory") },
    players.length > 0 && el("div", { class: "players" }, ...players),
    room,
  );

  const observer = new ResizeObserver(([{ contentRect }]) => {
    const grid = bestGrid(cards.length, contentRect);
    columns = grid.columns;
    setVariables(element, {
      columns,
      "card-width": `${Math.floor(grid.width)}px`,
      "card-height": `${Math.floor(grid.height)}px`,
    });
    cards.forEach(label);
  });
  observer.observe(room);
  screen.signal.addEventListener("abort", () => observer.disconnect());

  /**
   * @param {HTMLElement} card
   * @param {number} at
   */
  function label(card, at) {
    const { face, matched } = board.cards[at];
    const key = matched ? "memory.matched" : face ? "memory.open" : "memory.faceDown";
    const text = t(key, { face: face ? faceName(face) : "", ...place(at, columns) });
    setAttributes(card, { "aria-label": text, "data-open": face !== null, "data-matched": matched });
  }

  /** @param {string} face */
  function picture(face) {
    const [deck, number] = face.split("-");
    if (deck !== "photos") return [el("img", { src: `games/memory/cards/${face}.svg`, alt: "", draggable: "false" })];
    const image = thumbnailImage(view.pictures[Number(number) - 1].turns);
    photos[Number(number) - 1].then((src) => setAttributes(image, { src }));
    // The number shows if the photo's file has gone.
    return [number, image];
  }

  /** @param {number[]} turned cards that have just come face up */
  function report(turned) {
    const { face, matched } = board.cards[turned[0]];
    const open = board.cards.filter((card) => card.face && !card.matched).length;
    const left = board.cards.filter((card) => !card.matched).length / 2;
    const key = matched ? "memory.pair" : open === 2 ? "memory.mismatch" : "memory.first";
    const turn =
      players.length > 0 && open === 2
        ? ` ${t(board.computer ? `memory.turn.${board.turn}` : "memory.turn", { player: board.turn })}`
        : "";
    screen.say(t(key, { face: faceName(face ?? ""), count: left }) + turn);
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
    draw(position, { solved }) {
      const before = board.cards;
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
      const turned = changed.filter((at) => board.cards[at].face);
      if (isSettled && turned.length > 0) {
        report(turned);
        if (solved) ripple(cards);
      }
      isSettled = true;
    },
  };
}
