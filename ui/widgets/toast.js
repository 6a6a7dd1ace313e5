import { button, el, fill } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { sheetEvents } from "../app/sheet-stack.js";

const SHOWN_MS = 7000;

const region = el("div", { class: "toasts", role: "status" });
let timer = 0;
let route = "";
let isLasting = false;
/** @type {(() => unknown) | undefined} */
let lapse;

/** Moves the toast to the place that the screen has for it. An open dialog must hold it, because everything outside is inert. */
function placeToast() {
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const parent = sheet ?? document.querySelector("[data-toast-room]") ?? document.body;
  if (region.parentNode !== parent) parent.append(region);
}
sheetEvents.addEventListener("change", placeToast);
addEventListener("screenchange", placeToast);
placeToast();

function dismiss() {
  const ended = lapse;
  lapse = undefined;
  fill(region);
  ended?.();
}

/** Removes the toast, unless it is one that stays until the player closes it. */
export function dismissToast() {
  if (!isLasting) dismiss();
}

/** Removes a toast that was raised on another screen, where it made sense. */
export function leaveToastBehind() {
  if (route !== location.hash) dismissToast();
}

// A player who wants what lies under the toast taps it away.
region.addEventListener(
  "click",
  ({ target }) => target instanceof Element && !target.closest("button") && dismissToast(),
);

/**
 * Shows a short message, replacing the previous one.
 * @param {string} text
 * @param {object} options
 * @param {boolean} [options.lasts] If true, it stays until the player closes it.
 * @param {[label: string, run: () => unknown]} [options.action]
 * @param {() => unknown} [options.onLapse] It is called if the toast goes without its action being taken.
 */
export function toast(text, { lasts = false, action, onLapse } = {}) {
  dismiss();
  placeToast();
  lapse = onLapse;
  const act = () => {
    lapse = undefined;
    dismiss();
    return action?.[1]();
  };
  fill(
    region,
    el(
      "div",
      { class: "toast" },
      el("p", {}, text),
      action && button("toast-action", null, action[0], act),
      lasts && button("icon-button", "close", t("action.dismiss"), dismiss),
    ),
  );
  const expire = () => {
    // A touch screen keeps `:hover` after the finger has lifted, so hovering counts only with a mouse.
    const isInUse = region.matches(matchMedia("(hover: hover)").matches ? ":hover, :focus-within" : ":focus-within");
    if (isInUse) timer = setTimeout(expire, SHOWN_MS);
    else dismiss();
  };
  [isLasting, route] = [lasts, location.hash];
  clearTimeout(timer);
  if (!lasts) timer = setTimeout(expire, SHOWN_MS);
}
