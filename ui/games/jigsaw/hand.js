// Carries pieces under the pointer, from the table or a tray, and puts them down.

import { clamp, setAttributes } from "../../app/dom.js";
import { formatNumber } from "../../app/i18n.js";
import { animate } from "../../app/motion.js";
import { cue } from "../../app/sound.js";
import { clearMarks, mark, refresh } from "./context.js";
import { drawLifted } from "./floating.js";
import { layOut, putInTray, shift } from "./moves.js";
import { discard } from "./sprites.js";
import { CELL, groupOf } from "./state.js";

/**
 * @import { Drag, Press } from "../../widgets/gestures.js"
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Context } from "./context.js"
 * @import { Piece } from "./state.js"
 */

export const PULL_MS = 80;
/** A piece from the tray is carried this far above a finger, which would otherwise hide it. */
const ABOVE_FINGER_PX = 30;
/** When a piece is held this near the edge of the view for a moment, the table pans. */
const PAN = { fromPx: 30, afterMs: 350, pxPerMs: 0.6 };

/**
 * Pans for as long as the pointer stays near an edge that has more of the jigsaw beyond it.
 * @type {(context: Context, pointer: () => Point | null, onPan: () => void) => void}
 */
function panNearEdge({ view, camera, screen }, pointer, onPan) {
  let since = performance.now() + PAN.afterMs;
  const box = view.getBoundingClientRect();
  /** @type {(at: number, start: number, end: number) => number} */
  const depth = (at, start, end) => (at - clamp(at, start + PAN.fromPx, end - PAN.fromPx)) / PAN.fromPx;
  requestAnimationFrame(function step(now) {
    const at = pointer();
    if (!at || screen.signal.aborted) return;
    requestAnimationFrame(step);
    const [x, y] = [depth(at.x, box.left, box.right), depth(at.y, box.top, box.bottom)];
    // Past the edge lies the tray, where a piece is being put away.
    if (Math.max(Math.abs(x), Math.abs(y)) > 1 || !camera.hidesAny({ x, y })) since = now + PAN.afterMs;
    if (now <= since) return;
    const pixels = Math.min(now - since, 50) * PAN.pxPerMs;
    since = now;
    camera.zoom(1, at, { x: at.x - x * pixels, y: at.y - y * pixels });
    onPan();
  });
}

/**
 * Shows pieces under the pointer. `grip` is the place among them that the pointer holds.
 * @type {(context: Context, pieces: Piece[], grip: Point) => { showAt(at: Point): void, settleAt(place: Point): Promise<unknown>, remove(): void }}
 */
function float({ scene, camera, view, root }, pieces, grip) {
  const box = view.getBoundingClientRect();
  /** @type {HTMLCanvasElement | undefined} */
  let canvas;
  let drawnFor = "";
  /** @type {(at: Point) => string} */
  const translation = ({ x, y }) => `translate(${Math.round(x - box.x)}px, ${Math.round(y - box.y)}px)`;
  return {
    showAt(at) {
      const [lens, { turns }] = [camera.lens(), scene.state.pieces[pieces[0].index]];
      if (!canvas || drawnFor !== `${lens.width} ${turns}`) {
        if (canvas) discard(canvas);
        // The grip stays in view, so no piece further from it than the view is large can ever show.
        const around = { left: -box.width, top: -box.height, right: box.width, bottom: box.height };
        const fromGrip = { ...lens, x: (-grip.x * lens.width) / CELL, y: (-grip.y * lens.height) / CELL };
        canvas = root.appendChild(drawLifted(scene, [{ ...pieces[0], turns }, ...pieces.slice(1)], fromGrip, around));
        drawnFor = `${lens.width} ${turns}`;
      }
      canvas.style.transform = translation(at);
    },
    async settleAt({ x, y }) {
      if (!canvas) return;
      const [lens, from] = [camera.lens(), canvas.style.transform];
      canvas.style.transform = translation({
        x: box.x + lens.x + (x * lens.width) / CELL,
        y: box.y + lens.y + (y * lens.height) / CELL,
      });
      if (canvas.style.transform !== from)
        await animate(canvas, [{ transform: from }, {}], PULL_MS, { easing: "ease-in" });
    },
    remove: () => canvas && discard(canvas),
  };
}

