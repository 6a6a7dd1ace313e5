// Copying this deal's code, and playing one from someone else.

import { call, callAside } from "../core.js";
import { button, el, fill, setAttributes } from "../dom.js";
import { describeError, t } from "../i18n.js";
import { goTo } from "../router.js";
import { openSheet } from "./sheet.js";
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

/**
 * A Fifteen position and its solution, as speed-solvers write them.
 * @param {import("./match.js").Match} match
 */
function notation({ seat }) {
  const element = el("div", { class: "stack" });
  /** @param {boolean} asksCoach */
  async function write(asksCoach) {
    const { position, solution } = await callAside("write_out", { ...seat, asksCoach });
    fill(
      element,
      copyable(t("code.position"), position),
      solution ? copyable(t("code.solution"), solution) : button("button", "hint", t("code.solve"), () => write(true)),
    );
    if (asksCoach) element.lastElementChild?.querySelector("button")?.focus();
  }
  write(false);
  return element;
}

/** @param {import("./match.js").Match} [match] the game on screen, if any */
export function openCode(match) {
  const input = el("textarea", {
    rows: 1,
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
    placeholder: "sliding:4x4#k3f9",
    "aria-describedby": "code-problem",
    autofocus: !match,
  });
  const problem = el("p", { id: "code-problem", class: "problem", role: "alert" });

  async function play() {
    try {
      goTo(`#/${(await call("open_game", { code: input.value })).game}`);
    } catch (error) {
      problem.textContent = describeError(error);
      setAttributes(input, { "aria-invalid": "true" });
      input.focus();
    }
  }
  // A text area keeps the line breaks of a pasted position, which a one-line field would drop.
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    play();
  });

  openSheet(
    t("code.title"),
    [
      el("p", { class: "note" }, t("code.about")),
      match && copyable(t("code.thisDeal"), match.view.code),
      match?.seat.game === "sliding" && notation(match),
      el("label", { class: "text-field" }, el("span", {}, t("code.paste")), input),
      problem,
    ],
    { actions: [button("button primary", null, t("code.play"), play)] },
  );
}
