import { call } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { openSheet } from "../widgets/sheet.js";

const PROGRESS_EVERY_MS = 200;

/**
 * Shows how far an export or import has got, once it is under way. Closing the sheet cancels it.
 * @template Reply
 * @param {string} title
 * @param {Promise<Reply>} transfer
 */
export async function withProgress(title, transfer) {
  const bar = el("progress", { max: 100, "aria-label": title });
  /** @type {import("../widgets/sheet.js").Sheet | undefined} */
  let sheet;
  let isDone = false;
  const timer = setInterval(async () => {
    const percent = await call("transfer_progress", {});
    if (percent === null || isDone) return;
    bar.value = percent;
    if (sheet) return;
    sheet = openSheet(title, [bar], { actions: [button("button", null, t("action.cancel"), () => sheet?.close())] });
    sheet.signal.addEventListener("abort", () => isDone || call("cancel_transfer", {}));
  }, PROGRESS_EVERY_MS);
  try {
    return await transfer;
  } finally {
    isDone = true;
    clearInterval(timer);
    sheet?.close();
  }
}
