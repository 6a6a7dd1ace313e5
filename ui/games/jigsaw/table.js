// Keeps the table's canvas up to date with as little painting as will do.
//
// A move repaints only what it touched, and a pan only the strips that it uncovers. While a crowded table is being
// zoomed, a small copy of all of it is scaled instead, and it is painted sharply once the zoom rests.

import { el } from "../../app/dom.js";
import { project } from "./camera.js";
import { contextOf, withReach } from "./painting.js";
import { fillArea, paintScene, touching } from "./scene.js";
import { discard } from "./sprites.js";
import { boundsOf, CELL } from "./state.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Camera, Lens } from "./camera.js"
 * @import { Scene } from "./scene.js"
 * @import { Area } from "./state.js"
 * @typedef {ReturnType<typeof createTable>} Table
 */

/** An iPhone refuses a canvas with a longer side. */
export const LONGEST_CANVAS_SIDE = 4096;
const OVERVIEW_SIDE = 1600;
/** Painting this many pieces fits into one frame of a zoom. */
const MOST_PAINTED_LIVE = 90;
const ZOOM_REST_MS = 140;
/** Zooms come in bursts, so the small copy is kept this long after one. */
const OVERVIEW_KEPT_MS = 5000;
/** Past this many separate patches, painting everything is quicker. */
const MOST_PATCHES = 24;

/** @type {(canvas: HTMLCanvasElement) => Area} */
const wholeOf = ({ width, height }) => ({ left: 0, top: 0, right: width, bottom: height });

/**
 * A layer is a canvas, with a list of the parts of the table that it shows wrongly.
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 */
function createLayer(canvas, scene) {
  const context = contextOf(canvas, { alpha: false });
  /** @type {Area[] | null} It is null if all of the canvas is stale. */
  let stale = null;
  return {
    context,
    isWhollyStale: () => stale === null,
    /** @param {Area} [area] */
    spoil(area) {
      stale = area && stale && stale.length < MOST_PATCHES ? [...stale, area] : null;
    },
    /** @param {Lens} lens */
    mend(lens) {
      const patches = stale?.map((area) => withReach(project(area, lens), lens)) ?? [wholeOf(canvas)];
      stale = [];
      for (const patch of patches) paintScene(context, scene, lens, patch);
    },
  };
}

/** @type {(scene: Scene) => { canvas: HTMLCanvasElement, lens: Lens, layer: ReturnType<typeof createLayer> }} */
function createOverview(scene) {
  const [{ columns, rows }, { cellShape }] = [scene.state.size, scene.sprites.set];
  const [across, down] = [3 * columns + 2, 3 * rows + 2];
  const width = OVERVIEW_SIDE / Math.max(across, down / cellShape);
  const height = width / cellShape;
  const canvas = el("canvas", { width: Math.ceil(across * width), height: Math.ceil(down * height) });
  return {
    canvas,
    lens: { x: (columns + 1) * width, y: (rows + 1) * height, width, height },
    layer: createLayer(canvas, scene),
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Camera} camera
 * @param {AbortSignal} signal
 */
export function createTable(canvas, scene, camera, signal) {
  const layer = createLayer(canvas, scene);
  /** @type {ReturnType<typeof createOverview> | undefined} */
  let overview;
  /** @type {Lens | undefined} This is the lens that the canvas was last painted through. */
  let shown;
  let [frame, zoomedAt, restTimer, overviewTimer] = [0, 0, 0, 0];

  const density = () =>
    Math.min(devicePixelRatio, LONGEST_CANVAS_SIDE / Math.max(camera.size().width, camera.size().height));

  function dropOverview() {
    if (overview) discard(overview.canvas);
    overview = undefined;
  }

  /** @param {Lens} lens */
  function paintRoughly(lens) {
    overview ??= createOverview(scene);
    overview.layer.mend(overview.lens);
    const closer = lens.width / overview.lens.width;
    const [left, top] = [lens.x - overview.lens.x * closer, lens.y - overview.lens.y * closer];
    const [width, height] = [overview.canvas.width * closer, overview.canvas.height * closer];
    if (left > 0 || top > 0 || left + width < canvas.width || top + height < canvas.height) {
      fillArea(layer.context, scene.colours.beyond, wholeOf(canvas));
    }
    layer.context.drawImage(overview.canvas, left, top, width, height);
    clearTimeout(restTimer);
    restTimer = setTimeout(paintSoon, ZOOM_REST_MS);
    clearTimeout(overviewTimer);
    overviewTimer = setTimeout(dropOverview, OVERVIEW_KEPT_MS);
  }

  /** @type {(lens: Lens, by: Point) => void} */
  function scroll(lens, { x, y }) {
    const whole = wholeOf(canvas);
    layer.context.drawImage(canvas, x, y);
    if (x !== 0)
      paintScene(layer.context, scene, lens, x > 0 ? { ...whole, right: x } : { ...whole, left: whole.right + x });
    if (y !== 0)
      paintScene(layer.context, scene, lens, y > 0 ? { ...whole, bottom: y } : { ...whole, top: whole.bottom + y });
  }

  function paint() {
    cancelAnimationFrame(frame);
    frame = 0;
    const [width, height] = [camera.size().width, camera.size().height].map((side) => Math.round(side * density()));
    if (signal.aborted || !(width > 0 && height > 0)) return;
    const [lens, isResized] = [camera.lens(density()), width !== canvas.width || height !== canvas.height];
    if (isResized) Object.assign(canvas, { width, height });
    if (isResized || lens.width !== shown?.width) layer.spoil();
    if (!isResized && shown && lens.width !== shown.width) zoomedAt = performance.now();
    const isZooming = layer.isWhollyStale() && performance.now() - zoomedAt < ZOOM_REST_MS;
    if (isZooming && scene.state.stack.flat().filter(touching(wholeOf(canvas), lens)).length > MOST_PAINTED_LIVE) {
      paintRoughly(lens);
    } else {
      if (shown && !layer.isWhollyStale() && (lens.x !== shown.x || lens.y !== shown.y))
        scroll(lens, { x: lens.x - shown.x, y: lens.y - shown.y });
      layer.mend(lens);
    }
    shown = lens;
  }

  function paintSoon() {
    frame ||= requestAnimationFrame(paint);
  }

  /** @param {Area} [area] */
  function spoil(area) {
    for (const each of [layer, overview?.layer]) each?.spoil(area);
    paintSoon();
  }

  camera.watch(paintSoon);
  scene.sprites.watch(() => {
    layer.spoil();
    paintSoon();
  });
  signal.addEventListener("abort", () => discard(canvas));

  return {
    /** Paints now what would be painted in the next frame. */
    paint,
    repaintAll: () => spoil(),
    /**
     * Repaints the cells at these places. A few that lie far apart are repainted one by one.
     * @param {Point[]} places
     */
    repaint(places) {
      if (places.length === 0) return;
      const { left, top, right, bottom } = boundsOf(places);
      const isSparse = places.length < MOST_PATCHES && (right - left) * (bottom - top) > 6 * places.length * CELL ** 2;
      for (const some of isSparse ? places.map((place) => [place]) : [places]) spoil(boundsOf(some));
    },
  };
}
