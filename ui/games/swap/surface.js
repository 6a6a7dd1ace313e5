// This module paints the tiles, their badges and the lines between them.

import { el, fill, setAttributes, setVariables } from "../../app/dom.js";
import { locate } from "../../widgets/grid.js";
import { paintGrid } from "../../widgets/pictures.js";
import { cellName } from "./layout.js";
import { boundsOf, drawing, outline, seams } from "./outlines.js";

/**
 * @import { Tiles } from "../../widgets/pictures.js"
 * @import { Layout } from "./layout.js"
 */

/** A layout has this in place of a home for a cell that shows no tile. */
export const EMPTY = -1;

/**
 * Makes a copy of a piece that floats above the board. With no transform, it lies exactly over `members`.
 * @param {number[]} members
 * @param {number[]} homes
 * @param {{ columns: number, tiles: Tiles | null, badgeOf(home: number): string | false }} picture
 */
function createSprite(members, homes, { columns, tiles, badgeOf }) {
  const bounds = boundsOf(members, columns);
  const pixels = el("canvas", {
    width: (tiles?.width ?? 0) * bounds.width,
    height: (tiles?.height ?? 0) * bounds.height,
  });
  setVariables(pixels, bounds);
  const sprite = el("div", { class: "sprite" }, pixels, drawing("", bounds, outline(members, columns)));
  const context = pixels.getContext("2d", { willReadFrequently: true });
  for (const cell of members) {
    const [{ x, y }, badge] = [locate(cell, columns), badgeOf(homes[cell])];
    if (tiles)
      context?.putImageData(tiles.images[homes[cell]], (x - bounds.x) * tiles.width, (y - bounds.y) * tiles.height);
    if (badge) setVariables(sprite.appendChild(el("span", { "data-badge": badge })), { x, y });
  }
  return sprite;
}

/**
 * @param {Rust.Grid} grid
 * @param {HTMLElement[]} cells
 */
export function createSurface(grid, cells) {
  const { columns, rows } = grid;
  const all = { x: 0, y: 0, width: columns, height: rows };
  const canvas = el("canvas", { class: "picture" });
  const whole = el("canvas", { class: "whole-picture" });
  const [lines, loose] = [el("div", { class: "layer" }), el("div", { class: "layer loose" })];
  /** @type {Tiles | null} */
  let tiles = null;
  /** @type {boolean[]} For each tile, this says whether it shows the name of its home cell. */
  let badged = [];
  /** @type {number[]} */
  let shown = [];
  /** @type {string[]} */
  let shownSeams = [];

  const badgeOf = (/** @type {number} */ home) => badged[home] && cellName(home, columns);

  /** @param {number} cell */
  function paintCell(cell) {
    const home = shown[cell];
    setAttributes(cells[cell], { "data-badge": badgeOf(home), "data-empty": home === EMPTY });
    if (!tiles) return;
    const [context, { x, y }, { width, height }] = [canvas.getContext("2d"), locate(cell, columns), tiles];
    if (tiles.images[home]) context?.putImageData(tiles.images[home], x * width, y * height);
    else context?.clearRect(x * width, y * height, width, height);
  }

  /** @param {Layout} layout */
  function show({ homes, pieces }) {
    const before = shown;
    shown = homes;
    for (const cell of homes.keys()) if (homes[cell] !== before[cell]) paintCell(cell);
    /** @type {(isHome: boolean) => string} */
    const between = (isHome) =>
      seams(
        grid,
        (one, other) => pieces[one] !== pieces[other] && isHome === (homes[one] === one && homes[other] === other),
      );
    const paths = [between(false), between(true)];
    // Replacing the lines repaints the whole board, and a drag calls this at every cell, so unchanged lines are kept.
    if (paths.every((path, at) => path === shownSeams[at])) return;
    shownSeams = paths;
    fill(lines, drawing("seams", all, paths[0]), drawing("seams at-home", all, paths[1]));
  }

  return {
    under: [canvas, lines],
    over: [loose, whole],
    show,
    grid,
    loose,
    shownHomes: () => shown,
    hasTiles: () => tiles !== null,
    /** @type {(members: number[], homes: number[]) => HTMLElement} */
    addSprite: (members, homes) => loose.appendChild(createSprite(members, homes, { columns, tiles, badgeOf })),
    /**
     * @param {typeof tiles} fetched It is null if the picture is missing. The player can then finish by the badges.
     */
    setTiles(fetched) {
      tiles = fetched;
      badged = tiles?.lookAlike ?? cells.map(() => true);
      if (tiles) for (const picture of [canvas, whole]) paintGrid(picture, tiles, columns);
      for (const cell of shown.keys()) paintCell(cell);
    },
  };
}
