// This module handles the game screen's keyboard shortcuts.

import { letterOf } from "../app/keyboard.js";
import { settings } from "../app/settings.js";
import { isSheetOpen } from "../app/sheet-stack.js";
import { GAMES } from "../games/index.js";
import { isSpeedSession } from "./purpose.js";

/** @param {Event} event */
const isOnControl = ({ target }) => target instanceof Element && target.matches("button, a");

const NOT_A_RESUME = ["Tab", "Shift", "Control", "Alt", "Meta", "Escape"];

/**
 * @param {import("./match.js").Match} match
 * @param {import("./guide.js").Guide} guide
 * @param {import("./sheets.js").GameSheets} sheets
 * @param {{ board(): import("../games/game.js").Board, peek(isPeeking: boolean): void }} screen
 */
export function listenForKeys(match, guide, sheets, screen) {
  const { signal } = match;
  const undo = () => match.view.offers.undo && !match.view.solved && match.send("undo");
  const redo = () => match.view.offers.undo && !match.view.solved && match.send("redo");

  /** @type {Record<string, (() => unknown) | undefined>} */
  const repeating = { z: undo, y: redo, "mod+z": undo, "mod+y": redo, "mod+shift+z": redo };
  /** @type {typeof repeating} */
  const once = {
    // A picture that has taken days to build is not put aside by one stray key.
    ...(match.view.offers.coach && { n: match.newGame, r: match.restart, c: sheets.moreHelp }),
    "mod+n": match.newGame,
    p: match.togglePause,
    h: sheets.help,
    ...(!match.view.offers.lid && { v: () => screen.peek(match.view.offers.peek) }),
    ...(isSpeedSession(match.view) && { " ": match.newGame }),
    "?": sheets.rules,
    F1: sheets.rules,
    Escape: () => screen.board().release?.() || guide.leave() || match.leave(),
  };

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} It is true if the key was used.
   */
  function handle(event) {
    const hasModifier = event.ctrlKey || event.metaKey;
    const key = letterOf(event) ?? event.key;
    const chord = hasModifier ? `mod+${event.shiftKey ? "shift+" : ""}${key}` : key;
    const { clock, previewing, solved } = match.view;
    const isButtonKey = key === "Enter" || (key === " " && clock !== "paused");
    if (isButtonKey && isOnControl(event)) return false;

    const wakes = clock === "paused" || (previewing && !once[chord]);
    if (wakes && !hasModifier && !NOT_A_RESUME.includes(key)) {
      if (!event.repeat) match.send("resume");
      return true;
    }
    const action = repeating[chord] ?? once[chord];
    // If the player has chosen a shortcut's key for moving tiles, it moves tiles.
    const isOwn = Boolean(settings.ownKeys?.includes(event.code));
    const isForBoard = !hasModifier && !solved && (!action || isOwn || isSpeedSession(match.view));
    // On a French keyboard the digit keys type other signs.
    const names = [event.code.match(/^Digit(\d)$/)?.[1], event.key];
    if (isForBoard && names.some((name) => name && screen.board().key(name, event.code))) return true;
    if (isOwn && solved && !hasModifier && GAMES[match.saveKey.game].controls) return true;
    if (action && (!event.repeat || repeating[chord])) action();
    return Boolean(action);
  }

  addEventListener("keydown", (event) => !event.altKey && !isSheetOpen() && handle(event) && event.preventDefault(), {
    signal,
  });
  addEventListener("keyup", (event) => letterOf(event) === "v" && screen.peek(false), { signal });
  addEventListener("blur", () => screen.peek(false), { signal });
}
