// Fetches the pixels of the pieces from Rust, a sheet at a time, as each scale is first needed.

import { callAside, createQueue } from "../../app/core.js";
import { el } from "../../app/dom.js";

/**
 * @typedef {object} Sheet
 * @property {HTMLCanvasElement} canvas
 * @property {Int32Array} boxes Each piece has six numbers here, which `Sheet::to_bytes` explains in Rust.
 * @property {[number, number]} cell
 * @property {number} first This is the index of its first piece.
 *
 * @typedef {Awaited<ReturnType<typeof loadSprites>>} Sprites
 */

export const BOX_NUMBERS = 6;
const HEADER_NUMBERS = 3;
/** A sprite may be enlarged this much before a finer one is fetched. */
const MOST_ENLARGED = 1.15;

/** @type {(reply: ArrayBuffer, cell: [number, number], first: number) => Sheet & { image: ImageData }} */
function readSheet(reply, cell, first) {
  const { buffer } = new Uint8Array(reply);
  const [width, height, count] = new Int32Array(buffer, 0, HEADER_NUMBERS);
  const boxes = new Int32Array(buffer, 4 * HEADER_NUMBERS, BOX_NUMBERS * count).slice();
  const image = new ImageData(new Uint8ClampedArray(buffer, 4 * HEADER_NUMBERS + boxes.byteLength), width, height);
  const canvas = el("canvas", { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return { canvas, boxes, cell, first, image };
}

/**
 * Frees a canvas's pixels at once, since a browser may keep them long after the canvas is gone.
 * @param {HTMLCanvasElement} canvas
 */
export function discard(canvas) {
  canvas.remove();
  Object.assign(canvas, { width: 0, height: 0 });
}

/**
 * If the picture's file is gone, the player is told, and the pieces are bare cardboard.
 * @param {Rust.View} view
 * @param {(error: unknown) => void} refuse
 */
async function loadSet({ code, pictures: [cut] }, refuse) {
  try {
    return { source: { code, cut }, set: await callAside("piece_set", { code, cut }) };
  } catch (error) {
    refuse(error);
    return { source: { code }, set: await callAside("piece_set", { code }) };
  }
}

/**
 * Settles once every piece can be drawn, though perhaps not yet sharply.
 * @param {Rust.View} view
 * @param {{ signal: AbortSignal, refuse(error: unknown): void }} screen
 */
export async function loadSprites(view, { signal, refuse }) {
  const { source, set } = await loadSet(view, refuse);
  /** @type {(Sheet | "asked" | undefined)[][]} */
  const sheets = set.scales.map(() => []);
  /** @type {HTMLCanvasElement[]} */
  const canvases = [];
  /** @type {(() => void)[]} */
  const watchers = [];
  const inOrder = createQueue();
  signal.addEventListener("abort", () => canvases.forEach(discard));

  /** @type {(scale: number, number: number) => Promise<void>} */
  async function fetchSheet(scale, number) {
    if (signal.aborted) return;
    const { cell, piecesASheet } = set.scales[scale];
    const { image, ...sheet } = readSheet(
      await callAside("piece_sheet", { ...source, scale, sheet: number }),
      cell,
      number * piecesASheet,
    );
    /** @type {ArrayBuffer} */ (image.data.buffer).transfer?.(0);
    if (signal.aborted) return discard(sheet.canvas);
    canvases.push(sheet.canvas);
    sheets[scale][number] = sheet;
    for (const watcher of watchers) watcher();
  }

  const base = set.scales.findIndex(({ piecesASheet }) => piecesASheet >= set.pieces.length);
  const [shadowBytes] = await Promise.all([callAside("piece_sheet", { ...source, sheet: 0 }), fetchSheet(base, 0)]);
  const shadows = readSheet(shadowBytes, set.shadowScale.cell, 0);
  const halos = { ...shadows, canvas: el("canvas"), colour: "" };
  canvases.push(shadows.canvas, halos.canvas);

  return {
    set,
    shadows,
    /** The watcher is called whenever sharper pixels have arrived. */
    watch: (/** @type {() => void} */ watcher) => void watchers.push(watcher),
    /** Settles once all the sheets that have been asked for have come. */
    idle: () => inOrder(() => {}),
    /** Returns the scale that suits cells of this width in the screen's own pixels. */
    scaleFor: (/** @type {number} */ width) =>
      Math.max(
        0,
        set.scales.findLastIndex(({ cell }) => cell[0] * MOST_ENLARGED >= width),
      ),
    /**
     * Returns the piece's sheet at this scale. Until that has come, it returns the nearest that has.
     * @type {(index: number, scale: number) => Sheet}
     */
    sheetOf(index, scale) {
      const number = Math.floor(index / set.scales[scale].piecesASheet);
      if (!sheets[scale][number]) {
        sheets[scale][number] = "asked";
        // The coarser pixels stay in use if these cannot be had.
        inOrder(() => fetchSheet(scale, number)).catch(() => {});
      }
      for (let other = scale; ; other += Math.sign(base - scale)) {
        const sheet = sheets[other][Math.floor(index / set.scales[other].piecesASheet)];
        if (typeof sheet === "object") return sheet;
        if (other === base) return shadows;
      }
    },
    /** Returns the shadows' sheet in another colour. */
    halosIn(/** @type {string} */ colour) {
      if (halos.colour === colour) return halos;
      const { width, height } = shadows.canvas;
      const context = /** @type {CanvasRenderingContext2D} */ (
        Object.assign(halos.canvas, { width, height }).getContext("2d")
      );
      context.drawImage(shadows.canvas, 0, 0);
      Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: colour }).fillRect(
        0,
        0,
        width,
        height,
      );
      return Object.assign(halos, { colour });
    },
    /**
     * Says whether an upright piece covers a point, which is given in cells from its cell's corner.
     * @type {(index: number, x: number, y: number) => boolean}
     */
    covers(index, x, y) {
      const [left, top, width, height, fromLeft, fromTop] = shadows.boxes.subarray(BOX_NUMBERS * index);
      const [column, row] = [x * shadows.cell[0] - fromLeft, y * shadows.cell[1] - fromTop].map(Math.floor);
      const isInBox = column >= 0 && row >= 0 && column < width && row < height;
      // A shadow is half clear exactly along its piece's outline.
      return isInBox && shadows.image.data[4 * ((top + row) * shadows.image.width + left + column) + 3] >= 128;
    },
  };
}
