// What the status line says unasked.

import { t } from "../app/i18n.js";
import { settings } from "../app/settings.js";
import { GAMES } from "../games/index.js";

/** @param {Rust.View} view */
export function goalOf(view) {
  const { game, aid, offers, moves, par } = view;
  // It is said before the first move, so that the stars are no surprise at the end.
  if (aid === "seen" && offers.par && moves === 0 && !settings.calm) return t("coach.aid.seen");
  if (view.deckRanShort && moves === 0) return t("status.deckRanShort");
  const goal = GAMES[game].goal?.(view) ?? t(`status.${game}`);
  return offers.exactPar && par ? t("status.inPar", { goal, count: par.moves }) : goal;
}

/**
 * Whether the aim was par, and it can no longer be met.
 * @param {Rust.View} view
 */
export const isPastPar = ({ offers, par, moves, solved }) =>
  offers.exactPar && par !== null && moves >= par.moves && !solved;
