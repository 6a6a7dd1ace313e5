// In this sheet the player copies the puzzle's code, or plays a code from someone else.

import { call, callAside, singly } from "../app/core.js";
import { button, el, fill, setAttributes } from "../app/dom.js";
import { describeError, t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { EXAMPLE_CODE } from "../games/index.js";
import { isSpeedSession } from "../play/purpose.js";
import { offerWayBack } from "../play/way-back.js";
import { copyable } from "../widgets/copyable.js";
import { openSheet } from "../widgets/sheet.js";

const MOST_ROWS = 6;

/**
 * Lets the player copy the position and its solution in the notation that speed-solvers use.
 * @param {import("../play/match.js").Match} match
 */
function notation({ saveKey }) {
  const element = el("div", { class: "stack" });
  /** @param {boolean} asksCoach */
  async function write(asksCoach) {
    const { position, solution } = await callAside("write_out", { ...saveKey, asksCoach });
    fill(
      element,
      copyable(t("code.position"), position),
      !solution && el("p", { class: "note scored" }, t("coach.price")),
      solution ? copyable(t("code.solution"), solution) : button("button", "hint", t("code.solve"), () => write(true)),
    );
    if (asksCoach) element.lastElementChild?.querySelector("button")?.focus();
  }
  write(false);
  return element;
}

/** @param {import("../play/match.js").Match} match */
export function openCode(match) {
  const input = el("textarea", {
    rows: 1,
    dir: "ltr",
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
    placeholder: EXAMPLE_CODE,
    "aria-describedby": "code-problem",
  });
  const problem = el("p", { id: "code-problem", class: "problem", role: "alert" });

  const play = singly(async () => {
    try {
      const view = await call("open_pasted", { text: input.value, ...match.saveKey });
      await goTo(isSpeedSession(view) ? `#/${view.game}/${view.slot}` : `#/${view.game}`);
      if (!isSpeedSession(view)) await offerWayBack({ game: view.game });
    } catch (error) {
      problem.textContent = describeError(error);
      setAttributes(input, { "aria-invalid": "true" });
      input.focus();
    }
  });
  input.addEventListener("input", () => {
    input.rows = Math.min(input.value.trim().split("\n").length, MOST_ROWS);
  });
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
      copyable(t("code.thisDeal"), match.view.share.code),
      match.view.share.lacksPhotos && el("p", { class: "note" }, t("code.noPhoto")),
      match.view.offers.notation && notation(match),
      el("label", { class: "text-field" }, el("span", {}, t("code.paste")), input),
      problem,
    ],
    { actions: [button("button primary", null, t("code.play"), play)] },
  );
}
