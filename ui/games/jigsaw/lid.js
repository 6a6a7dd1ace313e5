// The lid is the picture on the box. It lies over the table to be moved and zoomed, or shows faintly in the frame.

import { callAside } from "../../app/core.js";
import { button, clamp, el, setAttributes } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { quick } from "../../app/taps.js";
import { middleOf, watchGestures } from "../../widgets/gestures.js";
import { ARROWS } from "../../widgets/grid.js";
import { paint, readTiles, watchTiles } from "../../widgets/pictures.js";

/** @import { Context } from "./context.js" */

/** These are fractions of the view's width. */
const WIDTH = { least: 0.15, most: 5 };
const FIRST_SIDE_PX = 340;
/** This much of the lid always stays in view, so that it cannot be lost. */
const IN_VIEW_PX = 56;
const ZOOM_STEP = 1.35;
const KEY_STEP_PX = 32;
const GUIDE_WIDTH_PX = 1400;

/** @type {(context: Context, cut: Rust.Cut) => void} */
function followGuide({ scene, desk, table, screen }, cut) {
  /** @type {Promise<HTMLCanvasElement> | undefined} */
  let loading;
  async function show() {
    if (desk.now.showsGuide) {
      loading ??= callAside("tiles", { cut, columns: 1, rows: 1, width: GUIDE_WIDTH_PX }).then((reply) =>
        paint(el("canvas"), readTiles(reply).images[0]),
      );
    }
    const picture = await loading;
    const guide = (desk.now.showsGuide && picture) || null;
    if (guide === scene.guide) return;
    scene.guide = guide;
    table.repaintAll();
  }
  desk.watch(() => show().catch(screen.refuse));
  show().catch(screen.refuse);
}

/** @type {(context: Context, cut: Rust.Cut) => HTMLElement[]} */
export function createLid(context, cut) {
  const { desk, camera, view, screen } = context;
  const shape = cut.frame.width / cut.frame.height;
  const picture = el("canvas", { class: "lid", role: "img", tabindex: 0, "aria-label": t("jigsaw.lid") });

  /** At first it lies in the top corner, and is small enough to leave most of the table clear. */
  function placed() {
    const { width, height } = camera.size();
    const first = Math.min(FIRST_SIDE_PX * Math.min(1, shape), 0.55 * width, 0.4 * height * shape);
    const lid = desk.now.lid ?? {
      x: (first / 2 + 8) / width,
      y: (first / shape / 2 + 8) / height,
      width: first / width,
    };
    const [across, down] = [lid.width * width, (lid.width * width) / shape];
    const inView = (/** @type {number} */ at, /** @type {number} */ side, /** @type {number} */ room) =>
      clamp(at * room, Math.min(IN_VIEW_PX, side) - side / 2, room - Math.min(IN_VIEW_PX, side) + side / 2);
    return { x: inView(lid.x, across, width), y: inView(lid.y, down, height), across, down };
  }

  function show() {
    for (const part of [picture, bar]) part.hidden = !desk.now.showsLid;
    setAttributes(guide, { "aria-pressed": String(desk.now.showsGuide) });
    if (picture.hidden) return;
    const { x, y, across, down } = placed();
    Object.assign(picture.style, {
      left: `${x - across / 2}px`,
      top: `${y - down / 2}px`,
      width: `${across}px`,
      height: `${down}px`,
    });
  }

  /** @type {import("./camera.js").Camera["zoom"]} */
  function zoom(closer, from, to) {
    const [{ x, y, across }, box] = [placed(), view.getBoundingClientRect()];
    const width = clamp((across * closer) / box.width, WIDTH.least, WIDTH.most);
    const grown = (width * box.width) / across;
    const [middleX, middleY] = [
      to.x - box.x + (x + box.x - from.x) * grown,
      to.y - box.y + (y + box.y - from.y) * grown,
    ];
    desk.note({ lid: { x: middleX / box.width, y: middleY / box.height, width } });
    show();
  }

  /** @param {number} closer */
  function zoomAtCorner(closer) {
    const [{ x, y }, box] = [picture.getBoundingClientRect(), view.getBoundingClientRect()];
    const pivot = x < box.x || y < box.y ? middleOf(view) : { x, y };
    zoom(closer, pivot, pivot);
  }

  const guide = button("tool", "frame", t("jigsaw.inFrame"), () =>
    desk.change({ showsGuide: !desk.now.showsGuide, showsLid: desk.now.showsGuide }),
  );
  const bar = el(
    "div",
    { class: "lid-bar" },
    quick(button("icon-button", "zoomOut", t("jigsaw.lidSmaller"), () => zoomAtCorner(1 / ZOOM_STEP))),
    quick(button("icon-button", "zoomIn", t("jigsaw.lidLarger"), () => zoomAtCorner(ZOOM_STEP))),
    guide,
  );
  watchGestures(picture, {
    tap() {},
    drag({ at }) {
      let last = at;
      const move = (/** @type {typeof at} */ to) => {
        zoom(1, last, to);
        last = to;
      };
      return { move, end() {} };
    },
    zoom,
  });
  picture.addEventListener("keydown", (event) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.stopPropagation();
    zoom(1, { x: 0, y: 0 }, { x: way.x * KEY_STEP_PX, y: way.y * KEY_STEP_PX });
  });
  watchTiles(
    picture,
    { cut, columns: 1, rows: 1 },
    screen,
    ({ images }) => paint(picture, images[0]),
    () => {},
  );
  followGuide(context, cut);
  desk.watch(show);
  context.watchers.push(show);
  return [picture, bar];
}
