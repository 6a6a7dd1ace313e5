// Spots are the buttons through which the keyboard and screen readers reach the table: its gaps and its loose groups.

import { el, setAttributes } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { distance } from "../../widgets/gestures.js";
import { ARROWS } from "../../widgets/grid.js";
import { project } from "./camera.js";
import { tapGap, tapPiece } from "./choosing.js";
import { gapsOf } from "./gaps.js";
import { describeGap, describePiece } from "./speech.js";
import { boundsOf } from "./state.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Context } from "./context.js"
 * @import { Gap, State } from "./state.js"
 * @typedef {Point & { name: string, gap?: Gap, index?: number }} Spot
 */

/** Only this many spots on each side of the current one have buttons. More are made as the focus moves on. */
const NEIGHBOURS = 12;

/**
 * Lists the spots in reading order. With a piece in hand, only the gaps matter.
 * @type {(state: State) => Spot[]}
 */
function spotsOf(state) {
  if (state.groups.size === 1) return [];
  const gaps = gapsOf(state).map((gap) => ({ x: gap.x, y: gap.y, name: `${gap.piece}@${gap.x},${gap.y}`, gap }));
  const isCarrying = state.selected.size > 0 && !state.isSelecting && !state.question;
  const loose = isCarrying ? [] : state.stack.map(([first]) => first).filter(({ fixed }) => !fixed);
  const pieces = loose.map(({ x, y, index }) => ({ x, y, name: String(index), index }));
  return [...gaps, ...pieces].sort((one, other) => one.y - other.y || one.x - other.x);
}

/** @type {(spots: Spot[], cost: (spot: Spot) => number) => Spot | undefined} */
const cheapest = (spots, cost) => spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best), spots[0]);

/** @type {(element: HTMLElement, place: Point, context: Context) => void} */
export function placeOverCell({ style }, place, { camera }) {
  const { left, top, right, bottom } = project(boundsOf([place]), camera.lens());
  Object.assign(style, { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` });
}

/** @param {Context} context */
export function createSpots(context) {
  const { state, scene, camera, tray } = context;
  const element = el("div", { class: "spots", role: "group", "aria-label": t("jigsaw.table") });
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();
  /** @type {Spot[]} */
  let spots = [];
  /** @type {Spot | undefined} */
  let current;

  const focus = () => current && buttons.get(current.name)?.focus({ preventScroll: true });

  /** @param {Spot} spot */
  async function activate({ gap, index = 0 }) {
    const wasCarrying = state.selected.size > 0;
    await (gap ? tapGap(context, gap) : tapPiece(context, index, false));
    if (state.question || (gap && wasCarrying && state.selected.size === 0)) tray.focus();
  }

  /** @param {Spot} spot */
  function buttonFor(spot) {
    const button = el("button", { type: "button", class: "spot", "data-piece": !spot.gap && Number(spot.index) + 1 });
    button.addEventListener("click", () => activate(spot));
    button.addEventListener("focus", () => {
      current = spots.find(({ name }) => name === spot.name);
      fillNear();
      if (current) camera.reveal(boundsOf([current]));
    });
    return button;
  }

  function fillNear() {
    const at = current ? spots.indexOf(current) : 0;
    const near = spots.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1);
    for (const [name, button] of buttons) {
      if (near.some((spot) => spot.name === name)) continue;
      button.remove();
      buttons.delete(name);
    }
    let follows = element.firstElementChild;
    for (const spot of near) {
      const { name, gap, index = 0 } = spot;
      const button = buttons.get(name) ?? buttonFor(spot);
      buttons.set(name, button);
      setAttributes(button, {
        tabindex: spot === current ? 0 : -1,
        "aria-label": gap ? describeGap(scene, gap) : describePiece(scene, index),
      });
      placeOverCell(button, spot, context);
      // Moving the focused element would take the focus from it.
      if (button !== follows && button !== document.activeElement) element.insertBefore(button, follows);
      follows = button.nextElementSibling;
    }
  }

  context.watchers.push(() => {
    const [hadFocus, last] = [element.contains(document.activeElement), state.hint?.gap ?? current ?? { x: 0, y: 0 }];
    spots = spotsOf(state);
    const same = state.hint?.gap ? undefined : spots.find(({ name }) => name === current?.name);
    current = same ?? cheapest(spots, (spot) => distance(spot, last) + (spot.gap ? 0 : 1));
    fillNear();
    if (hadFocus && !element.contains(document.activeElement)) focus();
  });
  camera.watch(() => {
    const button = current && buttons.get(current.name);
    if (current && button === document.activeElement) placeOverCell(button, current, context);
  });

  return {
    element,
    focus,
    /**
     * Left and right go through all the spots in turn, so that none can be out of reach. Up and down go by sight.
     * @param {string} key
     */
    moveFocus(key) {
      const [{ x = 0, y = 0 } = {}, from] = [ARROWS[key], current];
      if (!from) return;
      const beyond = spots.filter((spot) => (spot.y - from.y) * y > 0);
      const bySight = cheapest(beyond, (spot) => Math.abs(spot.y - from.y) + 2 * Math.abs(spot.x - from.x));
      current = (y === 0 ? spots.at((spots.indexOf(from) + x) % spots.length) : bySight) ?? from;
      fillNear();
      focus();
    },
  };
}
