// The games that were replaced, any of which can be brought back.

import { call } from "../core.js";
import { el, icon } from "../dom.js";
import { formatClock, t } from "../i18n.js";
import { openSheet } from "./sheet.js";

/** @param {import("./match.js").Match} match */
export async function openEarlierGames(match) {
  const items = (await call("earlier_games", match.seat)).map(({ id, code, moves, elapsedMs, solved }) => {
    const standing = t(solved ? "home.solved" : "home.continue", { count: moves, time: formatClock(elapsedMs) });
    const item = el(
      "button",
      { type: "button", class: "menu-item" },
      icon(solved ? "check" : "play"),
      el("span", {}, standing, el("small", {}, code)),
    );
    item.addEventListener("click", () => {
      sheet.close();
      match.bringBack(id);
    });
    return item;
  });
  const sheet = openSheet(t("earlier.title"), [
    items.length > 0 ? el("div", { class: "menu" }, ...items) : el("p", { class: "note" }, t("earlier.none")),
  ]);
}
