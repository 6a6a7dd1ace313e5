// In this sheet the player exports, imports or erases their data.

import { call, callAside } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { describeError, t } from "../app/i18n.js";
import { menuItem } from "../widgets/controls.js";
import { ask, openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";
import { offerWaitingArchives, startAfresh } from "./archives.js";
import { withProgress } from "./progress.js";

/** @type {(title: string) => Promise<boolean | undefined>} It gives true if the player wants the file shared. */
const askHowToExport = (title) =>
  ask((answer) =>
    openSheet(title, [
      el(
        "div",
        { class: "menu" },
        menuItem("folder", [t("data.save")], () => answer(false)),
        menuItem("export", [t("data.share")], () => answer(true)),
      ),
    ]),
  );

/** @param {"export_data" | "export_records"} command */
async function save(command) {
  const title = t(`data.${command}`);
  const isShared = (await call("about", {})).savesOrShares ? await askHowToExport(title) : false;
  if (isShared === undefined) return;
  const outcome = await withProgress(title, command, { title, isShared }).then(
    ({ result: place, cancelled }) => (cancelled ? t("data.exportCancelled") : place && t("data.savedAs", { place })),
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

/** @param {Rust.About} about */
export function openData({ backupLacksPhotos }) {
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
    backupLacksPhotos && el("p", { class: "note" }, t("data.backups")),
    busy,
  ]);
}
