// Pieces in the hand, and the light on those that have changed, float over the table on canvases of their own.

import { el } from "../../app/dom.js";
import { animate } from "../../app/motion.js";
import { project } from "./camera.js";
import { contextOf, HEIGHTS, paintHalos, paintPieces, paintShadows, withReach } from "./painting.js";
import { outermost, touching } from "./scene.js";
import { discard } from "./sprites.js";
import { boundsOf } from "./state.js";
import { LONGEST_CANVAS_SIDE } from "./table.js";

/**
 * @import { Lens } from "./camera.js"
 * @import { Scene } from "./scene.js"
 * @import { Area, Piece } from "./state.js"
 */

/** A floating canvas is drawn less sharply if it would have more pixels than this. */
const MOST_PIXELS = 5e6;
const GLINT_MS = 620;

/**
 * Makes a canvas that lies exactly over these pieces, as far as they are within `pixels` of the table's view.
 * @param {Piece[]} pieces
 * @param {Lens} lens
 * @param {Area} pixels
 */
function canvasOver(pieces, lens, pixels) {
  const whole = withReach(project(boundsOf(pieces), lens), lens);
  const [left, top] = [Math.max(whole.left, pixels.left), Math.max(whole.top, pixels.top)];
  const [width, height] = [Math.min(whole.right, pixels.right) - left, Math.min(whole.bottom, pixels.bottom) - top].map(
    (side) => Math.max(1, side),
  );
  const density = Math.min(
    devicePixelRatio,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_CANVAS_SIDE / Math.max(width, height),
  );
  const canvas = el("canvas", {
    class: "floating",
    width: Math.floor(width * density),
    height: Math.floor(height * density),
  });
  Object.assign(canvas.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${canvas.width / density}px`,
    height: `${canvas.height / density}px`,
  });
  const own = {
    x: (lens.x - left) * density,
    y: (lens.y - top) * density,
    width: lens.width * density,
    height: lens.height * density,
  };
  return { canvas, context: contextOf(canvas), own, shown: pieces.filter(touching(pixels, lens)) };
}

/**
 * Draws lifted pieces, over their places until the canvas is moved.
 * @type {(scene: Scene, pieces: Piece[], lens: Lens, pixels: Area) => HTMLCanvasElement}
 */
export function drawLifted({ state, sprites }, pieces, lens, pixels) {
  const { canvas, context, own, shown } = canvasOver(pieces, lens, pixels);
  paintShadows(context, sprites, outermost(state, shown), own, HEIGHTS.lifted);
  paintPieces(context, sprites, shown, own);
  return canvas;
}

/**
 * Lights pieces up for a moment.
 * @param {Scene} scene
 * @param {{ camera: import("./camera.js").Camera, over: HTMLElement }} table
 * @param {Piece[]} pieces
 * @param {{ isGrand?: boolean, delay?: number }} options
 */
export async function glint({ sprites, colours }, { camera, over }, pieces, { isGrand = false, delay = 0 } = {}) {
  if (pieces.length === 0) return;
  const { width, height } = camera.size();
  const { canvas, context, own, shown } = canvasOver(pieces, camera.lens(), {
    left: 0,
    top: 0,
    right: width,
    bottom: height,
  });
  paintHalos(context, sprites, shown, own, colours.halo);
  canvas.classList.add("glint");
  over.append(canvas);
  const pulses = isGrand ? [0, 0.75, 0.25, 0.7, 0] : [0, 0.55, 0.25, 0];
  await animate(
    canvas,
    pulses.map((opacity) => ({ opacity })),
    isGrand ? 2.4 * GLINT_MS : GLINT_MS,
    { delay },
  );
  discard(canvas);
}
