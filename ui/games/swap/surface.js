// This module paints the tiles, their badges and the lines between them, and animates their moves.

import { el, fill, setAttributes, setVariables } from "../../app/dom.js";
import { animate } from "../../app/motion.js";
import { locate, translation } from "../../widgets/grid.js";
import { paintGrid } from "../../widgets/pictures.js";
import { asCarried, cellName, originsOf } from "./layout.js";
import { boundsOf, drawing, outline, patch, seams } from "./outlines.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Layout } from "./layout.js"
 */

const MOVE_MS = 160;
const SNAP_MS = 110;
const SHUFFLE_MS = 380;
const GLINT_MS = 650;
/** Animating more pieces than this would stutter, so they change places at once. */
const MOST_GLIDING = 150;
/** A layout has this in place of a home for a cell that shows no tile. */
export const EMPTY = -1;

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
  /** @type {import("../../widgets/pictures.js").Tiles | null} */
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

  /**
   * Makes a copy of a piece that floats above the board. With no transform, it lies exactly over `members`.
   * @param {number[]} members
   * @param {number[]} homes
   */
  function createSprite(members, homes) {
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
    return loose.appendChild(sprite);
  }

  /**
   * Slides a piece into its cells, which look empty until it has landed.
   * @param {number[]} members
   * @param {Point} from The piece starts this many cells away.
   */
  async function glide(members, from, milliseconds = MOVE_MS) {
    const hole = loose.appendChild(patch("hole", members, columns));
    const sprite = createSprite(members, shown);
    await animate(sprite, [{ transform: translation(from) }, { transform: "none" }], milliseconds);
    hole.remove();
    sprite.remove();
  }

  /** @param {string} line */
  async function glint(line) {
    const light = loose.appendChild(drawing("glint", all, line));
    await animate(light, [{ opacity: 1 }, { opacity: 1, offset: 0.35 }, { opacity: 0 }], GLINT_MS, { delay: SNAP_MS });
    light.remove();
  }

  return {
    under: [canvas, lines],
    over: [loose, whole],
    show,
    createSprite,
    glide,
    /**
     * @param {typeof tiles} fetched It is null if the picture is missing. The player can then finish by the badges.
     */
    setTiles(fetched) {
      tiles = fetched;
      badged = tiles?.lookAlike ?? cells.map(() => true);
      if (tiles) for (const picture of [canvas, whole]) paintGrid(picture, tiles, columns);
      for (const cell of shown.keys()) paintCell(cell);
    },
    /**
     * Shows `after`, sliding each piece from where it was. Returns whether any tiles joined.
     * @param {Layout} before
     * @param {Layout} after
     * @param {{ cell: number, by: Point } | null} dropped
     *   This is the piece that the player dropped, and how far it was dragged.
     */
    move(before, after, dropped) {
      const [seen, origins, carried] = [shown, originsOf(before, after), asCarried(before, after).pieces];
      show(after);
      /** @type {Map<number, number[]>} */
      const moved = new Map();
      for (const [cell, piece] of carried.entries()) {
        if (after.homes[cell] !== seen[cell]) moved.set(piece, [...(moved.get(piece) ?? []), cell]);
      }
      for (const members of tiles && moved.size <= MOST_GLIDING ? moved.values() : []) {
        const [to, from] = [members[0], origins[members[0]]].map((cell) => locate(cell, columns));
        const by = dropped && members.some((cell) => origins[cell] === dropped.cell) ? dropped.by : null;
        const start = { x: from.x + (by?.x ?? 0) - to.x, y: from.y + (by?.y ?? 0) - to.y };
        glide(members, start, by ? SNAP_MS : moved.size > cells.length / 2 ? SHUFFLE_MS : MOVE_MS);
      }
      const joins = seams(
        grid,
        (one, other) => after.pieces[one] === after.pieces[other] && carried[one] !== carried[other],
      );
      if (joins) glint(joins);
      return joins !== "";
    },
  };
}
