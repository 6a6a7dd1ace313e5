// Shows a tray's pieces in a strip or a column. Only those near the view have elements, so thousands stay fast.

import { clamp, el, setAttributes, setVariables, write } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { ARROWS } from "../../widgets/grid.js";
import { contextOf, HEIGHTS, paintPieces, paintShadows } from "./painting.js";
import { describePiece } from "./speech.js";
import { discard } from "./sprites.js";
import { CELL } from "./state.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { Scene } from "./scene.js"
 * @typedef {{ button: HTMLButtonElement, canvas: HTMLCanvasElement, painted: string }} Item
 * @typedef {ReturnType<typeof createTray>} Tray
 */

const SPARE_LINES = 2;
/** A piece's longer side takes this much of its slot, which leaves room for two tabs. */
const CELL_IN_SLOT = 0.62;

/**
 * Lists the pieces that the tray shows, in their order.
 * @type {(scene: Scene, desk: Desk) => number[]}
 */
export function listOf({ state, sprites: { set } }, desk) {
  if (state.question) return state.question.pieces;
  const { order, edgesOnly } = desk.now;
  const keyOf = (/** @type {number} */ index) =>
    ({ mixed: 0, colour: set.pieces[index].byColour, shape: set.pieces[index].byShape })[order];
  return state.pieces
    .filter(({ index, tray }) => tray === desk.openTray() && (!edgesOnly || set.pieces[index].isEdge))
    .map(({ index, rank }) => ({ index, rank, key: keyOf(index) }))
    .sort((one, other) => one.key - other.key || other.rank - one.rank)
    .map(({ index }) => index);
}

/** @type {(scene: Scene, item: Item, index: number, slot: number) => void} */
function paintItem({ state, sprites }, item, index, slot) {
  const [side, { cellShape }, { turns }] = [Math.round(slot * devicePixelRatio), sprites.set, state.pieces[index]];
  const width = side * CELL_IN_SLOT * Math.min(1, cellShape);
  const painted = `${side} ${turns} ${sprites.sheetOf(index, sprites.scaleFor(width)).cell}`;
  if (item.painted === painted) return;
  item.painted = painted;
  const context = contextOf(Object.assign(item.canvas, { width: side, height: side }));
  const [lens, piece] = [
    { x: side / 2, y: side / 2, width, height: width / cellShape },
    { index, x: -CELL / 2, y: -CELL / 2, turns },
  ];
  paintShadows(context, sprites, [piece], lens, HEIGHTS.lying);
  paintPieces(context, sprites, [piece], lens);
}

