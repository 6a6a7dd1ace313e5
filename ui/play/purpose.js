// What a slot's purpose means to the player.

import { formatDay, t } from "../app/i18n.js";
import { goAcross } from "../app/navigation.js";

/**
 * @param {Rust.View} view
 * @returns {{ heading?: string, title?: string, parent?: string }} `heading` stands for the game's name, and `parent` is the screen that Back leads to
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
    case "challenge":
      return { title: t("levels.challenge", { number: purpose.number }), parent: `#/levels/${game}/challenges` };
    case "drill":
      return {
        heading: t(`drill.${purpose.name}`),
        title: t(`learn.phase.${purpose.phase}`),
        parent: `#/learn/${game}`,
      };
    case "speed":
      return { title: t("speed.title"), parent: "#/" };
    case "practice":
      return { title: t("review.practice") };
  }
}

/**
 * Null outside a drill.
 * @param {Rust.View} view
 */
export const phaseOf = ({ purpose }) => (purpose.mode === "drill" ? purpose.phase : null);

/** The phase that was left to watch its drill again, and that slot. */
let left = { phase: /** @type {Rust.Phase} */ ("marks"), slot: "" };

/** @param {Rust.View} view of a drill that is watched */
export function takeTurn(view) {
  const isReturn = view.purpose.mode === "drill" && view.purpose.phases.some(([, slot]) => slot === left.slot);
  return goToPhase(view, isReturn ? left.phase : "marks");
}

/**
 * @param {Rust.View} view of a drill
 * @param {Rust.Phase} phase
 */
export function goToPhase({ game, slot, purpose }, phase) {
  if (purpose.mode !== "drill") return;
  if (phase === "watch") left = { phase: purpose.phase, slot };
  return goAcross(`#/${game}/${new Map(purpose.phases).get(phase)}`);
}

/** @param {Rust.View} view */
export const isSpeedSession = ({ purpose }) => purpose.mode === "speed";
