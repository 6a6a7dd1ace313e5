import { call } from "../app/core.js";
import { describeError } from "../app/i18n.js";
import { showRoute } from "../app/navigation.js";
import { applySettings } from "../app/settings.js";
import { isSheetOpen } from "../app/sheet-stack.js";
import { toast } from "./toast.js";

/**
 * Tells of trouble with the saves, until the player closes it. Says whether there was any.
 * @param {Rust.Failure[]} [known] if absent, Rust is asked
 */
export async function showNotices(known) {
  const notices = known ?? (await call("notices", {}));
  const isOver = notices.at(-1)?.code === "saves_back";
  if (notices.length > 0) toast(notices.map(describeError).join("\n"), { lasts: !isOver });
  // What is on screen stood in for the player's own settings and games.
  if (isOver) {
    await applySettings((await call("startup", {})).settings);
    if (!isSheetOpen()) await showRoute({ resumes: true });
  }
  return notices.length > 0;
}
