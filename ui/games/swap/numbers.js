// If the player has removed a game's photo, the game goes on with numbered tiles.

import { el } from "../../app/dom.js";
import { formatNumber } from "../../app/i18n.js";

const LONG_SIDE_PX = 1400;

/**
 * Each row has a hue of its own, so that a tile's home can be seen at a glance.
 * @param {Rust.Grid} grid
 * @returns {import("../../widgets/pictures.js").Tiles}
 */
export function numberedTiles({ columns, rows }) {
  const side = Math.floor(LONG_SIDE_PX / Math.max(columns, rows));
  const canvas = el("canvas", { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const style = getComputedStyle(document.body);
  Object.assign(context, {
    font: `700 ${side * 0.38}px ${style.fontFamily}`,
    textAlign: "center",
    textBaseline: "middle",
  });
  const tone = style.getPropertyValue("--numbered-tile-tone");
  const images = Array.from({ length: columns * rows }, (_, home) => {
    context.fillStyle = `hsl(${40 + (300 * Math.floor(home / columns)) / rows} ${tone})`;
    context.fillRect(0, 0, side, side);
    context.fillStyle = style.getPropertyValue("--ink");
    context.fillText(formatNumber(home + 1), side / 2, side * 0.52);
    return context.getImageData(0, 0, side, side);
  });
  return { width: side, height: side, images, lookAlike: images.map(() => false) };
}
