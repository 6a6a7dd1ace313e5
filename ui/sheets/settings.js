import { call, singly } from "../app/core.js";
import { el, fill } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { LANGUAGES } from "../app/languages.js";
import { laterSheet } from "../app/later-sheet.js";
import { showRoute } from "../app/navigation.js";
import { changeSetting, isHandheld, settings } from "../app/settings.js";
import { GAMES, KINDS } from "../games/index.js";
import { choice, dropdown, menuItem } from "../widgets/controls.js";
import { openSheet } from "../widgets/sheet.js";
import { calmSwitch, settingSwitch } from "../widgets/switches.js";
import { openControls } from "./controls.js";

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

/**
 * Draws the screen and this sheet again.
 * @param {string} focused The element that matches this selector gets the focus.
 */
async function redraw(focused) {
  await showRoute();
  /** @type {HTMLElement} */ (openSettings().dialog.querySelector(focused)).focus();
}

function languageRow() {
  const options = Object.entries({ system: t("settings.language.system"), ...LANGUAGES }).map(([value, name]) =>
    el("option", { value, lang: value !== "system" && value, selected: value === settings.language }, name),
  );
  return dropdown(t("settings.language"), options, async (language) => {
    await changeSetting("language", language);
    await redraw("select");
  });
}

/**
 * @param {Rust.Kind} game
 * @param {AbortSignal} signal It aborts when the settings sheet closes.
 */
function gameSettings(game, signal) {
  const showControls = singly(() => openControls(game, signal));
  return [
    el("h3", {}, t(`game.${game}`)),
    ...GAMES[game].settings.map(settingSwitch),
    GAMES[game].controls && el("div", { class: "menu" }, menuItem("speed", [t("controls.title")], showControls)),
  ];
}

function openMoreSettings() {
  const { body, signal } = openSheet(t("settings.more"), []);
  fill(
    body,
    settingChoice("motion", ["system", "full", "reduced"]),
    !settings.calm && settingSwitch("showScore"),
    ...KINDS.filter((game) => GAMES[game].settings.length > 0).flatMap((game) => gameSettings(game, signal)),
  );
}

export function openSettings() {
  const sheet = openSheet(t("settings.title"), []);
  const { signal } = sheet;
  const showData = laterSheet(
    signal,
    () => import("./data.js"),
    async ({ openData }) => {
      const about = await call("about", {});
      if (!signal.aborted) openData(about);
    },
  );
  const showAbout = laterSheet(
    signal,
    () => import("./about.js"),
    ({ openAbout }) => openAbout(signal),
  );
  fill(
    sheet.body,
    calmSwitch(() => redraw(".switch")),
    settingChoice("theme", ["system", "light", "dark"]),
    languageRow(),
    settingSwitch("sound"),
    isHandheld && settingSwitch("vibration"),
    el(
      "div",
      { class: "menu" },
      menuItem("settings", [t("settings.more"), t("settings.more.about")], openMoreSettings),
      menuItem("export", [t("data.title")], showData),
      menuItem("help", [t("about.title")], showAbout),
    ),
  );
  return sheet;
}
