// The words that a solved picture reveals: a postcard's greeting, or a photo's caption and date.

import { call } from "../app/core.js";
import { el } from "../app/dom.js";
import { formatDay, formatTime, t } from "../app/i18n.js";

/** @param {Rust.View} view */
async function wordsOf({ purpose, slot, offers, pictures }) {
  if (purpose.mode === "postcard") {
    const { text, result } = (await call("greeting", { slot })) ?? {};
    const theirs =
      offers.coach && result && t("win.result", { count: result.moves, time: formatTime(result.elapsedMs) });
    return { text, note: theirs && el("p", { class: "scored" }, t("postcard.sender", { result: theirs })) };
  }
  const { caption, takenOn } = await call("reward", { picture: pictures[0].picture });
  const date = takenOn && purpose.mode !== "child" && formatDay(takenOn, { dateStyle: "long" });
  return { text: caption, note: date && el("p", { class: "note" }, date) };
}

/**
 * Gives nothing unless the game shows one picture, and that has something to say.
 * @param {Rust.View} view
 */
export async function rewardOf(view) {
  if (view.pictures.length !== 1 || view.deck) return null;
  const { text, note } = await wordsOf(view);
  return text || note ? el("div", { class: "greeting" }, text && el("blockquote", { dir: "auto" }, text), note) : null;
}
