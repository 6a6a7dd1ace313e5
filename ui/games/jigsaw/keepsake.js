// Shows a finished jigsaw, and plays it coming together.

import { el, setAttributes } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { isMotionReduced } from "../../app/settings.js";
import { locate } from "../../widgets/grid.js";
import { contextOf, HEIGHTS, paintPieces, paintShadows } from "./painting.js";
import { discard, loadSprites } from "./sprites.js";
import { CELL } from "./state.js";

const TIME_LAPSE_MS = 10_000;
const FLIGHT_MS = { least: 260, most: 600 };
const LONGEST_SIDE_PX = 2400;
/** Turning by this angle for each piece makes the directions that they come from look scattered. */
const GOLDEN_ANGLE = 2.4;

/** @type {import("../game.js").CreateKeepsake} */
export async function createKeepsake({ view, order }, screen) {
  const [sprites, { columns, rows }] = [await loadSprites(view, screen), /** @type {Rust.Grid} */ (view.size)];
  const [canvas, landed] = [el("canvas", { role: "img", "aria-label": t("jigsaw.finished") }), el("canvas")];
  const element = el("div", { class: "finished-jigsaw", "data-table": sprites.set.table }, canvas);
  const pieces = order.map((number) => {
    const { x, y } = locate(number - 1, columns);
    return { index: number - 1, x: CELL * x, y: CELL * y, turns: 0 };
  });
  const flight = Math.min(Math.max(TIME_LAPSE_MS / pieces.length, FLIGHT_MS.least), FLIGHT_MS.most);
  const startOf = (/** @type {number} */ turn) => (turn * (TIME_LAPSE_MS - flight)) / (pieces.length - 1);
  let lens = { x: 0, y: 0, width: 0, height: 0 };
  /** This many pieces have been painted on `landed`. */
  let painted = 0;
  let [started, frame] = [Number.NEGATIVE_INFINITY, 0];

  function paint() {
    cancelAnimationFrame(frame);
    if (screen.signal.aborted || lens.width === 0) return;
    const [time, context] = [performance.now() - started, contextOf(canvas)];
    if (painted === 0) contextOf(landed).clearRect(0, 0, landed.width, landed.height);
    const count = pieces.filter((_, turn) => startOf(turn) + (isMotionReduced() ? 0 : flight) <= time).length;
    paintPieces(contextOf(landed), sprites, pieces.slice(painted, count), lens);
    painted = count;
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.drawImage(landed, 0, 0);
    for (let turn = count; turn < pieces.length && startOf(turn) <= time; turn++) {
      const [piece, left] = [pieces[turn], (1 - (time - startOf(turn)) / flight) ** 2];
      const [x, y] = [Math.cos, Math.sin].map((part) => 1.2 * CELL * left * part(GOLDEN_ANGLE * turn));
      paintShadows(context, sprites, [{ ...piece, x: piece.x + x, y: piece.y + y }], lens, {
        ...HEIGHTS.lifted,
        drop: HEIGHTS.lifted.drop * left,
      });
      paintPieces(context, sprites, [{ ...piece, x: piece.x + x, y: piece.y + y }], lens);
    }
    setAttributes(element, { "data-playing": count < pieces.length });
    if (count < pieces.length) frame = requestAnimationFrame(paint);
  }

  function paintAfresh() {
    painted = 0;
    paint();
  }

  const observer = new ResizeObserver(() => {
    const shape = (columns * sprites.set.cellShape) / rows;
    const shown = Math.min(element.clientWidth, element.clientHeight * shape);
    const width = Math.round(Math.min(shown * devicePixelRatio, LONGEST_SIDE_PX * Math.min(1, shape)));
    const height = Math.max(1, Math.round(width / shape));
    for (const each of [canvas, landed]) Object.assign(each, { width, height });
    canvas.style.width = `${shown}px`;
    lens = { x: 0, y: 0, width: width / columns, height: height / rows };
    paintAfresh();
  });
  observer.observe(element);
  sprites.watch(paintAfresh);
  screen.signal.addEventListener("abort", () => {
    observer.disconnect();
    [canvas, landed].forEach(discard);
  });

  return {
    element,
    play() {
      started = performance.now();
      paintAfresh();
    },
  };
}
