import { call } from "../app/core.js";
import { el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { menuItem } from "../widgets/controls.js";
import { copyable } from "../widgets/copyable.js";
import { openSheet } from "../widgets/sheet.js";

/** docs/privacy.md has the same paragraphs, for the stores' listings. */
const PRIVACY = ["privacy.collects", "privacy.keeps", "privacy.leaves", "privacy.backups", "privacy.removes"];

const showPrivacy = () =>
  openSheet(
    t("privacy.title"),
    PRIVACY.map((key) => el("p", {}, t(key))),
  );

/** @param {AbortSignal} signal It aborts when the sheet underneath closes, and then nothing opens. */
export async function openAbout(signal) {
  const { version, data, log } = await call("about", {});
  if (signal.aborted) return;
  openSheet(t("about.title"), [
    el("p", {}, el("b", {}, `${t("app.name")} ${version}`)),
    el("p", { class: "note" }, t("about.text")),
    el("div", { class: "menu" }, menuItem("lock", [t("privacy.title")], showPrivacy)),
    data && copyable(t("about.data"), data),
    log && copyable(t("about.log"), log),
  ]);
}
