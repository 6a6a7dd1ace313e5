// Paints pieces on a canvas. The table, the tray, the hand and the time-lapse all use this.

import { BOX_NUMBERS } from "./sprites.js";
import { CELL } from "./state.js";

/**
 * @import { Lens } from "./camera.js"
 * @import { Sheet, Sprites } from "./sprites.js"
 * @import { Area } from "./state.js"
 * @typedef {{ index: number, x: number, y: number, turns: number }} Placed
 * @typedef {{ darkness: number, drop: number }} Height `drop` is how far the shadow falls, as a fraction of a cell.
 */

/** @type {Record<"fixed" | "lying" | "lifted", Height>} */
export const HEIGHTS = {
  fixed: { darkness: 0.34, drop: 0.018 },
  lying: { darkness: 0.44, drop: 0.04 },
  lifted: { darkness: 0.5, drop: 0.12 },
};
/** A halo is its piece's shadow in a bright colour, drawn once in each of these directions. */
const HALO_WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const HALO_WIDTH = 0.06;

/** @type {(canvas: HTMLCanvasElement, options?: CanvasRenderingContext2DSettings) => CanvasRenderingContext2D} */
export const contextOf = (canvas, options) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", options));

/**
 * Returns how many pixels a piece, with its tabs and its shadow, can reach from its cell's middle.
 * @param {Pick<Lens, "width" | "height">} lens
 */
export const reachOf = ({ width, height }) => Math.max(width, height) / 2 + 0.55 * Math.min(width, height) + 2;

/**
 * Returns the whole pixels that the pieces within these pixels of their cells can touch.
 * @type {(cells: Area, lens: Lens) => Area}
 */
export function withReach({ left, top, right, bottom }, lens) {
  const [across, down] = [reachOf(lens) - lens.width / 2, reachOf(lens) - lens.height / 2];
  return {
    left: Math.floor(left - across),
    top: Math.floor(top - down),
    right: Math.ceil(right + across),
    bottom: Math.ceil(bottom + down),
  };
}

/** @type {(context: CanvasRenderingContext2D, sheet: Sheet, piece: Placed, lens: Lens) => void} */
function stamp(context, { canvas, boxes, cell, first }, { index, x, y, turns }, lens) {
  const at = BOX_NUMBERS * (index - first);
  const [across, down] = [lens.width / cell[0], lens.height / cell[1]];
  let [left, top] = [lens.x + (x * lens.width) / CELL, lens.y + (y * lens.height) / CELL];
  if (turns !== 0) {
    context.translate(left + lens.width / 2, top + lens.height / 2);
    context.rotate((turns * Math.PI) / 2);
    [left, top] = [-lens.width / 2, -lens.height / 2];
  }
  const [width, height] = [boxes[at + 2], boxes[at + 3]];
  context.drawImage(
    canvas,
    boxes[at],
    boxes[at + 1],
    width,
    height,
    left + boxes[at + 4] * across,
    top + boxes[at + 5] * down,
    width * across,
    height * down,
  );
  if (turns !== 0) context.resetTransform();
}

/** @type {(context: CanvasRenderingContext2D, sprites: Sprites, pieces: Placed[], lens: Lens, height: Height) => void} */
export function paintShadows(context, { shadows }, pieces, lens, { darkness, drop }) {
  const fall = drop * Math.min(lens.width, lens.height);
  const fallen = { ...lens, x: lens.x + 0.45 * fall, y: lens.y + fall };
  context.globalAlpha = darkness;
  for (const piece of pieces) stamp(context, shadows, piece, fallen);
  context.globalAlpha = 1;
}

/** @type {(context: CanvasRenderingContext2D, sprites: Sprites, pieces: Placed[], lens: Lens, colour: string) => void} */
export function paintHalos(context, sprites, pieces, lens, colour) {
  const [halos, width] = [
    sprites.halosIn(colour),
    Math.max(HALO_WIDTH * Math.min(lens.width, lens.height), 2 * devicePixelRatio),
  ];
  for (const [across, down] of HALO_WAYS) {
    const shifted = { ...lens, x: lens.x + across * width, y: lens.y + down * width };
    for (const piece of pieces) stamp(context, halos, piece, shifted);
  }
}

/** @type {(context: CanvasRenderingContext2D, sprites: Sprites, pieces: Placed[], lens: Lens, scale?: number) => void} */
export function paintPieces(context, sprites, pieces, lens, scale = sprites.scaleFor(lens.width)) {
  for (const piece of pieces) stamp(context, sprites.sheetOf(piece.index, scale), piece, lens);
}
