import { button, el, fill, setAttributes, withKey } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { settings } from "../app/settings.js";
import { quick } from "../app/taps.js";
import { moreHelpIn } from "./help-offers.js";
import { goToPhase, isSpeedSession, phaseOf } from "./purpose.js";

const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 110;

/**
 * Calls `start` when a button is pressed, and `end` when it is let go or the press is lost.
 * @param {HTMLElement} element
 * @param {() => void} start
 * @param {() => void} end
 */
function onHold(element, start, end) {
  element.addEventListener("pointerdown", (event) => event.button === 0 && start());
  for (const type of ["pointerup", "pointercancel", "pointerleave", "blur"]) element.addEventListener(type, end);
}

/**
 * @param {import("./match.js").Match} match
 * @param {"undo" | "redo"} command
 * @param {() => boolean} isPossible
 */
function repeatingButton(match, command, isPossible) {
  let timer = 0;
  let hasRepeated = false;
  const step = () => isPossible() && match.send(command);
  const element = button("tool", command, t(`action.${command}`), () => {
    if (!hasRepeated) step();
    hasRepeated = false;
  });
  function repeat() {
    hasRepeated = true;
    if (!match.signal.aborted && step()) timer = setTimeout(repeat, REPEAT_EVERY_MS);
  }
  function start() {
    hasRepeated = false;
    timer = setTimeout(repeat, REPEAT_AFTER_MS);
  }
  onHold(element, start, () => clearTimeout(timer));
  return withKey(command === "undo" ? "Z" : "Y", quick(element));
}

/**
 * @param {import("./match.js").Match} match
 * @param {import("./sheets.js").GameSheets} sheets
 * @param {HTMLElement} stage
 */
export function createToolbar(match, sheets, stage) {
  const { offers } = match.view;
  const undo = repeatingButton(match, "undo", () => match.view.canUndo);
  const redo = repeatingButton(match, "redo", () => match.view.canRedo);

  /** @param {boolean} isPeeking */
  function peek(isPeeking) {
    setAttributes(stage, { "data-peeking": isPeeking });
    setAttributes(peekButton, { "aria-pressed": String(isPeeking) });
  }
  const peekButton = withKey(
    "V",
    button("tool", "peek", t("action.peek"), () => {}),
  );
  onHold(
    peekButton,
    () => peek(true),
    () => peek(false),
  );
  // A key or a screen reader cannot hold a button down, so their click turns peeking on or off.
  peekButton.addEventListener("click", (event) => event.detail === 0 && peek(!stage.hasAttribute("data-peeking")));

  const help = withKey("H", button("tool help", "hint", t("coach.help"), sheets.help));
  // Both labels take up room, so that the buttons stay still when one replaces the other.
  if (moreHelpIn({ ...match.view, solved: false }).any) help.append(el("span", {}, t("coach.more")));
  const restart = withKey("R", button("tool", "restart", t("action.restart"), match.restart));
  const dealing = (/** @type {string} */ label) => withKey("N", button("tool", "new", t(label), match.newGame));
  const next = dealing("speed.next");
  const phase = phaseOf(match.view);
  const boardTools = el("span", { class: "board-tools" });
  function tools() {
    if (match.view.purpose.mode === "child") return [offers.undo && undo, help, peekButton];
    if (!offers.coach) return [undo, redo, help, boardTools];
    if (isSpeedSession(match.view))
      return [!settings.lockedTo && button("tool", "settings", t("controls.short"), sheets.controls), next];
    if (phase) {
      const watch = button("tool", "peek", t("learn.watch"), () => goToPhase(match.view, "watch"));
      const again = offers.newGame ? dealing("learn.another") : restart;
      return [undo, phase === "alone" && help, watch, again];
    }
    return [
      ...(offers.undo ? [undo, redo] : []),
      help,
      !settings.lockedTo && offers.picture && button("tool", "picture", t("action.picture"), sheets.picture),
      peekButton,
      !(offers.undo && offers.newGame) && restart,
      offers.newGame && dealing("action.new"),
    ];
  }
  const element = el("div", { class: "toolbar", "data-short": !offers.picture && !offers.peek }, ...tools());

  return {
    element,
    peek,
    /** @param {boolean} isHinting While a hint is on the board, Help offers more. */
    drawHelp: (isHinting) => setAttributes(help, { "data-more": isHinting && moreHelpIn(match.view).any }),
    showBoardTools: (/** @type {HTMLElement[]} */ buttons) => fill(boardTools, ...buttons),
    /** @param {Rust.View} view */
    draw(view) {
      // `disabled` would drop the focus in the middle of a run of undos, so `aria-disabled` is used.
      setAttributes(undo, { "aria-disabled": String(!view.canUndo), "data-urged": view.fault !== null });
      setAttributes(redo, { "aria-disabled": String(!view.canRedo) });
      setAttributes(next, { "data-urged": view.solved });
      peekButton.hidden = !view.offers.peek;
    },
  };
}
