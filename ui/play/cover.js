// A cover lies over the board while the game is paused or its picture is previewed. A tap on it starts play.

import { el, icon, write } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { isSheetOpen } from "../app/sheet-stack.js";

/**
 * @param {import("./match.js").Match} match
 * @param {HTMLElement} boardRoom
 */
export function createCover(match, boardRoom) {
  const label = el("span");
  const band = el("span", { class: "band" }, icon("play"), label);
  const element = el("button", { type: "button", class: "cover", hidden: true }, band);
  element.addEventListener("click", () => match.send("resume"));

  /** @type {HTMLElement | undefined} */
  let lastOnBoard;
  boardRoom.addEventListener("focusin", ({ target }) => {
    lastOnBoard = /** @type {HTMLElement} */ (target);
  });

  /** A covered board cannot hold the focus, so the cover holds it and gives it back here. */
  function giveFocusBack() {
    if (
      ![element, document.body, element.closest("main")].includes(/** @type {HTMLElement} */ (document.activeElement))
    )
      return;
    (lastOnBoard?.isConnected ? lastOnBoard : element.closest("main"))?.focus();
  }

  return {
    element,
    /** @param {Rust.View} view */
    draw({ clock, previewing }) {
      const [isCovered, wasCovered] = [clock === "paused" || previewing, !element.hidden];
      write(label, t(previewing ? "cover.start" : "cover.paused"));
      boardRoom.inert = isCovered;
      if (wasCovered && !isCovered) giveFocusBack();
      element.hidden = !isCovered;
      if (clock === "paused" && !wasCovered && !isSheetOpen()) element.focus();
    },
  };
}
