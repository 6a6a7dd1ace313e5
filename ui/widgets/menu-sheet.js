// A sheet of menu items closes when one is chosen, and then does what that item says.

import { el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { menuItem } from "./controls.js";
import { openSheet } from "./sheet.js";

/**
 * @typedef {[icon: import("../app/dom.js").IconName, message: string, action: () => unknown, detail?: string]} Row
 */

/**
 * @param {string} title
 * @param {(Row | false | null)[]} rows
 * @param {import("../app/dom.js").Child} [below]
 */
export function openMenuSheet(title, rows, below) {
  const item = (/** @type {Row} */ [icon, message, action, detail]) =>
    menuItem(icon, [t(message), detail && t(detail)], () => sheet.close(), action);
  const sheet = openSheet(title, [el("div", { class: "menu" }, ...rows.map((row) => row && item(row))), below]);
  return sheet;
}
