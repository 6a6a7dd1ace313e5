// A sheet of options keeps one size, so that no control moves under the finger as its rows change.

import { button, el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { openSheet } from "./sheet.js";

/**
 * In a wide window, the element with the class `preview` stands beside the rows.
 * @param {string} title
 * @param {import("../app/dom.js").Child[]} rows
 * @param {() => unknown} start
 */
export function openOptions(title, rows, start) {
  const list = el("div", { class: "option-rows" }, ...rows);
  const actions = [button("button primary", null, t("setup.start"), start)];
  const sheet = openSheet(title, [list], { kind: "options", actions });
  // A list that is scrolled to its end would slide down if it became shorter.
  list.addEventListener("pointerdown", () => {
    list.style.minHeight = sheet.body.scrollTop > 0 ? `${list.offsetHeight}px` : "";
  });
  return sheet;
}
