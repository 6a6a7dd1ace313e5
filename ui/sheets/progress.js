// This sheet shows how far a slow job has got, and lets the player cancel it.

import { runJob } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { openSheet } from "../widgets/sheet.js";

/** The sheet opens only once the work has taken this long, because for quick work it would only flicker. */
const OPENS_AFTER_MS = 200;

/**
 * Closing the sheet calls `onCancel`, unless `close` has done it.
 * @param {string} title
 * @param {() => unknown} onCancel
 * @param {HTMLElement[]} actions These go beside Cancel.
 */
export function createProgressSheet(title, onCancel, ...actions) {
  const [bar, note] = [el("progress", { max: 100, "aria-label": title }), el("p", { class: "note" })];
  /** @type {import("../widgets/sheet.js").Sheet | undefined} */
  let sheet;
  let timer = 0;
  let isClosed = false;

  function open() {
    const cancel = button("button", null, t("action.cancel"), () => sheet?.close());
    sheet = openSheet(title, [bar, note], { actions: [cancel, ...actions] });
    sheet.signal.addEventListener("abort", () => isClosed || onCancel());
  }

  return {
    /** @type {(percent: number, text?: string) => void} */
    show(percent, text = "") {
      if (!isClosed) timer ||= setTimeout(open, OPENS_AFTER_MS);
      bar.value = percent;
      note.textContent = text;
    },
    close() {
      isClosed = true;
      clearTimeout(timer);
      sheet?.close();
    },
  };
}

/**
 * Runs a job behind the sheet. Closing the sheet cancels the job.
 * @template {import("../app/core.js").JobName} Name
 * @param {string} title
 * @param {Name} command
 * @param {Rust.Commands[Name][0]} args
 */
export function withProgress(title, command, args) {
  const wish = new AbortController();
  const sheet = createProgressSheet(title, () => wish.abort());
  return runJob(command, args, wish.signal, ({ percent }) => percent === null || sheet.show(percent)).finally(
    sheet.close,
  );
}
