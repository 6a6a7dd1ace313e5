// The game screen's shortcuts.

import { letterOf } from "../keyboard.js";
import { isSheetOpen } from "./sheet.js";

const NOT_A_RESUME = ["Tab", "Shift", "Control", "Alt", "Meta", "Escape"];

/**
 * @param {import("./match.js").Match} match
 * @param {import("./guide.js").Guide} guide
 * @param {{ board(): import("../boards/board.js").Board, peek(isPeeking: boolean): void }} screen
 */
export function listenForKeys(match, guide, screen) {
  const { signal } = match;
  const undo = () => match.seat.game !== "memory" && !match.view.solved && match.send("undo");
  const redo = () => match.seat.game !== "memory" && !match.view.solved && match.send("redo");
  const help = async () => (await import("./help.js")).openHelp(match.seat.game);

  /** @type {Record<string, (() => unknown) | undefined>} */
  const repeating = { z: undo, y: redo, "mod+z": undo, "mod+y": redo, "mod+shift+z": redo };
  /** @type {typeof repeating} */
  const once = {
    n: match.newGame,
    "mod+n": match.newGame,
    r: match.restart,
    p: match.togglePause,
    h: guide.hint,
    c: async () => (await import("./coach.js")).openCoach(match, guide),
    w: () => screen.peek(true),
    "?": help,
    F1: help,
    Escape: () => screen.board().release?.() || guide.leave() || match.leave(),
  };

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was used
   */
  function handle(event) {
    const hasModifier = event.ctrlKey || event.metaKey;
    const key = letterOf(event) ?? event.key;
    const chord = hasModifier ? `mod+${event.shiftKey ? "shift+" : ""}${key}` : key;
    const isButtonKey = (key === "Enter" || key === " ") && event.target instanceof HTMLButtonElement;
    if (isButtonKey) return false;

    const { clock, previewing, solved } = match.view;
    const wakes = clock === "paused" || (previewing && !once[chord]);
    if (wakes && !hasModifier && !NOT_A_RESUME.includes(key)) {
      if (!event.repeat) match.send("resume");
      return true;
    }
    const action = repeating[chord] ?? once[chord];
    if (action && (!event.repeat || repeating[chord])) action();
    // On a French keyboard the digit keys type other signs.
    const digit = event.code.match(/^Digit(\d)$/)?.[1];
    return Boolean(action) || (!hasModifier && !solved && screen.board().key(digit ?? event.key));
  }

  addEventListener("keydown", (event) => !event.altKey && !isSheetOpen() && handle(event) && event.preventDefault(), {
    signal,
  });
  addEventListener("keyup", (event) => letterOf(event) === "w" && screen.peek(false), { signal });
  addEventListener("blur", () => screen.peek(false), { signal });
}
