import { el, fill, flag, setAttributes, setVariables } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { settings } from "../../app/settings.js";
import { cue } from "../../app/sound.js";
import { locate, roveFocus, signpost } from "../../widgets/grid.js";
import { watchTiles } from "../../widgets/pictures.js";
import { createZoom } from "../../widgets/zoom.js";
import { createHand } from "./hand.js";
import { cellName, columnName, layoutOf, pieceAt } from "./layout.js";
import { numberedTiles } from "./numbers.js";
import { patch } from "./outlines.js";
import { createSurface } from "./surface.js";

/** @import { Layout } from "./layout.js" */

/**
 * The letters along the top of the board, or the numbers down its side.
 * @param {string} side
 * @param {string[]} names
 */
function edge(side, names) {
  const strip = el("div", {}, ...names.map((name) => el("span", {}, name)));
  return el("div", { class: `edge ${side}`, "aria-hidden": "true" }, strip);
}

/** @type {import("../game.js").CreateBoard} */
export function createBoard(view, screen) {
  const grid = /** @type {Rust.SwapBoard<number>} */ (view.board);
  const { columns, rows } = grid;
  const isJoined = "pieces" in grid;
  const inOrder = [...grid.tiles.keys()];
  /** @type {Layout} */
  let layout = { homes: [], pieces: [] };
  /** @type {number[]} how many tiles each cell's piece has */
  let sizes = [];

  const nameOf = (/** @type {number} */ cell) => cellName(cell, columns);
  const cells = inOrder.map((cell) =>
    el("button", { type: "button", class: "cell", "data-piece": cell + 1, "aria-pressed": "false" }),
  );
  const signs = el("div", { class: "layer signs" });
  const field = el("div", { class: "field", role: "group", "aria-label": t("game.swap") });
  const pane = el("div", { class: "pane", tabindex: -1 }, field);
  const top = edge("top", inOrder.slice(0, columns).map(columnName));
  const left = edge(
    "left",
    Array.from({ length: rows }, (_, row) => String(row + 1)),
  );
  const element = el("div", { class: "board tray swap", "data-joined": isJoined, "data-once": true }, top, left, pane);
  const cut = view.pictures.at(0);
  const { width, height } = cut?.frame ?? { width: columns, height: rows };
  setVariables(element, { columns, rows, shape: (width - (width % columns)) / (height - (height % rows)) });
  pane.addEventListener("scroll", () => {
    top.scrollLeft = pane.scrollLeft;
    left.scrollTop = pane.scrollTop;
  });

  /** @type {number[]} the two cells of the coach's move */
  let advised = [];

  /** @param {number} cell */
  function onPick(cell) {
    if (advised.includes(cell)) zoom.reveal(cell === advised[0] ? [advised[1], cell] : advised);
  }

  const moveFocus = roveFocus(cells, () => columns);
  const zoom = createZoom({ board: element, pane, field, grid }, screen.signal);
  zoom.button.addEventListener("click", () => {
    if (advised.length > 0) zoom.reveal(advised);
    else if (element.hasAttribute("data-zoomed")) screen.say(t("help.zoom"));
  });
  const surface = createSurface(grid, cells);
  const hand = createHand({ grid, isJoined, field, cells, surface, zoom, layout: () => layout, onPick }, screen);
  fill(field, ...surface.under, hand.marks, ...cells, signs, ...surface.over);

  /** @param {import("../../widgets/pictures.js").Tiles | null} tiles */
  function setTiles(tiles) {
    surface.setTiles(tiles);
    setAttributes(element, { "data-badges": tiles?.lookAlike.includes(true) ?? true });
  }
  if (cut) watchTiles(field, { cut, columns, rows }, screen, setTiles, () => setTiles(null));
  else setTiles(numberedTiles(grid));

  /** @param {Layout} before */
  function label(before) {
    /** @type {number[]} */
    const counts = [];
    for (const piece of layout.pieces) counts[piece] = (counts[piece] ?? 0) + 1;
    const sizesBefore = sizes;
    sizes = layout.pieces.map((piece) => counts[piece]);
    for (const [cell, home] of layout.homes.entries()) {
      if (home === before.homes[cell] && sizes[cell] === sizesBefore[cell]) continue;
      const tile = t(home === cell ? "swap.cellHome" : "swap.cell", { cell: nameOf(cell), home: nameOf(home) });
      const text = sizes[cell] > 1 ? t("joined.cell", { tile, count: sizes[cell] }) : tile;
      setAttributes(cells[cell], { "aria-label": text, "data-home": home === cell });
    }
  }

  /** @param {boolean} hasJoined */
  function tellProgress(hasJoined) {
    if (hasJoined) cue("join");
    if (settings.calm) return screen.say(t(hasJoined ? "joined.calm" : isJoined ? "status.joined" : "status.swap"));
    if (isJoined)
      return screen.say(t(hasJoined ? "joined.joined" : "joined.left", { count: new Set(layout.pieces).size }));
    const home = inOrder.filter((cell) => layout.homes[cell] === cell).length;
    screen.say(t("swap.swapped", { home, total: cells.length }));
  }

  /** @type {(from: number, to: number) => import("../../app/dom.js").Child[]} */
  function signsFor(from, to) {
    const [start, end] = [from, to].map((cell) => locate(cell, columns));
    const corner = (/** @type {typeof start} */ { x, y }) => ({ x: x + 0.3, y: y - 0.3 });
    if (!isJoined) return [start, end].map((at) => signpost("exchange", corner(at)));
    const members = pieceAt(layout, from);
    return [
      patch(
        "advised goal",
        members.map((cell) => cell + to - from),
        columns,
      ),
      patch("advised", members, columns),
      signpost("arrow", corner(start), Math.atan2(end.y - start.y, end.x - start.x) / (Math.PI / 2)),
      signpost("flag", corner(end)),
    ];
  }

  return {
    element,
    control: zoom.button,
    key: (key) => moveFocus(key) || zoom.key(key),
    point(tip) {
      const pair = tip?.notation.split("-").map(Number) ?? [];
      advised = pair.map((cell) => cell - 1);
      const [from, to] = advised;
      flag(cells, "data-hinted", pair);
      setAttributes(element, { "data-advising": tip !== null });
      fill(signs, ...(tip ? signsFor(from, to) : []));
      if (!tip) return "";
      zoom.reveal(advised);
      return t(isJoined ? "joined.move" : "swap.move", { first: nameOf(from), second: nameOf(to) });
    },
    release: hand.release,
    draw(position, { previewing, solved }) {
      const [before, next] = [layout, previewing ? { homes: inOrder, pieces: inOrder } : layoutOf(position)];
      if (next.homes.every((home, cell) => home === before.homes[cell])) return;
      layout = next;
      label(before);
      if (before.homes.length === 0) return surface.show(layout);
      const dropped = hand.dropped();
      const hasJoins = surface.move(before, layout, dropped);
      hand.follow(before);
      if (solved) zoom.reset();
      if (before.homes !== inOrder) tellProgress(hasJoins && dropped !== null);
    },
  };
}
