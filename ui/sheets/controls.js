// This sheet holds a game's settings for fast play.

import { t } from "../app/i18n.js";
import { GAMES } from "../games/index.js";
import { openSheet } from "../widgets/sheet.js";
import { settingSwitch } from "../widgets/switches.js";

/**
 * @param {Rust.Kind} game
 * @param {AbortSignal} signal It aborts when the screen or sheet underneath closes, and then nothing opens.
 */
export async function openControls(game, signal) {
  const rows = (await GAMES[game].controls?.())?.controlRows() ?? [];
  if (signal.aborted) return;
  openSheet(t(rows.length > 0 ? "controls.title" : "controls.short"), [...rows, settingSwitch("instantMoves")]);
}
