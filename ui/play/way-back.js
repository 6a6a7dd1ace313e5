import { call } from "../app/core.js";
import { t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { toast } from "../widgets/toast.js";

/**
 * Offers the game that has just been replaced, if it was in progress. The offer holds on any screen.
 * @param {SaveKey} key
 */
export async function offerWayBack(key) {
  // Saves that cannot be read have a notice of their own.
  const [replaced] = await call("earlier_games", key).catch(() => []);
  if (!replaced?.begun || replaced.solved) return;
  async function bringBack() {
    await call("bring_back", { ...key, id: replaced.id });
    await goTo(`#/${[key.game, key.slot].filter(Boolean).join("/")}`, { resumes: true });
  }
  toast(t("notice.replaced", { game: t(`game.${key.game}`) }), { action: [t("action.bringBack"), bringBack] });
}
