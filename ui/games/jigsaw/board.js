// Puts the jigsaw's board together, once Rust has sent the first pixels of its pieces.

import { button, el, relabel, setAttributes, withKey } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { createCamera } from "./camera.js";
import { letGo } from "./choosing.js";
import { mark, refresh } from "./context.js";
import { createDesk } from "./desk.js";
import { bindKeys } from "./keys.js";
import { createLid } from "./lid.js";
import { showChange, showHint } from "./moments.js";
import { readColours } from "./scene.js";
import { describeProgress } from "./speech.js";
import { createSpots, placeOverCell } from "./spots.js";
import { loadSprites } from "./sprites.js";
import { boundsOf, createState, takeBoard } from "./state.js";
import { createTable } from "./table.js";
import { bindTable } from "./table-input.js";
import { createTray } from "./tray.js";
import { createTrayBar } from "./tray-bar.js";
import { bindTray } from "./tray-input.js";

/**
 * @import { Context } from "./context.js"
 * @import { Sprites } from "./sprites.js"
 * @typedef {Pick<Context, "state" | "desk" | "screen" | "saveKey" | "root" | "view"> & { isForChild: boolean }} Frame
 */

/** @type {(frame: Frame, sprites: Sprites, canvas: HTMLCanvasElement) => Context} */
function createContext(frame, sprites, canvas) {
  const { state, desk, screen, root, view } = frame;
  const scene = { state, sprites, colours: readColours(root), guide: null };
  // A small child who swiped the frame out of view could not find it again.
  const camera = createCamera(state, view, { cellShape: sprites.set.cellShape, desk, isFixed: frame.isForChild });
  const [table, tray] = [createTable(canvas, scene, camera, screen.signal), createTray(scene, desk, screen.signal)];
  const context = {
    ...frame,
    scene,
    camera,
    table,
    tray,
    over: el("div", { class: "over-table" }),
    watchers: [tray.refresh],
  };
  function followColour() {
    const colour = desk.now.table ?? sprites.set.table;
    if (root.dataset.table === colour) return;
    root.dataset.table = colour;
    scene.colours = readColours(root);
    table.repaintAll();
  }
  followColour();
  desk.watch(followColour);
  desk.watch(() => refresh(context));
  // A glint is drawn for one view, and would lie in the wrong place in any other.
  camera.watch(() => context.over.querySelector(".glint")?.remove());
  return context;
}

/**
 * Makes a mark that lies over a cell of the table, whenever `find` gives one.
 * @type {(context: Context, name: string, find: () => import("../../widgets/pointer.js").Point | null | undefined) => HTMLElement}
 */
function createMark(context, name, find) {
  const element = el("div", { class: name, hidden: true });
  function show() {
    const place = find();
    element.hidden = !place;
    if (place) placeOverCell(element, place, context);
  }
  context.watchers.push(show);
  context.camera.watch(show);
  return element;
}

/** @type {(frame: Frame, sprites: Sprites, lid: Rust.Cut | undefined, toggleLid: () => unknown) => { context: Context, key: import("../game.js").Board["key"], release(): boolean }} */
function assemble(frame, sprites, lid, toggleLid) {
  const canvas = el("canvas", { class: "cloth" });
  const context = createContext(frame, sprites, canvas);
  const { state, camera, table, tray, root, view, over, screen } = context;
  const spots = createSpots(context);
  const hinted = () => state.hint && [state.pieces[state.hint.piece]].find(({ tray }) => tray === null);
  over.append(
    createMark(context, "gap-mark", () => state.question?.gap ?? state.hint?.gap),
    createMark(context, "piece-mark", hinted),
  );
  view.append(canvas, over, spots.element, ...(lid ? createLid(context, lid) : []));
  root.lastElementChild?.append(createTrayBar(context), tray.element);
  // With a piece in hand the next step is a gap, and after a gap has been filled it is the next gap.
  const cancels = [
    bindTable(context, canvas),
    bindTray(context, () => state.question || state.isSelecting || spots.focus()),
  ];
  const observer = new ResizeObserver(() => {
    camera.measure();
    if (state.groups.size === 1) camera.keepTo(boundsOf(state.pieces));
    table.paint();
    refresh(context);
    root.toggleAttribute("data-ready", true);
  });
  observer.observe(view);
  screen.signal.addEventListener("abort", () => observer.disconnect());
  function release() {
    const [wasOnGaps, wasHeld] = [
      spots.element.contains(document.activeElement),
      cancels.some((cancel) => cancel()) || letGo(context),
    ];
    if (wasHeld && wasOnGaps) tray.focus();
    return wasHeld;
  }
  return { context, key: bindKeys(context, { spots, toggleLid }), release };
}

/** @type {import("../game.js").CreateBoard} */
export function createBoard(first, screen) {
  const [state, desk] = [createState(first), createDesk(first, screen.signal)];
  const view = el("div", { class: "table-view" });
  const { width = 1, height = 1 } = first.pictures.at(0)?.frame ?? {};
  const root = el(
    "div",
    { class: "board jigsaw", "data-wide": width > height },
    view,
    el("div", { class: "tray-side" }),
  );
  /** @type {ReturnType<typeof assemble> | undefined} */
  let parts;

  const toggleLid = () => first.offers.lid && desk.change({ showsLid: !desk.now.showsLid });
  const lid = withKey("V", button("tool", "picture", t("action.picture"), toggleLid));
  const showLid = () => setAttributes(lid, { hidden: !first.offers.lid, "aria-pressed": String(desk.now.showsLid) });
  desk.watch(showLid);
  showLid();
  const fit = button("tool", "fit", t("jigsaw.fit"), () =>
    parts?.context.camera.showsAll() ? parts.context.camera.closeIn() : parts?.context.camera.showAll(),
  );

  /** @param {Sprites} sprites */
  function start(sprites) {
    if (screen.signal.aborted) return;
    const [saveKey, isForChild] = [{ game: first.game, slot: first.slot }, first.purpose.mode === "child"];
    const frame = { state, desk, screen, root, view, saveKey, isForChild };
    parts = assemble(frame, sprites, first.offers.lid ? first.pictures[0] : undefined, toggleLid);
    const { camera, watchers } = parts.context;
    if (state.standing?.placed && state.groups.size > 1) screen.say(describeProgress(state, false));
    let timer = 0;
    function nameFitSoon() {
      clearTimeout(timer);
      timer = setTimeout(
        () => (camera.showsAll() ? relabel(fit, "zoomIn", t("zoom.in")) : relabel(fit, "fit", t("jigsaw.fit"))),
        150,
      );
    }
    camera.watch(nameFitSoon);
    watchers.push(nameFitSoon);
  }

  return {
    element: root,
    tools: [lid, fit],
    key: (key, code) => parts?.key(key, code) ?? false,
    release: () => parts?.release() ?? false,
    draw(position) {
      const [board, before] = [/** @type {Rust.JigsawBoard | Rust.JigsawChanges} */ (position), { ...state }];
      if (board.key === state.standing?.key) return;
      if (!takeBoard(state, board)) return void screen.askAgain();
      if (parts) showChange(parts.context, before);
      else if (!before.standing) loadSprites(first, screen).then(start, screen.refuse);
    },
    point(tip) {
      if (parts && tip) return showHint(parts.context, tip.notation);
      if (parts && state.hint) mark(parts.context, { hint: null });
      return "";
    },
  };
}
