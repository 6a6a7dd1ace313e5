// Builds the sliding board's elements, and puts the tiles where the state says that they are.

import { el, fill, flag, setAttributes, setVariables } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { locate, signpost, translation } from "../../widgets/grid.js";
import { paint, paintGrid, watchTiles } from "../../widgets/pictures.js";
import { describeCell } from "./speech.js";
import { gapCell, mustComeHome } from "./state.js";

/**
 * @import { Tiles } from "../../widgets/pictures.js"
 * @import { Point } from "../../widgets/pointer.js"
 * @import { BoardScreen, Tip } from "../game.js"
 * @import { Move, State } from "./state.js"
 * @typedef {ReturnType<typeof createElements>} Elements
 */

/**
 * Marks the cell that a tile must reach. With no tile, the mark is for the gap.
 * @type {(cell: number, columns: number, tile?: number) => HTMLElement}
 */
function destination(cell, columns, tile) {
  const mark = el("div", { class: "tile-carrier destination" }, tile !== undefined && el("span", {}, String(tile)));
  mark.style.transform = translation(locate(cell, columns));
  return mark;
}

/** @type {(state: State, tile: number) => HTMLElement} */
function createTile(state, tile) {
  const { columns, rows, tiles } = state.board;
  const number = el("span", { class: "tile-number" }, String(tile));
  const piece = el("button", { type: "button", class: "tile", tabindex: -1, "data-piece": tile }, number);
  const isGoalPartial = !mustComeHome(state, tiles.length - 1);
  setAttributes(piece, { "data-wanted": isGoalPartial && mustComeHome(state, tile) });
  const { x, y } = locate(tile - 1, columns);
  setVariables(piece, {
    "row-hue": 8 + (y * 320) / rows,
    "fringe-hue": 8 + (Math.min(x, y) * 320) / Math.min(columns, rows),
  });
  return piece;
}

/** @param {State} state */
export function createElements(state) {
  const { columns, rows, tiles } = state.board;
  const pieces = tiles.slice(1).map((_, home) => createTile(state, home + 1));
  const carriers = pieces.map((piece) => el("div", { class: "tile-carrier" }, piece));
  const gap = el("div", { class: "tile-carrier", role: "img" });
  const signs = el("div", { "aria-hidden": "true" });
  const field = el(
    "div",
    { class: "field", role: "application", tabindex: 0, "aria-label": t("sliding.board") },
    gap,
    ...carriers,
    signs,
    state.upto === 0 && destination(tiles.length - 1, columns),
  );
  const root = el("div", { class: "board tray sliding" }, field);
  setVariables(root, { columns, rows, shape: columns / rows });
  /** @type {string[]} Each tile's last transform is kept, because a move changes only a few of up to a hundred. */
  const transforms = [];
  return { root, field, pieces, carriers, gap, signs, transforms };
}

/**
 * Paints a picture on the tiles. If its file is missing, the tiles show their numbers.
 * @type {(state: State, elements: Elements, cut: Rust.Cut, screen: BoardScreen) => void}
 */
export function addPicture({ board: { columns, rows } }, { root, field, pieces }, cut, screen) {
  const whole = el("canvas", { class: "whole-picture" });
  const canvases = pieces.map((piece) => piece.insertBefore(el("canvas"), piece.firstChild));
  field.append(whole);
  setAttributes(root, { "data-picture": true });
  setVariables(root, { shape: cut.frame.width / cut.frame.height });
  const showTiles = (/** @type {Tiles} */ tiles) => {
    for (const [home, canvas] of canvases.entries()) {
      paint(canvas, tiles.images[home]);
      setAttributes(pieces[home], { "data-look-alike": tiles.lookAlike[home] });
    }
    paintGrid(whole, tiles, columns);
  };
  watchTiles(field, { cut, columns, rows }, screen, showTiles, () => setAttributes(root, { "data-picture": false }));
}

/**
 * The tiles in the `dragged` cells are drawn `offset` away from their places.
 * @type {(state: State, elements: Elements, dragged?: number[], offset?: Point) => void}
 */
export function arrange({ board }, { carriers, gap, transforms }, dragged = [], offset = { x: 0, y: 0 }) {
  for (const [cell, tile] of board.tiles.entries()) {
    const { x, y } = locate(cell, board.columns);
    const carrier = carriers[tile - 1] ?? gap;
    const isDragged = dragged.includes(cell);
    const transform = translation(isDragged ? { x: x + offset.x, y: y + offset.y } : { x, y });
    if (transforms[tile] === transform && !isDragged && !carrier.hasAttribute("data-dragged")) continue;
    transforms[tile] = transform;
    setAttributes(carrier, { "data-dragged": isDragged });
    carrier.style.transform = transform;
  }
}

/** @type {(state: State, elements: Elements, tilesBefore: number[]) => void} */
export function labelMovedTiles(state, { pieces, gap }, tilesBefore) {
  for (const [cell, tile] of state.board.tiles.entries()) {
    const piece = pieces[tile - 1] ?? gap;
    if (tile === tilesBefore[cell] && piece.hasAttribute("aria-label")) continue;
    const isHome = tile === cell + 1 && mustComeHome(state, tile);
    setAttributes(piece, { "aria-label": describeCell(state, cell), "data-home": isHome });
  }
}

/** @type {(state: State, elements: Elements, tip: Tip | null, move: Move | null) => void} */
export function showHint(state, { pieces, signs }, tip, move) {
  const { columns } = state.board;
  flag(pieces, "data-hinted", [move?.tile]);
  flag(pieces, "data-concerned", tip?.pieces ?? []);
  fill(signs);
  if (!tip || !move) return;
  const gap = locate(gapCell(state), columns);
  signs.append(...tip.targets.map((cell, at) => destination(cell - 1, columns, tip.pieces[at])));
  signs.append(signpost("arrow", { x: gap.x - move.way.x * 0.42, y: gap.y - move.way.y * 0.42 }, move.turns));
}
