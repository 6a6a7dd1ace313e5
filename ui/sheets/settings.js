import { el } from "../app/dom.js";
import { LANGUAGES, t } from "../app/i18n.js";
import { showRoute } from "../app/navigation.js";
import { changeSetting, settings } from "../app/settings.js";
import { isHandheld } from "../app/sound.js";
import { GAMES, KINDS } from "../games/index.js";
import { choice, menuItem, toggle } from "../widgets/controls.js";
import { openSheet } from "../widgets/sheet.js";

/** @param {import("../app/settings.js").Switch} name */
function settingSwitch(name) {
  return toggle(t(`settings.${name}`), settings[name], (isOn) => changeSetting(name, isOn));
}

/**
 * @template {"theme" | "motion"} Name
 * @param {Name} name
 * @param {Rust.Settings[Name][]} values
 */
function settingChoice(name, values) {
  const options = values.map(
    (value) => /** @type {[Rust.Settings[Name], string]} */ ([value, t(`settings.${name}.${value}`)]),
  );
  return choice(t(`settings.${name}`), options, settings[name], (value) => changeSetting(name, value));
}

function languageRow() {
  const options = Object.entries({ system: t("settings.language.system"), ...LANGUAGES }).map(([value, name]) =>
    el("option", { value, lang: value !== "system" && value, selected: value === settings.language }, name),
  );
  const select = el("select", {}, ...options);
  select.addEventListener("change", async () => {
    await changeSetting("language", /** @type {Rust.Language} */ (select.value));
    await showRoute();
    openSettings().dialog.querySelector("select")?.focus();
  });
  return el("label", { class: "row" }, el("span", {}, t("settings.language")), select);
}

/** @param {Rust.Kind} game */
function gameSettings(game) {
  return [el("h3", {}, t(`game.${game}`)), ...GAMES[game].settings.map(settingSwitch)];
}

export function openSettings() {
  return openSheet(t("settings.title"), [
    settingChoice("theme", ["system", "light", "dark"]),
    settingChoice("motion", ["system", "full", "reduced"]),
    languageRow(),
    settingSwitch("sound"),
    isHandheld && settingSwitch("vibration"),
    settingSwitch("showScore"),
    ...KINDS.filter((game) => GAMES[game].settings.length > 0).flatMap(gameSettings),
    el(
      "div",
      { class: "menu" },
      menuItem("export", [t("data.title")], async () => (await import("./data.js")).openData()),
      menuItem("help", [t("about.title")], async () => (await import("./about.js")).openAbout()),
    ),
  ]);
}
