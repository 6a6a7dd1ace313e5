// In these rows the player chooses how the tiles are coloured, and how the mouse and keys move them.

import { button, el, fill } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { changeSetting, settings } from "../../app/settings.js";
import { choice } from "../../widgets/controls.js";
import { settingSwitch } from "../../widgets/switches.js";
import { WAYS } from "./keys.js";

/** The player cannot choose these keys, because the sheet and the screen need them. */
const TAKEN = /^(Tab|Enter|NumpadEnter|Space|Escape|Shift|Control|Alt|Meta|OS|CapsLock|Unidentified|$)/;

function ownKeys() {
  const row = el("div", { class: "row wraps" });
  const state = el("small", { role: "status" });
  const change = button("button", null, t("controls.chooseKeys"), () => ask([]));
  const clear = button("button", null, t("controls.clearKeys"), async () => {
    change.focus();
    await changeSetting("ownKeys", null);
    ask(null);
  });
  /** @type {string[] | null} While the player is choosing keys, this holds those pressed so far. */
  let chosen = null;

  /** @param {typeof chosen} keys */
  function ask(keys) {
    chosen = keys;
    const names = settings.ownKeys?.map((code) => code.replace(/^(Key|Digit)/, "")).join(" ");
    state.textContent = keys ? t(`controls.press.${WAYS[keys.length]}`) : (names ?? t("controls.usualKeys"));
    clear.hidden = !names;
  }

  change.addEventListener("blur", () => ask(null));
  change.addEventListener("keydown", async (event) => {
    if (!chosen || TAKEN.test(event.code) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const keys = [...new Set([...chosen, event.code])];
    if (keys.length < WAYS.length) return ask(keys);
    chosen = null;
    await changeSetting("ownKeys", /** @type {Rust.Settings["ownKeys"]} */ (keys));
    ask(null);
  });
  // Safari does not focus a button when it is clicked.
  change.addEventListener("click", () => change.focus());
  ask(null);
  fill(row, el("span", {}, t("controls.keys"), state), el("span", { class: "pair" }, clear, change));
  return row;
}

function colours() {
  /** @type {Rust.TileColours[]} */
  const names = ["plain", "rows", "fringe"];
  /** @type {[Rust.TileColours, string][]} */
  const options = names.map((name) => [name, t(`controls.colours.${name}`)]);
  return choice(t("controls.colours"), options, settings.tileColours, (name) => changeSetting("tileColours", name));
}

export function controlRows() {
  // A tablet with a keyboard and a mouse has one fine pointer.
  const hasMouse = matchMedia("(any-pointer: fine)").matches;
  return [
    el("p", { class: "note" }, t("controls.sweep")),
    colours(),
    ...(hasMouse ? [settingSwitch("hover"), ownKeys(), settingSwitch("invertArrows")] : []),
  ];
}
