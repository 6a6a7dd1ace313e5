// What a fast player sets up once.

import { t } from "../app/i18n.js";
import { GAMES } from "../games/index.js";
import { openSheet } from "../widgets/sheet.js";
import { settingSwitch } from "../widgets/switches.js";

/** @param {Rust.Kind} game */
export async function openControls(game) {
  const rows = (await GAMES[game].controls?.())?.controlRows() ?? [];
  openSheet(t(rows.length > 0 ? "controls.title" : "controls.short"), [...rows, settingSwitch("instantMoves")]);
}
