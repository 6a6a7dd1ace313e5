import { button, el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { toast } from "./toast.js";

/** @param {string | Promise<string>} text WebKit allows a copy only during a tap, but waits for a promised text. */
export async function copy(text) {
  const blob = Promise.resolve(text).then((text) => new Blob([text], { type: "text/plain" }));
  await (typeof text === "string"
    ? navigator.clipboard.writeText(text)
    : navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]));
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
    el("p", {}, el("small", {}, label), el("code", { dir: "auto" }, text)),
    button("icon-button filled", "copy", t("code.copy", { label }), () => copy(text)),
  );
}
