// Here the player finds photos by their captions, shows only some of them, and chooses their order.

import { el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { changeSetting, settings } from "../app/settings.js";
import { dropdown, segments } from "../widgets/controls.js";
import { STANDINGS } from "./entries.js";

/** @type {Rust.AlbumOrder[]} */
const ORDERS = ["added", "oldest", "newest"];

/**
 * @param {import("./entries.js").Search} search It is changed as the player types and chooses.
 * @param {() => unknown} onSearch
 * @param {() => unknown} onOrder
 */
export function createFinder(search, onSearch, onOrder) {
  const label = t("find.byCaption");
  const input = el("input", {
    type: "text",
    class: "line",
    dir: "auto",
    value: search.text,
    enterkeyhint: "search",
    placeholder: label,
    "aria-label": label,
  });
  /** @param {Partial<typeof search>} change */
  function set(change) {
    Object.assign(search, change);
    onSearch();
  }
  input.addEventListener("input", () => set({ text: input.value }));
  const orders = ORDERS.map((value) =>
    el("option", { value, selected: value === settings.albumOrder }, t(`order.${value}`)),
  );
  return el(
    "div",
    { class: "finder", role: "search" },
    input,
    segments(
      t("find.show"),
      STANDINGS.map((standing) => [standing, t(`find.${standing}`)]),
      search.standing,
      (standing) => set({ standing }),
    ),
    dropdown(t("order.label"), orders, (order) =>
      changeSetting("albumOrder", /** @type {Rust.AlbumOrder} */ (order)).finally(onOrder),
    ),
  );
}
