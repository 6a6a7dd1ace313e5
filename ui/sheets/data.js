// Taking the player's data to another device, and erasing it.

import { call, callAside } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { applySettings } from "../app/settings.js";
import { menuItem } from "../widgets/controls.js";
import { openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";

/** Everything on screen may be out of date. */
async function startAfresh() {
  await applySettings((await call("startup", {})).settings);
  await goTo("#/");
}

/** @param {"export_data" | "export_records"} command */
async function save(command) {
  if (await callAside(command, { title: t(`data.${command}`) })) toast(t("data.exported"));
}

async function merge() {
  const merged = await callAside("import_data", { title: t("data.import") });
  if (!merged) return;
  await startAfresh();
  toast(t("data.imported", merged));
}

function confirmErasing() {
  const keep = button("button primary", null, t("data.keep"), () => sheet.close());
  const erase = button("button danger", null, t("data.eraseAll"), async () => {
    await callAside("erase_data", {});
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
      item("import", "data.import", merge),
      item("chart", "data.export_records", () => save("export_records")),
      item("remove", "data.erase", confirmErasing),
    ),
    busy,
  ]);
}