/**
 * @param {Scene} scene
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
export function createTray(scene, desk, signal) {
  const { state } = scene;
  const [slots, note] = [el("div", { class: "slots" }), el("p", { class: "tray-note" })];
  const element = el("div", { class: "tray-pieces", role: "group", "aria-label": t("jigsaw.tray") }, slots, note);
  /** @type {Map<number, Item>} */
  const items = new Map();
  /** @type {number[]} */
  let list = [];
  /** This is the place in the list of the one piece that Tab stops at. */
  let current = 0;
  let layout = { isStrip: true, lanes: 1, slot: 0, length: 0 };
  /** @type {Map<string, number>} Each list keeps its scroll position while another is shown. */
  const scrolled = new Map();
  let listName = "";
  const axis = () => (layout.isStrip ? "scrollLeft" : "scrollTop");

  /** @type {(index: number, at: number, before: Element | null) => HTMLElement} */
  function showItem(index, at, before) {
    const canvas = items.get(index)?.canvas ?? el("canvas");
    const item = items.get(index) ?? {
      canvas,
      painted: "",
      button: el("button", { type: "button", "data-piece": index + 1 }, canvas),
    };
    items.set(index, item);
    const [line, lane] = [Math.floor(at / layout.lanes), at % layout.lanes].map((steps) => steps * layout.slot);
    item.button.style.translate = layout.isStrip ? `${line}px ${lane}px` : `${lane}px ${line}px`;
    setAttributes(item.button, {
      tabindex: at === current ? 0 : -1,
      "aria-label": describePiece(scene, index),
      "aria-pressed": String(state.selected.has(index)),
      "data-lifted": state.lifted.has(index),
      "data-hinted": state.hint?.piece === index,
    });
    paintItem(scene, item, index, layout.slot);
    const follows = before ? before.nextElementSibling : slots.firstElementChild;
    // Moving the focused element would take the focus from it.
    if (follows !== item.button && item.button !== document.activeElement) slots.insertBefore(item.button, follows);
    return item.button;
  }

  function fillView() {
    const { lanes, slot, length } = layout;
    if (slot === 0 || signal.aborted) return;
    const [first, end] = [
      element[axis()] / slot - SPARE_LINES,
      (element[axis()] + length) / slot + 1 + SPARE_LINES,
    ].map((line) => clamp(Math.floor(line) * lanes, 0, list.length));
    const hasFocus = element.contains(document.activeElement);
    if (!hasFocus && (current < first || current >= end))
      current = Math.min(Math.ceil(element[axis()] / slot) * lanes, end - 1);
    const places = [...list.keys()].filter((at) => (at >= first && at < end) || at === current);
    const wanted = new Set(places.map((at) => list[at]));
    for (const [index, { button, canvas }] of items) {
      // A touch goes on only while the element that it began on is in the page.
      if (wanted.has(index) || state.lifted.has(index)) continue;
      discard(canvas);
      button.remove();
      items.delete(index);
    }
    places.reduce((/** @type {Element | null} */ before, at) => showItem(list[at], at, before), null);
    if (hasFocus && !element.contains(document.activeElement))
      items.get(list[current])?.button.focus({ preventScroll: true });
  }

  function refresh() {
    const [{ order, edgesOnly }, focused] = [desk.now, list[current]];
    const name = state.question ? "question" : `${desk.openTray()} ${order} ${edgesOnly}`;
    list = listOf(scene, desk);
    current = list.includes(focused)
      ? list.indexOf(focused)
      : clamp(name === listName ? current : 0, 0, list.length - 1);
    scrolled.set(listName, element[axis()]);
    setVariables(slots, { lines: Math.ceil(list.length / layout.lanes) });
    if (name !== listName) element[axis()] = state.question ? 0 : (scrolled.get(name) ?? 0);
    listName = name;
    const hasHidden = edgesOnly && state.pieces.some(({ tray }) => tray === desk.openTray());
    write(note, list.length > 0 ? "" : t(hasHidden ? "jigsaw.noEdges" : "jigsaw.trayEmpty"));
    setAttributes(element, { "data-tray": desk.openTray() });
    fillView();
  }

  function measure() {
    const { clientWidth: width, clientHeight: height } = element;
    const style = getComputedStyle(element);
    const [isStrip, least] = [style.overflowY === "hidden", Number.parseFloat(style.getPropertyValue("--least"))];
    const lanes = Math.max(1, Math.floor((isStrip ? height : width) / least));
    layout = { isStrip, lanes, slot: Math.floor((isStrip ? height : width) / lanes), length: isStrip ? width : height };
    setVariables(element, { slot: `${layout.slot}px` });
    refresh();
    const chosen = list.findIndex((index) => state.selected.has(index));
    if (chosen >= 0) scrollTo(chosen);
  }

  /** @param {number} at */
  function scrollTo(at) {
    const start = Math.floor(at / layout.lanes) * layout.slot;
    element[axis()] = clamp(element[axis()], start + layout.slot - layout.length, start);
    current = at;
    fillView();
    return items.get(list[at])?.button;
  }

  const observer = new ResizeObserver(measure);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  element.addEventListener("scroll", fillView);
  element.addEventListener("focusin", ({ target }) => {
    current = Math.max(0, list.indexOf(Number(/** @type {HTMLElement} */ (target).dataset.piece) - 1));
  });
  scene.sprites.watch(fillView);

  return {
    element,
    refresh,
    isStrip: () => layout.isStrip,
    list: () => list,
    /** Scrolls to a piece, and returns its element if the tray shows it. */
    reveal: (/** @type {number} */ index) => (list.includes(index) ? scrollTo(list.indexOf(index)) : undefined),
    /** Says whether there was a piece to take the focus. */
    focus() {
      if (list.length > 0) scrollTo(current)?.focus();
      return list.length > 0;
    },
    /** @param {string} key */
    moveFocus(key) {
      const { x = 0, y = 0 } = ARROWS[key] ?? {};
      const step = layout.isStrip ? x * layout.lanes + y : x + y * layout.lanes;
      if (list.length > 0) scrollTo(clamp(current + step, 0, list.length - 1))?.focus();
    },
  };
}
