// This module words what the status line says when the player has not asked for help.

import { t } from "../app/i18n.js";
import { settings } from "../app/settings.js";
import { GAMES } from "../games/index.js";

/** @param {Rust.View} view */
export function goalOf(view) {
  const { game, aid, offers, moves, shownPar } = view;
  // This is said before the first move, so that the player is not surprised by the stars at the end.
  if (aid === "seen" && offers.par && moves === 0 && !settings.calm) return t("coach.aid.seen");
  if (view.deckRanShort && moves === 0) return t("status.deckRanShort");
  const goal = GAMES[game].goal?.(view) ?? t(`status.${game}`);
  return offers.exactPar && shownPar && !settings.calm ? t("status.inPar", { goal, count: shownPar }) : goal;
}

/**
 * Returns whether the player had to win in par and has used too many moves for that.
 * @param {Rust.View} view
 */
export const isPastPar = ({ offers, againstPar, solved }) => offers.exactPar && againstPar === "missed" && !solved;
