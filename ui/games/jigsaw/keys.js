// The jigsaw's own keys.

import { letterOf } from "../../app/keyboard.js";
import { middleOf } from "../../widgets/gestures.js";
import { ARROWS } from "../../widgets/grid.js";
import { canTurn } from "./choosing.js";
import { turn } from "./moves.js";

const ZOOM_STEP = 1.3;
const PAN_STEP_PX = 80;
/** @type {Record<string, string>} */
const PAN_KEYS = { w: "ArrowUp", a: "ArrowLeft", s: "ArrowDown", d: "ArrowRight" };

/**
 * @param {import("./context.js").Context} context
 * @param {{ spots: ReturnType<typeof import("./spots.js").createSpots>, toggleLid(): unknown }} parts
 * @returns {import("../game.js").Board["key"]}
 */
export function bindKeys(context, { spots, toggleLid }) {
  const { state, camera, desk, tray, view } = context;

  /** The piece to turn is the one in hand, or else the one with the focus. */
  function turnPiece() {
    const focused = Number(document.activeElement?.getAttribute("data-piece")) - 1;
    const [index = focused] = [...state.lifted, ...state.selected];
    if (index >= 0 && canTurn(state, index)) turn(context, index);
  }

  /** @param {string} key */
  function moveFocus(key) {
    // Once a mouse has been used, WebKit shows no ring for a focus that a script moves, so the styles read this flag.
    document.body.setAttribute("data-by-keys", "");
    if (spots.element.contains(document.activeElement)) spots.moveFocus(key);
    else if (tray.element.contains(document.activeElement)) tray.moveFocus(key);
    else if (state.selected.size > 0 || !tray.focus()) spots.focus();
  }

  /** @type {(closer: number, way?: { x: number, y: number }) => void} */
  function moveCamera(closer, { x, y } = { x: 0, y: 0 }) {
    const from = middleOf(view);
    camera.zoom(closer, from, { x: from.x - x * PAN_STEP_PX, y: from.y - y * PAN_STEP_PX });
  }

  /** @type {Record<string, (() => unknown) | undefined>} */
  const actions = {
    r: turnPiece,
    e: () => desk.change({ edgesOnly: !desk.now.edgesOnly }),
    v: toggleLid,
    "+": () => moveCamera(ZOOM_STEP),
    "=": () => moveCamera(ZOOM_STEP),
    "-": () => moveCamera(1 / ZOOM_STEP),
    0: camera.showAll,
  };

  return (key, code) => {
    const name = letterOf({ key, code }) ?? key;
    const way = ARROWS[PAN_KEYS[name]];
    const action = ARROWS[key] ? () => moveFocus(key) : (actions[name] ?? (way && (() => moveCamera(1, way))));
    action?.();
    return Boolean(action);
  };
}
