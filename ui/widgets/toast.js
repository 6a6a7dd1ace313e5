import { button, el, fill } from "../app/dom.js";
import { t } from "../app/i18n.js";

const SHOWN_MS = 7000;

const region = el("div", { class: "toasts", role: "status" });
let timer = 0;

export function dismissToast() {
  fill(region);
}

/**
 * A short message. A new one replaces the last.
 * @param {string} text
 * @param {{ lasts?: boolean, action?: [label: string, run: () => unknown] }} options `lasts` until it is closed
 */
export function toast(text, { lasts = false, action } = {}) {
  // Everything outside a modal dialog is inert.
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (region.parentNode !== parent) parent.append(region);
  const act = () => {
    dismissToast();
    return action?.[1]();
  };
  fill(
    region,
    el(
      "div",
      { class: "toast" },
      el("p", {}, text),
      action && button("toast-action", null, action[0], act),
      button("icon-button", "close", t("action.dismiss"), dismissToast),
    ),
  );
  const expire = () => {
    if (region.matches(":hover, :focus-within")) timer = setTimeout(expire, SHOWN_MS);
    else dismissToast();
  };
  clearTimeout(timer);
  if (!lasts) timer = setTimeout(expire, SHOWN_MS);
}
