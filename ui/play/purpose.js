// What a slot's purpose means to the player.

import { formatDay, t } from "../app/i18n.js";

/**
 * @param {Rust.View} view
 * @returns {{ title?: string, parent?: string }} `parent` is the screen that Back leads to
 */
export function placeOf({ game, purpose, offers }) {
  switch (purpose.mode) {
    case "free":
    case "album":
      return { parent: offers.album ? "#/album" : "#/" };
    case "postcard":
      return { title: t("postcard.title"), parent: "#/album" };
    case "daily":
      return { title: t("daily.of", { day: formatDay(purpose.date) }), parent: `#/daily/${purpose.date}` };
    case "level":
      return { title: t("levels.level", { number: purpose.number }), parent: `#/levels/${game}` };
    case "practice":
      return { title: t("review.practice") };
  }
}
