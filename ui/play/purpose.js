// A slot's purpose, such as a level or a drill, decides its screen's titles and where Back leads.

import { formatDay, t } from "../app/i18n.js";
import { goAcross } from "../app/navigation.js";
import { SHELF_ROUTE } from "../app/settings.js";
import { GAMES } from "../games/index.js";
import { albumPlace } from "./album-place.js";

/**
 * @param {Rust.View} view
 * @returns {{ heading?: string, title?: string, parent?: string }}
 *   `heading` replaces the game's name, and Back leads to `parent`.
 */
export function placeOf({ game, purpose, offers }) {
  switch (purpose.mode) {
    case "free":
    case "album":
      return { parent: offers.album || albumPlace.isDealing ? albumPlace.route : "#/" };
    case "wrapped":
      return { title: t("gift.wrapped"), parent: albumPlace.route };
    case "child":
      return { parent: GAMES[game].hasAlbum ? `${SHELF_ROUTE}/${game}` : SHELF_ROUTE };
    case "postcard":
      return { title: t("postcard.title"), parent: "#/album" };
    case "daily":
      return { title: t("daily.of", { day: formatDay(purpose.date) }), parent: `#/daily/${purpose.date}` };
    case "level":
      return { title: t("path.level", { number: purpose.number }), parent: `#/path/${game}` };
    case "challenge":
      return { title: t("path.challenge", { number: purpose.number }), parent: `#/path/${game}` };
    case "drill":
      return {
        heading: t(`drill.${purpose.name}`),
        title: t(`learn.phase.${purpose.phase}`),
        parent: `#/path/${game}`,
      };
    case "speed":
      return { title: t("speed.title"), parent: "#/" };
    case "practice":
      return { title: t("review.practice") };
  }
}

/**
 * Returns a drill's phase, or null if the game is not a drill.
 * @param {Rust.View} view
 */
export const phaseOf = ({ purpose }) => (purpose.mode === "drill" ? purpose.phase : null);

/** When the player goes to watch a drill again, this remembers the phase and slot to return to. */
let left = { phase: /** @type {Rust.Phase} */ ("marks"), slot: "" };

/** @param {Rust.View} view This is the drill that the player has been watching. */
export function takeTurn(view) {
  const isReturn = view.purpose.mode === "drill" && view.purpose.phases.some(([, slot]) => slot === left.slot);
  return goToPhase(view, isReturn ? left.phase : "marks");
}

/**
 * @param {Rust.View} view
 * @param {Rust.Phase} phase
 */
export function goToPhase({ game, slot, purpose }, phase) {
  if (purpose.mode !== "drill") return;
  if (phase === "watch") left = { phase: purpose.phase, slot };
  return goAcross(`#/${game}/${new Map(purpose.phases).get(phase)}`);
}

/** @param {Rust.View} view */
export const isSpeedSession = ({ purpose }) => purpose.mode === "speed";
