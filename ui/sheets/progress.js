// This sheet shows how far a slow job has got, and lets the player cancel it.

import { runJob } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { openSheet } from "../widgets/sheet.js";

/** The sheet opens only once the work has taken this long, because for quick work it would only flicker. */
const OPENS_AFTER_MS = 200;

/**
 * Runs a job behind the sheet. Closing the sheet cancels the job.
 * @template {import("../app/core.js").JobName} Name
 * @param {string} title
 * @param {Name} command
 * @param {Rust.Commands[Name][0]} args
 * @param {(detail: unknown) => string} [describe] It puts a report's detail into words, for a line below the bar.
 */
export async function withProgress(title, command, args, describe) {
  const bar = el("progress", { max: 100, "aria-label": title });
  const note = el("p", { class: "note" });
  const wish = new AbortController();
  /** @type {import("../widgets/sheet.js").Sheet | undefined} */
  let sheet;
  let timer = 0;

  function open() {
    const cancel = button("button", null, t("action.cancel"), () => sheet?.close());
    sheet = openSheet(title, [bar, describe && note], { actions: [cancel] });
    sheet.signal.addEventListener("abort", () => wish.abort());
  }

  try {
    return await runJob(command, args, wish.signal, ({ percent, detail }) => {
      if (percent === null) return;
      timer ||= setTimeout(open, OPENS_AFTER_MS);
      bar.value = percent;
      if (describe && detail) note.textContent = describe(detail);
    });
  } finally {
    clearTimeout(timer);
    sheet?.close();
  }
}
