import { call } from "../app/core.js";
import { t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { toast } from "../widgets/toast.js";

/**
 * If a game in progress has just been replaced, a toast offers to bring it back, even from a screen that is no game.
 * @param {SaveKey} key
 */
export async function offerWayBack(key) {
  // If the saves cannot be read, a separate notice already tells the player.
  const [replaced] = await call("earlier_games", key).catch(() => []);
  if (!replaced?.begun || replaced.solved) return;
  async function bringBack() {
    await call("bring_back", { ...key, id: replaced.id });
    await goTo(`#/${[key.game, key.slot].filter(Boolean).join("/")}`, { resumes: true });
  }
  toast(t("notice.replaced", { game: t(`game.${key.game}`) }), { action: [t("action.bringBack"), bringBack] });
}
