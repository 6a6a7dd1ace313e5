// What a seat's slot means to the player.

import { formatDay, t } from "./i18n.js";

/**
 * @typedef {object} Purpose
 * @property {"free" | "daily" | "level" | "other"} kind
 * @property {string} [title]
 * @property {string} [parent] the screen that Back leads to
 */

/**
 * @param {import("./commands.js").Seat} seat
 * @returns {Purpose}
 */
export function purposeOf({ game, slot = "free" }) {
  if (slot === "free") return { kind: "free", parent: "#/" };
  const date = slot.match(/^daily-(\d{4}-\d\d-\d\d)$/)?.[1];
  if (date) return { kind: "daily", title: t("daily.of", { day: formatDay(date) }), parent: `#/daily/${date}` };
  const level = slot.match(/^level-(\d+)$/)?.[1];
  if (level) return { kind: "level", title: t("levels.level", { number: level }), parent: `#/levels/${game}` };
  return { kind: "other", title: t("review.practice") };
}
