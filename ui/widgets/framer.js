// In the framer the player pans and zooms a picture under its grid. Rust then crops and cuts it to that frame.

import { callAside } from "../app/core.js";
import { clamp, el, setVariables } from "../app/dom.js";
import { describeError, t } from "../app/i18n.js";
import { quick } from "../app/taps.js";
import { ARROWS } from "./grid.js";
import { paint, readTiles } from "./pictures.js";
import { toast } from "./toast.js";

/** This many pixels keep the preview sharp at its closest zoom. */
const PREVIEW_PIXELS = 1400;
const KEY_STEP = 0.08;

export function createFramer() {
  /** @type {Rust.PictureInfo | undefined} */
  let info;
  /** @type {Rust.Frame} This is the frame when the picture is zoomed all the way out. */
  let widest;
  let size = { width: 1, height: 1 };
  let centre = { x: 0, y: 0 };

  const canvas = el("canvas");
  const window = el(
    "div",
    { class: "framer-window", role: "application", tabindex: 0, "aria-label": t("framer.label") },
    canvas,
    el("div", { class: "framer-grid" }),
  );
  const zoom = el("input", { type: "range", min: 1, max: 1, step: "any", value: 1 });
  const zoomRow = el("label", { class: "row" }, el("span", {}, t("framer.zoom")), zoom);

  function frame() {
    const [width, height] = [widest.width, widest.height].map((side) => Math.round(side / zoom.valueAsNumber));
    const x = Math.round(clamp(centre.x - width / 2, 0, size.width - width));
    const y = Math.round(clamp(centre.y - height / 2, 0, size.height - height));
    return { x, y, width, height };
  }

  function draw() {
    const { x, y, width, height } = frame();
    const scale = `${size.width / width}, ${size.height / height}`;
    canvas.style.transform = `translate(${(-100 * x) / width}%, ${(-100 * y) / height}%) scale(${scale})`;
  }

  /**
   * @param {number} right This is measured in widths of the preview.
   * @param {number} down This is measured in heights of the preview.
   * @param {number} closer The zoom is multiplied by this.
   */
  function move(right, down, closer = 1) {
    if (!info) return;
    const { x, y, width, height } = frame();
    centre = { x: x + width * (0.5 + right), y: y + height * (0.5 + down) };
    zoom.valueAsNumber *= closer;
    draw();
  }

  /** @type {Map<number, PointerEvent>} Each finger that is down has its latest event here. */
  const fingers = new Map();
  window.addEventListener("pointerdown", (event) => {
    fingers.set(event.pointerId, event);
    window.setPointerCapture(event.pointerId);
  });
  window.addEventListener("lostpointercapture", (event) => fingers.delete(event.pointerId));
  window.addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    const other = [...fingers.values()].find((finger) => finger !== last);
    const spread = (/** @type {PointerEvent} */ finger) =>
      other ? Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1 : 1;
    const [right, down] = [last.clientX - event.clientX, last.clientY - event.clientY].map((way) => way / fingers.size);
    move(right / window.clientWidth, down / window.clientHeight, spread(event) / spread(last));
    fingers.set(event.pointerId, event);
  });
  window.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      move(0, 0, Math.exp(-event.deltaY / 600));
    },
    { passive: false },
  );
  window.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const closer = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 }[event.key];
    if (!arrow && !closer) return;
    event.preventDefault();
    move((arrow?.x ?? 0) * KEY_STEP, (arrow?.y ?? 0) * KEY_STEP, closer);
  });
  // A player who cannot drag can pan with a double click, which centres on that spot.
  window.addEventListener("dblclick", (event) => {
    const { x, y, width, height } = window.getBoundingClientRect();
    move((event.clientX - x) / width - 0.5, (event.clientY - y) / height - 0.5, 1.4);
  });
  zoom.addEventListener("input", () => move(0, 0));

  /** @param {Rust.PictureInfo} picture */
  async function loadPreview(picture) {
    const width = Math.round(
      PREVIEW_PIXELS * Math.max(Math.min(size.width / size.height, 1), size.width / widest.width / 2),
    );
    canvas.width = 0;
    try {
      const { images } = readTiles(await callAside("preview", { picture: picture.id, width }));
      if (info === picture) paint(canvas, images[0]);
    } catch (error) {
      toast(describeError(error));
    }
  }

  return {
    element: el("div", { class: "framer" }, el("div", { class: "framer-room" }, quick(window)), zoomRow),
    /**
     * Shows a picture. If only the grid has changed, the pan and zoom are kept.
     * @param {Rust.PictureInfo} picture
     * @param {Rust.Framing} framing
     * @param {Rust.Cut} [current] The framer starts from this frame, if it belongs to the same picture.
     */
    show(picture, { columns, rows, frame, maxZoom }, current) {
      widest = frame;
      zoom.max = String(maxZoom);
      zoom.disabled = maxZoom === 1;
      setVariables(window, { columns, rows, shape: frame.width / frame.height });
      if (picture.id !== info?.id || picture.turns !== info.turns) {
        info = picture;
        const [width, height] = picture.turns % 2 === 0 ? picture.size : [...picture.size].reverse();
        size = { width, height };
        const start = current?.picture === picture.id && current.turns === picture.turns ? current.frame : frame;
        centre = { x: start.x + start.width / 2, y: start.y + start.height / 2 };
        zoom.valueAsNumber = Math.min(frame.width / start.width, frame.height / start.height);
        loadPreview(picture);
      }
      draw();
    },
    /** @returns {Rust.Cut | undefined} */
    read: () => info && { picture: info.id, turns: info.turns, frame: frame() },
  };
}
