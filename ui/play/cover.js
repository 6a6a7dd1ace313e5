// What lies over a board that is paused, or over a picture that is shown whole before play.

import { el, icon, setAttributes } from "../app/dom.js";
import { t } from "../app/i18n.js";

/** @param {import("./match.js").Match} match */
export function createCover(match) {
  const label = el("span");
  const element = el("button", { type: "button", class: "cover" }, el("span", { class: "band" }, icon("play"), label));
  element.addEventListener("click", () => match.send("resume"));
  return {
    element,
    /** @param {Rust.View} view */
    draw({ clock, previewing }) {
      label.textContent = t(previewing ? "cover.start" : "cover.paused");
      setAttributes(element, { hidden: clock !== "paused" && !previewing });
    },
  };
}
