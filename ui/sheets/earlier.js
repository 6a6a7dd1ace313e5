// This sheet lists the games that were replaced, and the player can bring any of them back.

import { call, callAside } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { formatClock, formatMoment, t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { settings } from "../app/settings.js";
import { describeSize } from "../games/index.js";
import { miniature } from "../play/miniature.js";
import { menuItem } from "../widgets/controls.js";
import { openSheet } from "../widgets/sheet.js";

/** @import { Match } from "../play/match.js" */

const GAMES_A_PAGE = 10;

/**
 * @param {Match} match
 * @param {Rust.SortedGames} games
 * @param {() => unknown} onRemoved
 */
function confirmRemoving({ saveKey }, { surplus, kept }, onRemoved) {
  const count = surplus.length;
  const keep = button("button primary", null, t("earlier.keep"), () => sheet.close());
  const remove = button("button danger", null, t("earlier.remove", { count }), async () => {
    await callAside("forget_games", { ...saveKey, ids: surplus });
    sheet.close();
    await onRemoved();
  });
  const sheet = openSheet(t("earlier.title"), [el("p", {}, t("earlier.warning", { count, kept }))], {
    actions: [keep, remove],
  });
}

/** @param {Match} match */
export async function openEarlierGames(match) {
  const games = await call("sorted_earlier_games", match.saveKey);
  const { unfinished, won, surplus } = games;
  if (match.signal.aborted) return;
  const body = el("div", { class: "stack" });
  const records = menuItem("chart", [t("records.title"), t("home.records")], () =>
    goTo(`#/records/${match.saveKey.game}`),
  );
  const sheet = openSheet(t(settings.calm ? "earlier.title" : "earlier.withRecords"), [
    el("div", { class: "menu scored" }, records),
    unfinished.length + won.length > 0 ? body : el("p", { class: "note" }, t("earlier.none")),
  ]);

  /** @param {Rust.EarlierGame} game */
  function item({ id, size, moves, elapsedMs, playedAt, solved, givenUp, aid }) {
    const [time, counted] = [formatClock(elapsedMs), solved ? "earlier.solved" : "home.continue"];
    const standing = match.view.offers.coach ? t(counted, { count: moves, time }) : time;
    const choose = el(
      "button",
      { type: "button", class: "menu-item" },
      el(
        "span",
        {},
        describeSize(match.saveKey.game, size),
        el("small", { class: "scored" }, [standing, aid && t(`records.aid.${aid}`)].filter(Boolean).join(" · ")),
        givenUp && el("small", {}, t("speed.standing.abandoned")),
        playedAt !== null && el("small", {}, formatMoment(playedAt)),
      ),
    );
    choose.addEventListener("click", () => {
      sheet.close();
      match.bringBack(id);
    });
    return el("li", {}, miniature(callAside("earlier_view", { ...match.saveKey, id }), sheet.signal), choose);
  }

  /**
   * @param {string} title
   * @param {Rust.EarlierGame[]} all
   */
  function section(title, all) {
    const list = el("ul", { class: "earlier" });
    function addPage() {
      const page = all.slice(list.childElementCount, list.childElementCount + GAMES_A_PAGE).map(item);
      list.append(...page);
      if (more.isConnected) page[0].querySelector("button")?.focus();
      more.hidden = list.childElementCount === all.length;
    }
    const more = button("button", null, t("records.more"), addPage);
    addPage();
    return all.length > 0 ? [el("h3", {}, title), list, more] : [];
  }

  function reopen() {
    sheet.close();
    return openEarlierGames(match);
  }
  const tidy = button("button", "remove", t("earlier.remove", { count: surplus.length }), () =>
    confirmRemoving(match, games, reopen),
  );
  tidy.hidden = surplus.length === 0;
  body.append(...section(t("earlier.unfinished"), unfinished), tidy, ...section(t("earlier.won"), won));
}
