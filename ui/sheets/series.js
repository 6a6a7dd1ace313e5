// These rows of the options sheet let the player turn a game into a relay or a marathon.

import { call } from "../app/core.js";
import { el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { choice, stepper } from "../widgets/controls.js";

const USUAL_BOARDS = 5;

/**
 * @param {Rust.Size} size
 * @param {Rust.Span} span A marathon's number of boards must lie in this range.
 */
export function seriesRows(size, span) {
  const isMarathon = "relay" in size && !size.relay;
  const state = {
    form: isMarathon ? "marathon" : "relay" in size ? "relay" : "single",
    boards: isMarathon ? size.boards : USUAL_BOARDS,
  };
  const count = stepper(t("series.boards"), span, state.boards, (boards) => Object.assign(state, { boards })).element;
  const note = el("p", { class: "note", role: "status" });
  let isRelaySetAside = false;
  /** @param {string} form */
  function setForm(form) {
    isRelaySetAside = false;
    state.form = form;
    count.hidden = form !== "marathon";
    note.textContent = t(`series.${form}.about`);
  }
  setForm(state.form);
  /** @type {[string, string][]} */
  const forms = ["single", "relay", "marathon"].map((form) => [form, t(`series.${form}`)]);
  const row = choice(t("series.title"), forms, state.form, setForm);
  const [single, relay] = row.querySelectorAll("input");
  return {
    rows: [row, note, count],
    /** @param {Rust.Choice} first A relay is offered only if it can begin with this board. */
    async fitTo(first) {
      const asked = call("code_of", { choice: first, series: { relay: true, boards: 0 } });
      relay.disabled = !(await asked.catch(() => false));
      // A player who only passes through a size that has no relay gets theirs back.
      if (relay.disabled && relay.checked) {
        single.click();
        isRelaySetAside = true;
      } else if (!relay.disabled && isRelaySetAside) relay.click();
    },
    read: () => (state.form === "single" ? null : { relay: state.form === "relay", boards: state.boards }),
  };
}
