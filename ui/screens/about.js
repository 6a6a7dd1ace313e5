import { call } from "../core.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { copyable } from "./code.js";
import { openSheet } from "./sheet.js";

export async function openAbout() {
  const { version, data, log } = await call("about", {});
  openSheet(t("about.title"), [
    el("p", {}, el("b", {}, `${t("app.name")} ${version}`)),
    el("p", { class: "note" }, t("about.text")),
    data && copyable(t("about.data"), data),
    log && copyable(t("about.log"), log),
  ]);
}
