// This module removes photos, collections, postcards and decks. If other things would be lost with them, it asks the player first.

import { callAside } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { formatList, t } from "../app/i18n.js";
import { ask, openSheet } from "./sheet.js";

/** @param {Partial<Record<"collections" | "photos" | "postcards" | "decks" | "puzzles" | "pairs", number>>} counts */
const phrases = (counts) =>
  Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? t(`count.${kind}`, { count }) : []));

/** @type {(losses: Rust.Losses) => Promise<boolean | undefined>} */
function isAgreed({ collections, photos, postcards, decks, puzzles, pairs, damagedCopies }) {
  const others = [...phrases({ puzzles, pairs }), ...(damagedCopies ? [t("removal.damagedCopy")] : [])];
  const content = [
    el("p", {}, t("removal.takes")),
    el("ul", { class: "facts" }, ...others.map((text) => el("li", {}, text))),
    el("p", { class: "note" }, t("removal.winsStay")),
  ];
  const title = t("removal.question", { list: formatList(phrases({ collections, photos, postcards, decks })) });
  return ask((answer) =>
    openSheet(title, content, {
      actions: [
        button("button primary", null, t("removal.keep"), () => answer(false)),
        button("button danger", null, t("album.remove"), () => answer(true)),
      ],
    }),
  );
}

/** Tells the game on screen to fetch its view, because it may have been replaced or have lost its pictures. */
export const tellOfDataChange = () => dispatchEvent(new Event("datachange"));

/**
 * @param {Rust.Thing[]} things
 * @param {AbortSignal} signal If it aborts before the player is asked, nothing is removed.
 * @returns The caller must undo or finish the removal. The result is null if nothing was removed.
 */
export async function removeThings(things, signal) {
  const expected = await callAside("losses", { things });
  if (signal.aborted || (expected.asksFirst && !(await isAgreed(expected)))) return null;
  const { id, losses } = await callAside("remove", { things });
  const { collections, photos, postcards, decks, puzzles, pairs } = losses;
  tellOfDataChange();
  return {
    id,
    sentence: t("removal.done", {
      list: formatList(phrases({ collections, photos, postcards, decks, puzzles, pairs })),
    }),
    async undo() {
      await callAside("undo_removal", { id });
      tellOfDataChange();
    },
  };
}

/**
 * Wipes removed things from the disk, after which they cannot be brought back. With no ids, it wipes them all.
 * @param {number[]} [ids]
 */
export const finishRemovals = (ids) => callAside("finish_removals", { ids });
