// The player zooms a board of small cells by pinch, wheel, keys or a button. The board's style reads `--zoom`.

import { button, clamp, fill, icon, setAttributes, setVariables } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { locate } from "./grid.js";

/**
 * @import { Point } from "./pointer.js"
 */

/**
 * A cell below `tiny` has no room for a badge, and one below `small` is hard to tap. The button zooms to `close`, and
 * no zoom goes past `closest`.
 */
const CELL_PX = { tiny: 24, small: 44, close: 52, closest: 120 };
const KEY_STEP = 1.3;
/** When the player holds a piece this near the edge for a moment, the board pans. */
const PAN = { fromPx: 40, afterMs: 200, pxPerMs: 0.6 };
/** A piece that is dropped further than this from the board goes back to its place. */
const OVERSHOOT_PX = 32;

/**
 * @param {{ board: HTMLElement, pane: HTMLElement, field: HTMLElement, grid: Rust.Grid }} parts
 *   `field` scrolls inside `pane`.
 * @param {AbortSignal} signal
 */
export function createZoom({ board, pane, field, grid }, signal) {
  let scale = 1;
  const cellPx = () => Math.min(field.offsetWidth / grid.columns, field.offsetHeight / grid.rows);

  function middle() {
    const { x, y, width, height } = pane.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * Zooms so that what lay under `from` ends up under `to`. Both are in the window's pixels.
   * @param {number} closer The zoom is multiplied by this.
   */
  function zoomBy(closer, from = middle(), to = from) {
    const before = field.getBoundingClientRect();
    scale = Math.max(1, scale * Math.min(closer, CELL_PX.closest / cellPx()));
    setVariables(board, { zoom: scale });
    setAttributes(board, { "data-zoomed": scale > 1 });
    const after = field.getBoundingClientRect();
    pane.scrollBy(
      after.x + ((from.x - before.x) * after.width) / before.width - to.x,
      after.y + ((from.y - before.y) * after.height) / before.height - to.y,
    );
  }

  const toggle = button("icon-button", "zoomIn", t("zoom.in"), () => zoomBy(scale > 1 ? 0 : CELL_PX.close / cellPx()));
  toggle.hidden = true;
  const observer = new ResizeObserver(() => {
    const label = t(scale > 1 ? "zoom.out" : "zoom.in");
    setAttributes(toggle, { hidden: scale === 1 && cellPx() >= CELL_PX.small, title: label, "aria-label": label });
    fill(toggle, icon(scale > 1 ? "zoomOut" : "zoomIn"));
    setAttributes(board, { "data-tiny": cellPx() < CELL_PX.tiny });
  });
  observer.observe(field);
  signal.addEventListener("abort", () => observer.disconnect());

  pane.addEventListener(
    "wheel",
    (event) => {
      if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
      event.preventDefault();
      // A pinch on a trackpad arrives as small wheel events with Ctrl held.
      zoomBy(Math.exp(-clamp(event.deltaY * (event.ctrlKey ? 4 : 1), -120, 120) / 450), event);
    },
    { passive: false },
  );

  /**
   * This holds each finger that is down. A mouse counts too, unless its main button is pressed.
   * @type {Map<number, Point>}
   */
  const fingers = new Map();
  pane.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse" && event.button === 0) return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (fingers.size > 1) zoom.onPinch();
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => fingers.delete(event.pointerId), { signal });
  }
  pane.addEventListener("pointermove", (event) => {
    const [last, now] = [fingers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    if (!last) return;
    const other = [...fingers.values()].find((finger) => finger !== last);
    fingers.set(event.pointerId, now);
    if (event.pointerType === "mouse") pane.scrollBy(last.x - now.x, last.y - now.y);
    if (!other) return;
    const spread = (/** @type {Point} */ { x, y }) => Math.hypot(x - other.x, y - other.y) || 1;
    const between = (/** @type {Point} */ { x, y }) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
    zoomBy(spread(now) / spread(last), between(last), between(now));
  });

  /** @param {Point} at This point of the field is converted to pixels from the pane's corner. */
  const inPane = ({ x, y }) => ({
    x: x * field.offsetWidth - pane.scrollLeft,
    y: y * field.offsetHeight - pane.scrollTop,
  });

  /** @type {{ push: Point, onPan(): void } | null} */
  let panning = null;
  let frame = 0;
  /** @param {number} since */
  function keepPanning(since) {
    frame = requestAnimationFrame((now) => {
      if (!panning || signal.aborted) return;
      const pixels = clamp(now - since, 0, 50) * PAN.pxPerMs;
      keepPanning(Math.max(now, since));
      pane.scrollBy(panning.push.x * pixels, panning.push.y * pixels);
      panning.onPan();
    });
  }

  const zoom = {
    button: toggle,
    /** This is called when a second finger comes down. */
    onPinch: () => {},
    reset: () => scale > 1 && zoomBy(0),
    /** @param {string} key */
    key(key) {
      const closer = { "+": KEY_STEP, "=": KEY_STEP, "-": 1 / KEY_STEP, 0: 0 }[key];
      if (closer === undefined) return false;
      const focused = field.querySelector(":focus")?.getBoundingClientRect();
      zoomBy(closer, focused && { x: focused.x + focused.width / 2, y: focused.y + focused.height / 2 });
      return true;
    },
    /**
     * Returns the nearest point of the field that is in view, or null if `at` is far outside the view.
     * @param {Point} at
     */
    confine(at) {
      const { x, y } = inPane(at);
      const near = { x: clamp(x, 1, pane.clientWidth - 1), y: clamp(y, 1, pane.clientHeight - 1) };
      if (Math.hypot(near.x - x, near.y - y) > OVERSHOOT_PX) return null;
      return { x: at.x + (near.x - x) / field.offsetWidth, y: at.y + (near.y - y) / field.offsetHeight };
    },
    /**
     * Pans for as long as something is held near the edge.
     * @param {Point | null} at
     */
    panNear(at, onPan = () => {}) {
      /** @type {(pixels: number, length: number) => number} */
      const depth = (pixels, length) =>
        clamp((pixels - clamp(pixels, PAN.fromPx, length - PAN.fromPx)) / PAN.fromPx, -1, 1);
      const held = at && scale > 1 && inPane(at);
      const push = held && { x: depth(held.x, pane.clientWidth), y: depth(held.y, pane.clientHeight) };
      const wasPanning = panning !== null;
      panning = push && (push.x || push.y) ? { push, onPan } : null;
      if (!panning) cancelAnimationFrame(frame);
      else if (!wasPanning) keepPanning(performance.now() + PAN.afterMs);
    },
    /**
     * Brings two cells into view. If that would make the cells too small to tap, it shows only the first.
     * @param {number[]} cells
     */
    reveal(cells) {
      if (scale === 1) return;
      const [first, second] = cells.map((cell) => locate(cell, grid.columns));
      const room = Math.min(
        (pane.clientWidth * grid.columns) / (field.offsetWidth * (Math.abs(first.x - second.x) + 1)),
        (pane.clientHeight * grid.rows) / (field.offsetHeight * (Math.abs(first.y - second.y) + 1)),
      );
      const last = room >= 1 || room * cellPx() >= CELL_PX.small ? second : first;
      if (room < 1 && last === second) zoomBy(room);
      const centre = inPane({
        x: (first.x + last.x + 1) / 2 / grid.columns,
        y: (first.y + last.y + 1) / 2 / grid.rows,
      });
      pane.scrollBy(centre.x - pane.clientWidth / 2, centre.y - pane.clientHeight / 2);
    },
  };
  return zoom;
}
