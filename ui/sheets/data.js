// Taking the player's data to another device, and erasing it.

import { call, callAside } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { describeError, formatList, t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { applySettings, isHandheld } from "../app/settings.js";
import { menuItem } from "../widgets/controls.js";
import { showNotices } from "../widgets/notices.js";
import { openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";

const PROGRESS_EVERY_MS = 200;

/** Everything on screen may be out of date. */
async function startAfresh() {
  const { settings, notices } = await call("startup", {});
  await applySettings(settings);
  await goTo("#/");
  return showNotices(notices);
}

/**
 * Shows how far an export or import has got, once it is under way. Closing the sheet cancels it.
 * @template Reply
 * @param {string} title
 * @param {Promise<Reply>} transfer
 */
async function withProgress(title, transfer) {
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

/** @param {"export_data" | "export_records"} command */
async function save(command) {
  const title = t(`data.${command}`);
  const outcome = await withProgress(title, callAside(command, { title })).then(
    (isSaved) => isSaved && t("data.exported"),
    describeError,
  );
  const notices = (await call("notices", {})).map(describeError);
  const sentences = outcome ? [outcome, ...notices] : notices;
  if (sentences.length > 0) toast(sentences.join("\n"), { lasts: notices.length > 0 });
}

/** @param {Rust.Merged} merged */
function describeMerge({ wins, unfinished, photos, decks, postcards, cancelled }) {
  const counts = Object.entries({ wins, unfinished, photos, decks, postcards }).filter(([, count]) => count > 0);
  const list = formatList(counts.map(([what, count]) => t(`data.added.${what}`, { count })));
  if (counts.length === 0) return t(cancelled ? "data.stoppedEarly" : "data.nothingNew");
  return [t(cancelled ? "data.stopped" : "data.added", { list }), decks > 0 && t("deck.where")]
    .filter(Boolean)
    .join(" ");
}

/** @param {Promise<Rust.Merged | null>} transfer */
async function merge(transfer) {
  const merged = await withProgress(t("data.import"), transfer).catch(async (error) => {
    if (error?.code === "import_cut_short") await startAfresh();
    throw error;
  });
  if (merged && !(await startAfresh())) toast(describeMerge(merged));
}

/** One that was shared with the app, dropped or opened with it. */
export function mergeWaitingExport() {
  return merge(callAside("import_waiting_export", {})).catch((error) => toast(describeError(error), { lasts: true }));
}

function confirmErasing() {
  const keep = button("button primary", null, t("data.keep"), () => sheet.close());
  const erase = button("button danger", null, t("data.eraseAll"), async () => {
    await callAside("erase_data", {}).catch(async (error) => {
      if (error?.code === "partly_erased") await startAfresh();
      throw error;
    });
    await startAfresh();
    toast(t("data.erased"));
  });
  const sheet = openSheet(t("data.erase"), [el("p", {}, t("data.eraseWarning"))], { actions: [keep, erase] });
}

export function openData() {
  const busy = el("progress", { hidden: true, "aria-label": t("data.working") });
  /** @type {(iconName: import("../app/dom.js").IconName, key: string, action: () => unknown) => HTMLElement} */
  const item = (iconName, key, action) =>
    menuItem(iconName, [t(key), t(`${key}.about`)], async () => {
      if (!busy.hidden) return;
      busy.hidden = false;
      try {
        await action();
      } finally {
        busy.hidden = true;
      }
    });
  openSheet(t("data.title"), [
    el(
      "div",
      { class: "menu" },
      item("export", "data.export_data", () => save("export_data")),
      item("import", "data.import", () => merge(callAside("import_data", { title: t("data.import") }))),
      item("chart", "data.export_records", () => save("export_records")),
      item("remove", "data.erase", confirmErasing),
    ),
    isHandheld && el("p", { class: "note" }, t("data.backups")),
    busy,
  ]);
}
