// Each of these switches changes one setting.

import { t } from "../app/i18n.js";
import { changeSetting, settings } from "../app/settings.js";
import { toggle } from "./controls.js";

/** @param {import("../app/settings.js").Switch} name */
export function settingSwitch(name) {
  return toggle(t(`settings.${name}`), settings[name], (isOn) => changeSetting(name, isOn));
}

/** @param {() => unknown} [onChanged] */
export function calmSwitch(onChanged) {
  const change = (/** @type {boolean} */ isOn) => changeSetting("calm", isOn).finally(onChanged);
  return toggle(t("settings.calm"), settings.calm, change, t("settings.calm.about"));
}
