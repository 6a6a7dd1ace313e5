// Draws the words that are printed on a postcard. Only the page has fonts for every language.

import { el } from "../app/dom.js";

const LARGEST_PX = 68;
const SMALLEST_PX = 20;
/** The heading's letters are this many times as large as the rest. */
const HEADING_SCALE = 1.2;
const LINE_HEIGHT = 1.25;
/** A line must not begin with one of these. */
const CLOSING_SIGNS = /^[\s\p{Pe}\p{Pf}\p{Po}\p{Pd}]+$/u;

/**
 * Splits a text into the parts between which a line may break. Chinese and Japanese have no spaces to go by.
 * @param {string} text
 */
function partsOf(text) {
  const { lang } = document.documentElement;
  if (!/^(zh|ja)/.test(lang)) return text.split(/(?<= )/);
  /** @type {string[]} */
  const parts = [];
  for (const { segment } of new Intl.Segmenter(lang, { granularity: "word" }).segment(text))
    parts.push(CLOSING_SIGNS.test(segment) ? (parts.pop() ?? "") + segment : segment);
  return parts;
}

/** @type {(pen: CanvasRenderingContext2D, text: string, width: number) => string[]} */
function wrapped(pen, text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const part of partsOf(text)) {
    const fits = lines.length > 0 && pen.measureText(`${lines.at(-1)}${part}`.trim()).width <= width;
    lines.push(fits ? lines.pop() + part : part);
  }
  return lines.map((line) => line.trim());
}

/**
 * Gives a PNG of the texts, as large as they fit.
 * @param {[heading: string, body: string]} texts
 * @param {[width: number, height: number]} size
 */
export function drawLettering(texts, [width, height]) {
  const canvas = el("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { fontFamily, direction } = getComputedStyle(document.body);
  /** @param {number} pixels */
  const linesAt = (pixels) =>
    texts.flatMap((text, at) => {
      const size = at === 0 ? pixels * HEADING_SCALE : pixels;
      pen.font = `${at === 0 ? 800 : 500} ${size}px ${fontFamily}`;
      const lines = wrapped(pen, text, width).map((text) => ({
        text,
        font: pen.font,
        size,
        span: pen.measureText(text).width,
      }));
      return at === 0 ? [...lines, { text: "", font: pen.font, size: pixels / 3, span: 0 }] : lines;
    });
  const heightOf = (/** @type {{ size: number }[]} */ lines) =>
    lines.reduce((sum, { size }) => sum + size * LINE_HEIGHT, 0);
  let lines = linesAt(LARGEST_PX);
  for (
    let pixels = LARGEST_PX;
    pixels > SMALLEST_PX && (heightOf(lines) > height || lines.some(({ span }) => span > width));
    pixels--
  )
    lines = linesAt(pixels);

  Object.assign(pen, { fillStyle: "white" }).fillRect(0, 0, width, height);
  Object.assign(pen, { fillStyle: "black", textAlign: "center", textBaseline: "middle", direction });
  let top = (height - heightOf(lines)) / 2;
  for (const { text, font, size } of lines) {
    Object.assign(pen, { font }).fillText(text, width / 2, top + (size * LINE_HEIGHT) / 2, width);
    top += size * LINE_HEIGHT;
  }
  return Array.from(atob(canvas.toDataURL().split(",")[1]), (byte) => byte.charCodeAt(0));
}
