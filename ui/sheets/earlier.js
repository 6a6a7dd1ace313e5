// The games that were replaced, any of which can be brought back.

import { call } from "../app/core.js";
import { el } from "../app/dom.js";
import { formatClock, t } from "../app/i18n.js";
import { menuItem } from "../widgets/controls.js";
import { openSheet } from "../widgets/sheet.js";

/** @param {import("../play/match.js").Match} match */
export async function openEarlierGames(match) {
  const items = (await call("earlier_games", match.seat)).map(({ id, code, moves, elapsedMs, solved }) => {
    const standing = t(solved ? "earlier.solved" : "home.continue", { count: moves, time: formatClock(elapsedMs) });
    return menuItem(
      solved ? "check" : "play",
      [standing, code],
      () => sheet.close(),
      () => match.bringBack(id),
    );
  });
  const sheet = openSheet(t("earlier.title"), [
    items.length > 0 ? el("div", { class: "menu" }, ...items) : el("p", { class: "note" }, t("earlier.none")),
  ]);
}
