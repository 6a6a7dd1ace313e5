// In this sheet the player exports, imports or erases their data.

import { call, callAside } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { describeError, t } from "../app/i18n.js";
import { isHandheld } from "../app/settings.js";
import { menuItem } from "../widgets/controls.js";
import { openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";
import { offerWaitingArchives, startAfresh } from "./archives.js";
import { withProgress } from "./progress.js";

/** @param {"export_data" | "export_records"} command */
async function save(command) {
  const title = t(`data.${command}`);
  const outcome = await withProgress(title, command, { title }).then(
    ({ result: isSaved, cancelled }) => (cancelled ? t("data.exportCancelled") : isSaved && t("data.exported")),
    describeError,
  );
  const notices = (await call("notices", {})).map(describeError);
  const sentences = outcome ? [outcome, ...notices] : notices;
  if (sentences.length > 0) toast(sentences.join("\n"), { lasts: notices.length > 0 });
}

async function importFile() {
  await callAside("pick_archive", { title: t("data.import") });
  await offerWaitingArchives();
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
      item("import", "data.import", importFile),
      item("chart", "data.export_records", () => save("export_records")),
      item("remove", "data.erase", confirmErasing),
    ),
    isHandheld && el("p", { class: "note" }, t("data.backups")),
    busy,
  ]);
}
