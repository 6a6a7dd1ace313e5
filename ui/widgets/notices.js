import { call } from "../app/core.js";
import { describeError } from "../app/i18n.js";
import { showRoute } from "../app/navigation.js";
import { applySettings } from "../app/settings.js";
import { isSheetOpen } from "../app/sheet-stack.js";
import { toast } from "./toast.js";

/**
 * Shows any trouble with the saves in a toast that stays until it is closed. Returns whether there was any.
 * @param {Rust.Failure[]} [known] If they are not given, Rust is asked for them.
 */
export async function showNotices(known) {
  const notices = known ?? (await call("notices", {}));
  const areSavesBack = notices.at(-1)?.code === "saves_back";
  if (notices.length > 0) toast(notices.map(describeError).join("\n"), { lasts: !areSavesBack });
  // The saves can be read again, so the player's own settings and games replace the temporary ones on screen.
  if (areSavesBack) {
    await applySettings((await call("startup", {})).settings);
    if (!isSheetOpen()) await showRoute({ resumes: true });
  }
  return notices.length > 0;
}
