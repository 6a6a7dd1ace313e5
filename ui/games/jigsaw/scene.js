// Paints any part of the table as it stands: the cloth, the frame, the faint picture and the pieces.

import { project } from "./camera.js";
import { HEIGHTS, paintHalos, paintPieces, paintShadows, reachOf } from "./painting.js";
import { CELL, frameOf, neighboursOf, tableOf } from "./state.js";

/**
 * @import { Lens } from "./camera.js"
 * @import { Area, Piece, State } from "./state.js"
 *
 * @typedef {object} Scene
 * @property {State} state
 * @property {import("./sprites.js").Sprites} sprites
 * @property {ReturnType<typeof readColours>} colours
 * @property {HTMLCanvasElement | null} guide This is the picture, if it is shown faintly in the frame.
 */

const GUIDE_OPACITY = 0.3;

/** @param {HTMLElement} table */
export function readColours(table) {
  const style = getComputedStyle(table);
  const [cloth, beyond, frame, rim, halo] = ["cloth", "beyond-table", "frame-tint", "frame-rim", "halo"].map((name) =>
    style.getPropertyValue(`--${name}`),
  );
  return { cloth, beyond, frame, rim, halo };
}

/**
 * Returns a test for whether a piece could touch these pixels.
 * @type {(pixels: Area, lens: Lens) => (piece: Piece) => boolean}
 */
export function touching(pixels, lens) {
  const reach = reachOf(lens);
  const [left, right] = [pixels.left - reach, pixels.right + reach].map(
    (x) => CELL * ((x - lens.x) / lens.width - 0.5),
  );
  const [top, bottom] = [pixels.top - reach, pixels.bottom + reach].map(
    (y) => CELL * ((y - lens.y) / lens.height - 0.5),
  );
  return ({ x, y }) => x > left && x < right && y > top && y < bottom;
}

/**
 * Only the pieces along a group's outline have a shadow that shows.
 * @type {(state: State, pieces: Piece[]) => Piece[]}
 */
export const outermost = (state, pieces) =>
  pieces.length === 1
    ? pieces
    : pieces.filter(({ index, group }) =>
        neighboursOf(state, index).some((next) => next === null || state.pieces[next].group !== group),
      );

/** @type {(context: CanvasRenderingContext2D, colour: string, area: Area) => void} */
export function fillArea(context, colour, { left, top, right, bottom }) {
  context.fillStyle = colour;
  context.fillRect(left, top, right - left, bottom - top);
}

/** @type {(context: CanvasRenderingContext2D, scene: Scene, lens: Lens, pixels: Area) => void} */
function paintCloth(context, { state, colours, guide }, lens, pixels) {
  const margin = 0.6 * CELL;
  const { left, top, right, bottom } = tableOf(state);
  const cloth = project(
    { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin },
    lens,
  );
  if (
    cloth.left > pixels.left ||
    cloth.top > pixels.top ||
    cloth.right < pixels.right ||
    cloth.bottom < pixels.bottom
  ) {
    fillArea(context, colours.beyond, pixels);
  }
  fillArea(context, colours.cloth, cloth);
  if (state.groups.size === 1) return;
  const [frame, line] = [project(frameOf(state), lens), Math.max(1.5, 0.025 * lens.width)];
  const [width, height] = [frame.right - frame.left, frame.bottom - frame.top];
  fillArea(context, colours.frame, frame);
  Object.assign(context, { strokeStyle: colours.rim, lineWidth: line });
  context.strokeRect(frame.left - line / 2, frame.top - line / 2, width + line, height + line);
  context.globalAlpha = GUIDE_OPACITY;
  if (guide) context.drawImage(guide, frame.left, frame.top, width, height);
  context.globalAlpha = 1;
}

/** @type {(context: CanvasRenderingContext2D, scene: Scene, lens: Lens, pixels: Area) => void} */
export function paintScene(context, scene, lens, pixels) {
  const { state, sprites } = scene;
  context.save();
  context.beginPath();
  context.rect(pixels.left, pixels.top, pixels.right - pixels.left, pixels.bottom - pixels.top);
  context.clip();
  paintCloth(context, scene, lens, pixels);
  const [isInView, scale] = [touching(pixels, lens), sprites.scaleFor(lens.width)];
  const isPointedOut = (/** @type {Piece} */ { index }) =>
    state.selected.has(index) || state.hint?.piece === index || state.question?.pieces.includes(index);
  for (const group of state.stack) {
    const pieces = group.filter(isInView);
    if (pieces.length === 0 || state.lifted.has(group[0].index)) continue;
    const outline = outermost(state, pieces);
    paintShadows(context, sprites, outline, lens, group[0].fixed ? HEIGHTS.fixed : HEIGHTS.lying);
    if (group.some(isPointedOut)) paintHalos(context, sprites, outline, lens, scene.colours.halo);
    paintPieces(context, sprites, pieces, lens, scale);
  }
  context.restore();
}
