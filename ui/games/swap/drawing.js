// Builds the Photo Swap board's elements, and marks the held piece and the coach's move on them.

import { el, fill, flag, setAttributes, setVariables } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { locate, signpost } from "../../widgets/grid.js";
import { watchTiles } from "../../widgets/pictures.js";
import { createZoom } from "../../widgets/zoom.js";
import { asCarried, columnName, originsOf, pieceAt, pieceSizes } from "./layout.js";
import { numberedTiles } from "./numbers.js";
import { patch } from "./outlines.js";
import { describeCell } from "./speech.js";
import { createSurface, EMPTY } from "./surface.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Layout } from "./layout.js"
 * @import { Held, State } from "./state.js"
 * @typedef {ReturnType<typeof createElements>} Elements
 */

/**
 * Makes the strip of letters along the top of the board, or of numbers down its side.
 * @type {(side: string, length: number, nameOf: (at: number) => string) => HTMLElement}
 */
function edge(side, length, nameOf) {
  const strip = el("div", {}, ...Array.from({ length }, (_, at) => el("span", {}, nameOf(at))));
  return el("div", { class: `edge ${side}`, "aria-hidden": "true" }, strip);
}

/**
 * @param {State} state
 * @param {Rust.Cut | undefined} cut
 * @param {AbortSignal} signal
 */
export function createElements({ grid, isJoined }, cut, signal) {
  const { columns, rows } = grid;
  const cells = Array.from({ length: columns * rows }, (_, cell) =>
    el("button", { type: "button", class: "cell", "data-piece": cell + 1, "aria-pressed": "false" }),
  );
  const marks = el("div", { class: "layer" });
  const signs = el("div", { class: "layer signs" });
  const field = el("div", { class: "field", role: "group", "aria-label": t("game.swap") });
  const pane = el("div", { class: "pane", tabindex: -1 }, field);
  const top = edge("top", columns, columnName);
  const left = edge("left", rows, (row) => String(row + 1));
  const root = el("div", { class: "board tray swap", "data-joined": isJoined, "data-once": true }, top, left, pane);
  const { width, height } = cut?.frame ?? { width: columns, height: rows };
  setVariables(root, { columns, rows, shape: (width - (width % columns)) / (height - (height % rows)) });
  pane.addEventListener("scroll", () => {
    top.scrollLeft = pane.scrollLeft;
    left.scrollTop = pane.scrollTop;
  });
  const zoom = createZoom({ board: root, pane, field, grid }, signal);
  const surface = createSurface(grid, cells);
  fill(field, ...surface.under, marks, ...cells, signs, ...surface.over);
  /** This copy of the held piece follows the pointer during a drag. */
  const sprite = /** @type {HTMLElement | null} */ (null);
  return { root, field, cells, marks, signs, zoom, surface, sprite };
}

/**
 * Paints the picture on the tiles. A game with no picture gets numbered tiles.
 * @type {(state: State, elements: Elements, cut: Rust.Cut | undefined, screen: import("../game.js").BoardScreen) => void}
 */
export function addPicture({ grid }, { root, field, surface }, cut, screen) {
  /** @param {import("../../widgets/pictures.js").Tiles | null} tiles */
  function setTiles(tiles) {
    surface.setTiles(tiles);
    setAttributes(root, { "data-badges": tiles?.lookAlike.includes(true) ?? true });
  }
  if (cut) watchTiles(field, { cut, columns: grid.columns, rows: grid.rows }, screen, setTiles, () => setTiles(null));
  else setTiles(numberedTiles(grid));
}

/** @type {(state: State, elements: Elements, before: Layout) => void} */
export function labelChangedCells(state, { cells }, before) {
  const [sizes, sizesBefore] = [state.layout, before].map(pieceSizes);
  for (const [cell, home] of state.layout.homes.entries()) {
    if (home === before.homes[cell] && sizes[cell] === sizesBefore[cell]) continue;
    setAttributes(cells[cell], { "aria-label": describeCell(state, cell, sizes[cell]), "data-home": home === cell });
  }
}

/**
 * Shows the held piece and where it would land. `foreseen` is the board as Rust says that the move would leave it.
 * @type {(state: State, elements: Elements, held: Held, foreseen?: Layout | null) => void}
 */
export function showHeld({ grid, isJoined, layout }, { surface, marks }, held, foreseen = null) {
  const { cell, members, target, isDragged } = held;
  const { homes, pieces } = foreseen ? asCarried(layout, foreseen) : layout;
  const landing = target === null || (isJoined && !foreseen) ? [] : members.map((member) => member + target - cell);
  const own = new Set(foreseen ? landing : members);
  surface.show({ homes: isDragged ? homes.map((home, at) => (own.has(at) ? EMPTY : home)) : homes, pieces });
  const origins = foreseen ? originsOf(layout, foreseen) : [];
  const pushed = [...origins.keys()].filter((at) => origins[at] !== at && !own.has(at));
  const patches = { lifted: isJoined && !isDragged && !foreseen ? members : [], pushed, landing };
  fill(marks, ...Object.entries(patches).map(([kind, area]) => area.length > 0 && patch(kind, area, grid.columns)));
}

/** @type {(state: State) => import("../../app/dom.js").Child[]} */
function hintSigns({ grid: { columns }, isJoined, layout, advised: [from, to] }) {
  const [start, end] = [from, to].map((cell) => locate(cell, columns));
  const corner = (/** @type {Point} */ { x, y }) => ({ x: x + 0.3, y: y - 0.3 });
  if (!isJoined) return [start, end].map((at) => signpost("exchange", corner(at)));
  const members = pieceAt(layout, from);
  const landing = members.map((cell) => cell + to - from);
  return [
    patch("advised goal", landing, columns),
    patch("advised", members, columns),
    signpost("arrow", corner(start), Math.atan2(end.y - start.y, end.x - start.x) / (Math.PI / 2)),
    signpost("flag", corner(end)),
  ];
}

/** @type {(state: State, elements: Elements) => void} */
export function showHint(state, { root, cells, signs, zoom }) {
  const isAdvising = state.advised.length > 0;
  const cellNumbers = state.advised.map((cell) => cell + 1);
  flag(cells, "data-hinted", cellNumbers);
  setAttributes(root, { "data-advising": isAdvising });
  fill(signs, ...(isAdvising ? hintSigns(state) : []));
  if (isAdvising) zoom.reveal(state.advised);
}
