import { button, el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { toast } from "./toast.js";

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
  toast(t("code.copied"));
}

/**
 * @param {string} label
 * @param {string} text
 */
export function copyable(label, text) {
  return el(
    "div",
    { class: "copyable" },
    el("p", {}, el("small", {}, label), el("code", {}, text)),
    button("icon-button filled", "copy", t("code.copy", { label }), () => copy(text)),
  );
}
