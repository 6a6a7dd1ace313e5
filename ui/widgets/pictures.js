// This module reads and paints the pixels that Rust sends.

import { callAside, createQueue } from "../app/core.js";
import { el } from "../app/dom.js";
import { t } from "../app/i18n.js";

/**
 * @typedef {{ width: number, height: number, images: ImageData[], lookAlike: boolean[] }} Tiles
 *   Both lists are in the order of the solved picture.
 */

const HEADER_BYTES = 12;
const RESIZE_SETTLE_MS = 150;

/**
 * Unpacks the bytes that `Tiles::to_bytes` writes in Rust.
 * @param {ArrayBuffer} reply
 * @returns {Tiles}
 */
export function readTiles(reply) {
  const { buffer } = new Uint8Array(reply);
  const [width, height, count] = [0, 4, 8].map((at) => new DataView(buffer).getUint32(at, true));
  const lookAlike = Array.from(new Uint8Array(buffer, HEADER_BYTES, count), Boolean);
  const bytes = width * height * 4;
  const images = lookAlike.map(
    (_, tile) =>
      new ImageData(new Uint8ClampedArray(buffer, HEADER_BYTES + count + tile * bytes, bytes), width, height),
  );
  return { width, height, images, lookAlike };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageData} image
 */
export function paint(canvas, image) {
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * Paints the whole picture from its tiles.
 * @param {HTMLCanvasElement} canvas
 * @param {Tiles} tiles
 * @param {number} columns
 */
export function paintGrid(canvas, { width, height, images }, columns) {
  canvas.width = width * columns;
  canvas.height = (height * images.length) / columns;
  // This keeps the canvas in the page's own layer, so the cells above it need no layers of theirs.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  for (const [cell, image] of images.entries()) {
    context?.putImageData(image, (cell % columns) * width, Math.floor(cell / columns) * height);
  }
}

/**
 * Fetches a game's tiles at the size of `surface` in device pixels, and again when it has been resized.
 * @param {HTMLElement} surface
 * @param {{ cut: Rust.Cut, columns: number, rows: number }} grid
 * @param {{ signal: AbortSignal, refuse(error: unknown): void }} screen
 * @param {(tiles: Tiles) => void} onTiles
 * @param {() => void} onMissing
 */
export function watchTiles(surface, grid, { signal, refuse }, onTiles, onMissing) {
  let wanted = 0;
  let timer = 0;
  async function fetchTiles() {
    const width = Math.round(surface.clientWidth * devicePixelRatio);
    if (width === 0 || width === wanted || signal.aborted) return;
    wanted = width;
    try {
      const reply = await callAside("tiles", { ...grid, width });
      if (width === wanted && !signal.aborted) onTiles(readTiles(reply));
    } catch (error) {
      if (signal.aborted) return;
      refuse(error);
      onMissing();
    }
  }
  const observer = new ResizeObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(fetchTiles, wanted === 0 ? 0 : RESIZE_SETTLE_MS);
  });
  observer.observe(surface);
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * Makes a URL for a JPEG from Rust. It is valid until `signal` aborts.
 * @param {Promise<ArrayBuffer>} reply
 * @param {AbortSignal} signal
 */
export async function jpegUrl(reply, signal) {
  const bytes = new Uint8Array(await reply);
  if (signal.aborted) return "";
  const url = URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(url));
  return url;
}

/**
 * Thumbnails use a canvas, because WebKit keeps the pixels of an image element long after it is gone.
 * @param {HTMLCanvasElement} canvas
 * @param {string} picture
 * @param {AbortSignal} signal The pixels are freed when it aborts.
 */
async function drawThumbnail(canvas, picture, signal) {
  const bytes = new Uint8Array(await callAside("thumbnail", { picture }));
  const jpeg = new Blob([bytes], { type: "image/jpeg" });
  // The bytes are freed at once if possible, because WebKit may let thousands of buffers pile up.
  bytes.buffer.transfer?.(0);
  const bitmap = await createImageBitmap(jpeg);
  if (!signal.aborted) {
    const longSide = Math.max(bitmap.width, bitmap.height);
    const scale = Math.min(1, (canvas.clientWidth * devicePixelRatio || longSide) / longSide);
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
    Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (context) Object.assign(context, { imageSmoothingQuality: "high" }).drawImage(bitmap, 0, 0, width, height);
    signal.addEventListener("abort", () => Object.assign(canvas, { width: 0, height: 0 }));
  }
  bitmap.close();
}

/** Thumbnails wait in queues, so that those which scroll out of view meanwhile are never fetched. */
const thumbnailQueues = [createQueue(), createQueue()];

/**
 * Makes a small copy of a whole picture, which fits itself into a square parent.
 * @param {Pick<Rust.PictureInfo, "id" | "turns">} info
 * @param {AbortSignal} signal
 */
export function thumbnail({ id, turns }, signal) {
  const image = el("canvas", { class: "thumbnail", "data-turns": turns });
  // A photo whose file has gone is an empty square, which can still be removed.
  thumbnailQueues.reverse()[0](async () => signal.aborted || drawThumbnail(image, id, signal).catch(() => {}));
  return image;
}

/**
 * Makes a square button. Only screen readers get its label.
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {import("../app/dom.js").Child[]} content
 */
export function squareButton(label, onClick, ...content) {
  const element = el("button", { type: "button", class: "picture-choice", "aria-label": label }, ...content);
  element.addEventListener("click", () => onClick());
  return element;
}

/**
 * @param {Pick<Rust.PictureInfo, "id" | "name" | "turns">} info
 * @param {AbortSignal} signal
 * @param {() => unknown} onClick
 */
export const pictureButton = (info, signal, onClick) =>
  squareButton(pictureName(info), onClick, thumbnail(info, signal));

/** @param {Pick<Rust.PictureInfo, "id" | "name">} info */
export function pictureName({ id, name }) {
  return name === null ? t(`picture.${id}`) : name || t("picture.pasted");
}
