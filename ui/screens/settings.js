import { el } from "../dom.js";
import { LANGUAGES, t } from "../i18n.js";
import { showRoute } from "../router.js";
import { changeSetting, settings } from "../settings.js";
import { isHandheld } from "../sound.js";
import { choice, menuItem, toggle } from "./controls.js";
import { openSheet } from "./sheet.js";

/** @import { Language, Settings } from "../types.js" */

/** @param {{ [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings]} name */
export function settingSwitch(name) {
  return toggle(t(`settings.${name}`), settings[name], (isOn) => changeSetting(name, isOn));
}

/**
 * @template {"theme" | "motion"} Name
 * @param {Name} name
 * @param {Settings[Name][]} values
 */
function settingChoice(name, values) {
  const options = values.map(
    (value) => /** @type {[Settings[Name], string]} */ ([value, t(`settings.${name}.${value}`)]),
  );
  return choice(t(`settings.${name}`), options, settings[name], (value) => changeSetting(name, value));
}

function languageRow() {
  const options = Object.entries({ system: t("settings.language.system"), ...LANGUAGES }).map(([value, name]) =>
    el("option", { value, lang: value !== "system" && value, selected: value === settings.language }, name),
  );
  const select = el("select", {}, ...options);
  select.addEventListener("change", async () => {
    await changeSetting("language", /** @type {Language} */ (select.value));
    await showRoute();
    openSettings().dialog.querySelector("select")?.focus();
  });
  return el("label", { class: "row" }, el("span", {}, t("settings.language")), select);
}

export function openSettings() {
  return openSheet(t("settings.title"), [
    settingChoice("theme", ["system", "light", "dark"]),
    settingChoice("motion", ["system", "full", "reduced"]),
    languageRow(),
    settingSwitch("sound"),
    isHandheld && settingSwitch("vibration"),
    settingSwitch("showScore"),
    el("h3", {}, t("game.sliding")),
    settingSwitch("invertArrows"),
    settingSwitch("rowColours"),
    settingSwitch("tileNumbers"),
    el("h3", {}, t("game.swap")),
    settingSwitch("meltHomeTiles"),
    el(
      "div",
      { class: "menu" },
      menuItem("export", [t("data.title")], async () => (await import("./data.js")).openData()),
      menuItem("help", [t("about.title")], async () => (await import("./about.js")).openAbout()),
    ),
  ]);
}