/** @type {(context: Context, pieces: Piece[], isLifted: boolean) => void} */
function setLifted(context, pieces, isLifted) {
  const { state, table } = context;
  for (const { index } of pieces) state.lifted[isLifted ? "add" : "delete"](index);
  // A piece that has joined others on landing changes how they are drawn too.
  const groups = new Set(pieces.map(({ index }) => groupOf(state, index)));
  table.repaint([...groups].flat().filter(({ tray }) => tray === null));
  table.paint();
  refresh(context);
}

/** @type {(at: Point) => HTMLElement | null | undefined} */
const trayAt = ({ x, y }) => document.elementFromPoint(x, y)?.closest("[data-tray]");

/**
 * Lifts a piece with its group, or all that is selected with it.
 * @type {(context: Context, index: number, press: Press) => Drag}
 */
export function lift(context, index, { at, target, isTouch }) {
  const { state, camera, view, root } = context;
  if (!state.selected.has(index)) mark(context, { selected: new Set(), isSelecting: false });
  const [piece, chosen] = [state.pieces[index], [...new Set([index, ...state.selected])]];
  const groups = [...new Set(chosen.map((each) => groupOf(state, each)))];
  // Pieces from a tray have no places among each other, so one stands for all until Rust lays them out.
  const isHeap = groups.length > 1 && groups.some(([{ tray }]) => tray !== null);
  const isAboveFinger = isTouch && !view.contains(target);
  const above = isAboveFinger ? (CELL * ABOVE_FINGER_PX) / camera.lens().height + CELL / 2 : 0;
  const grip = view.contains(target) ? camera.placeAt(at) : { x: piece.x + CELL / 2, y: piece.y + CELL / 2 + above };
  const floating = float(context, isHeap ? groupOf(state, index) : groups.flat(), grip);
  /** @type {Point | null} */
  let pointer = at;
  floating.showAt(at);
  setAttributes(root, { "data-carrying": isHeap ? formatNumber(groups.length) : true });
  setLifted(context, groups.flat(), true);
  cue("lift");
  const follow = () => void (pointer && floating.showAt(pointer));
  panNearEdge(context, () => pointer, follow);
  // A key can turn the piece while it is held.
  context.watchers.push(follow);

  /** @param {Point} to */
  function putDown(to) {
    const box = view.getBoundingClientRect();
    // The finger may be over the strip while the piece that it carries is wholly over the table.
    const isJustBelow = isAboveFinger && to.y > box.bottom && to.y <= box.bottom + ABOVE_FINGER_PX;
    const tray = !isJustBelow && trayAt(to);
    const inView = { x: clamp(to.x, box.left, box.right), y: isJustBelow ? to.y : clamp(to.y, box.top, box.bottom) };
    if (tray) return putInTray(context, chosen, Number(tray.dataset.tray));
    if (
      piece.tray !== null &&
      (inView.x !== to.x || inView.y !== to.y) &&
      !root.contains(document.elementFromPoint(to.x, to.y))
    )
      return false;
    const place = camera.placeAt(inView);
    // A piece that is carried above the finger must not land above the view.
    const highest = camera.placeAt({ x: box.left, y: box.top }).y + above;
    const by = { x: place.x - grip.x, y: Math.max(place.y, highest) - grip.y };
    return isHeap
      ? layOut(context, chosen, { x: piece.x + by.x, y: piece.y + by.y })
      : shift(context, groups, by, isTouch);
  }

  return {
    move(to) {
      pointer = to;
      floating.showAt(to);
    },
    async end(to) {
      pointer = null;
      context.watchers.splice(context.watchers.indexOf(follow), 1);
      // A piece that Undo has moved meanwhile is no longer where the hand took it from.
      const isPlayed = to && state.pieces[index].rank === piece.rank && (await putDown(to));
      setAttributes(root, { "data-carrying": false });
      const landed = state.pieces[index];
      if (landed.tray === null && !isHeap)
        await floating.settleAt({ x: grip.x + landed.x - piece.x, y: grip.y + landed.y - piece.y });
      floating.remove();
      setLifted(context, groups.flat(), false);
      if (isPlayed && !state.question) clearMarks(context);
    },
  };
}
