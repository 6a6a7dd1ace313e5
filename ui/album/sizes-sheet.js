// In this sheet the player chooses how many pieces a picture of the album is cut into.

import { call, singly } from "../app/core.js";
import { t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { changeSettings } from "../app/settings.js";
import { GAMES, withStylesOf } from "../games/index.js";
import { offerWayBack } from "../play/way-back.js";
import { openOptions } from "../widgets/options-sheet.js";

/**
 * @param {Rust.Kind} game
 * @param {string} source This is the id of a picture, or the slot of a postcard.
 * @param {AbortSignal} [signal] If it has aborted by the time that the sizes are known, nothing opens.
 * @param {Rust.Size} [size] This is chosen at first. Without it, the player's usual size is.
 */
export async function chooseSize(game, source, signal, size) {
  const sizes = await (await withStylesOf(game, GAMES[game].sizes?.()))?.createSizes(source, size);
  if (!sizes || signal?.aborted) return;
  const start = singly(async () => {
    const { choice, settings = {} } = await sizes.read();
    const { slot } = await call("open_pieces", { source, code: await call("code_of", { choice }) });
    await Promise.all([changeSettings(settings), goTo(`#/${game}/${slot}`, { resumes: true })]);
    await offerWayBack({ game, slot });
  });
  openOptions(t(`game.${game}`), sizes.rows, start);
}
