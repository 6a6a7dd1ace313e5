import { setAttributes } from "../dom.js";
import { t } from "../i18n.js";

/**
 * Replaces the screen, and moves the focus to it so that a screen reader starts there.
 * @param {import("../types.js").Kind | null} game whose accent the screen and its sheets take
 * @param {HTMLElement} main
 */
export function present(game, main) {
  document.querySelector("main")?.remove();
  document.body.prepend(main);
  document.title = game ? `${t(`game.${game}`)} – ${t("app.name")}` : t("app.name");
  setAttributes(document.body, { "data-game": game });
  main.tabIndex = -1;
  if (!document.querySelector("dialog[open]")) main.focus();
}
