import { call } from "../app/core.js";
import { describeError } from "../app/i18n.js";
import { toast } from "./toast.js";

/**
 * Tells of trouble with the saves, until the player closes it. Says whether there was any.
 * @param {Rust.Failure[]} [known] if absent, Rust is asked
 */
export async function showNotices(known) {
  const notices = known ?? (await call("notices", {}));
  if (notices.length > 0) toast(notices.map(describeError).join("\n"), { lasts: true });
  return notices.length > 0;
}
