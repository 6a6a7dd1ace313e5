// The model is a small copy of the whole picture. It shows beside or under the board if there is room.

import { el, setAttributes, setVariables } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { paint, watchTiles } from "../widgets/pictures.js";

/** This must match the gap between the board and the model in styles/game.css. */
const GAP_PX = 12;
/** A model smaller than this would be too small to help, so it is hidden. */
const SMALLEST_PX = 72;
/** The model is at most this fraction of the board's width, so that it is not mistaken for a second board. */
const LARGEST_PART = 0.8;

/**
 * @param {HTMLElement} room This element holds the board.
 * @param {HTMLElement} board
 * @param {Rust.Cut} cut
 * @param {AbortSignal} signal
 */
export function addModel(room, board, cut, signal) {
  const model = el("canvas", { class: "model", role: "img", "aria-label": t("picture.whole"), hidden: true });
  const shape = cut.frame.width / cut.frame.height;
  const observer = new ResizeObserver(() => {
    const under = (room.clientHeight - board.offsetHeight - 2 * GAP_PX) * shape;
    const beside = room.clientWidth - board.offsetWidth - GAP_PX;
    const width = Math.min(Math.max(under, beside), board.offsetWidth * LARGEST_PART);
    model.hidden = Math.min(width, width / shape) < SMALLEST_PX;
    setAttributes(room, { "data-beside": beside > under });
    setVariables(model, { width: `${Math.floor(width)}px`, height: `${Math.floor(width / shape)}px` });
  });
  for (const element of [room, board]) observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  room.append(model);
  // The board already tells the player if the picture is missing.
  const screen = { signal, refuse: () => {} };
  watchTiles(
    model,
    { cut, columns: 1, rows: 1 },
    screen,
    ({ images }) => paint(model, images[0]),
    () => model.remove(),
  );
}
