// These playback controls replace the toolbar during a lesson or a solution.

import { button, el, relabel } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { quick } from "../app/taps.js";
import { phaseOf, takeTurn } from "./purpose.js";

/**
 * @param {import("./guide.js").Guide} guide
 * @param {Rust.View} view
 */
export function createTransport(guide, view) {
  const isWatched = phaseOf(view) === "watch";
  const { state } = guide;
  const toggle = button("tool", "play", "", () => (state.isPlaying ? guide.pause() : guide.play()));
  toggle.toggleAttribute("data-urged", isWatched);
  const speed = button("tool", "speed", "", guide.changeSpeed);
  return {
    element: el(
      "div",
      { class: "toolbar transport" },
      toggle,
      quick(button("tool", "step", t("coach.step"), guide.step)),
      speed,
      isWatched
        ? button("tool", "forward", t("learn.yourTurn"), () => takeTurn(view))
        : button("tool", "close", t("coach.takeOver"), guide.leave),
    ),
    draw() {
      if (state.isPlaying) relabel(toggle, "pause", t("action.pause"));
      else relabel(toggle, "play", t(state.mode === "lesson" && !isWatched ? "coach.showStep" : "coach.play"));
      relabel(speed, "speed", t("coach.speed", { speed: state.speed }));
    },
  };
}
