import { t } from "../../app/i18n.js";
import { ripple } from "../../app/motion.js";
import { roomShape } from "../../widgets/room.js";
import { bestColumns, createElements, drawCards, drawScores, showHint } from "./drawing.js";
import { facesOf } from "./faces.js";
import { createGrowth } from "./growing.js";
import { bindInput } from "./input.js";
import { describeHint, nameOfPlayer, tellOfTurn } from "./speech.js";
import { createState, setPosition } from "./state.js";

/** @type {import("../game.js").CreateBoard} */
export function createBoard(view, screen) {
  const state = createState(view, facesOf(view, redrawFaces));
  const elements = createElements(state, view, screen.signal);
  const grow = createGrowth(state, elements, screen.signal);
  const { key } = bindInput(state, elements, screen, (card) => grow([card]));

  function redrawFaces() {
    const { cards } = state.board;
    const faceUp = [...cards.keys()].filter((at) => cards[at].face);
    drawCards(state, elements, faceUp);
    grow();
  }

  return {
    element: elements.root,
    key,
    playerName: (player) => nameOfPlayer(state, player),
    draw(position, { solved, waitsForTap, room }) {
      if (state.waitsForTap && !waitsForTap) screen.say(t("status.memory"));
      state.waitsForTap = waitsForTap;
      // Rust keeps the room's shape from the first move on, so the cards stay in place when the phone is turned.
      state.columns = bestColumns(elements.cards.length, room ?? roomShape());
      const { changed, turned, found } = setPosition(state, /** @type {Rust.MemoryBoard} */ (position));
      drawCards(state, elements, changed);
      drawScores(state, elements);
      if (changed.length + turned.length > 0) grow(found);
      if (turned.length > 0 && (state.hasBeenDrawn || waitsForTap)) tellOfTurn(state, screen, turned[0]);
      if (turned.length > 0 && state.hasBeenDrawn && solved) ripple(elements.cards);
      state.hasBeenDrawn = true;
    },
    point(tip) {
      const card = tip && Number(tip.notation) - 1;
      showHint(elements, card);
      return card === null ? "" : describeHint(state, card);
    },
  };
}
