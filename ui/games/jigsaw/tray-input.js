// A finger swipes along the tray, and drags a piece out across it.
//
// The browser's own scrolling would take any drag that starts at a slant, so the tray is scrolled from here.

import { watchGestures } from "../../widgets/gestures.js";
import { canTurn, tapPiece } from "./choosing.js";
import { lift } from "./hand.js";
import { turn } from "./moves.js";
import { addsToSelection } from "./table-input.js";

/**
 * @import { Drag, Press } from "../../widgets/gestures.js"
 * @import { Context } from "./context.js"
 */

/** A drag takes a piece once it has gone this far across the tray, unless it has gone `along` times as far along it. */
const LIFT = { acrossPx: 12, along: 2.4 };
/** After a swipe, the speed falls to a third in this time. */
const COAST_MS = 260;
const SLOWEST_PX_PER_MS = 0.03;

/** @param {Press} press */
function pieceOf({ target }) {
  const number = target.closest("[data-piece]")?.getAttribute("data-piece");
  return number ? Number(number) - 1 : null;
}

/** @type {(context: Context, press: Press, coast: (speed: number) => void) => Drag} */
function swipe(context, press, coast) {
  const { element, isStrip } = context.tray;
  /** @type {["x" | "y", "x" | "y", "scrollLeft" | "scrollTop"]} */
  const [along, across, scroll] = isStrip() ? ["x", "y", "scrollLeft"] : ["y", "x", "scrollTop"];
  const [index, start] = [pieceOf(press), element[scroll]];
  /** @type {Drag | null} */
  let carrying = null;
  let last = { at: press.at[along], time: press.event.timeStamp, speed: 0 };
  return {
    move(to) {
      const [run, rise] = [to[along] - press.at[along], Math.abs(to[across] - press.at[across])];
      if (!carrying && index !== null && rise > LIFT.acrossPx && Math.abs(run) < LIFT.along * rise) {
        element[scroll] = start;
        carrying = lift(context, index, press);
      }
      if (carrying) return carrying.move(to);
      element[scroll] = start - run;
      const time = performance.now();
      last = {
        at: to[along],
        time,
        speed: 0.4 * last.speed + (0.6 * (last.at - to[along])) / Math.max(8, time - last.time),
      };
    },
    end(to) {
      if (carrying) carrying.end(to);
      else if (to && performance.now() - last.time < 80) coast(last.speed);
    },
  };
}

/**
 * Returns a function that cancels the drag.
 * @type {(context: Context, onKeyTap: () => void) => () => boolean}
 */
export function bindTray(context, onKeyTap) {
  const { state, tray } = context;
  const { element } = tray;
  let coasting = 0;
  /** @param {number} speed */
  function coast(speed, since = performance.now()) {
    coasting = requestAnimationFrame(() => {
      const now = performance.now();
      element[tray.isStrip() ? "scrollLeft" : "scrollTop"] += speed * (now - since);
      if (Math.abs(speed) > SLOWEST_PX_PER_MS) coast(speed * Math.exp((since - now) / COAST_MS), now);
    });
  }
  element.addEventListener("pointerdown", () => cancelAnimationFrame(coasting));
  element.addEventListener("wheel", ({ deltaY }) => tray.isStrip() && element.scrollBy(deltaY, 0), { passive: true });

  return watchGestures(element, {
    async tap(press) {
      const index = pieceOf(press);
      if (index === null) return;
      if (press.event.button !== 0) return canTurn(state, index) && turn(context, index);
      await tapPiece(context, index, addsToSelection(press));
      if (press.event.type === "click") onKeyTap();
    },
    drag(press) {
      const index = pieceOf(press);
      if (press.isTouch) return swipe(context, press, coast);
      return index === null || press.event.button !== 0 ? null : lift(context, index, press);
    },
  });
}
