// The player pastes or opens a list of pairs, and sees how it was read before it is added to the deck.

import { callAside, singly } from "../../app/core.js";
import { button, el, fill, relabel, setAttributes } from "../../app/dom.js";
import { describeError, t } from "../../app/i18n.js";
import { openSheet } from "../../widgets/sheet.js";
import { columnRows, drawTable, separatorRows } from "./word-table.js";

/**
 * Replaces some controls, and gives the focus to the one that takes the focused one's place.
 * @type {(holder: HTMLElement, rows: HTMLElement[]) => void}
 */
function renew(holder, rows) {
  const controls = () => /** @type {HTMLElement[]} */ ([...holder.querySelectorAll("input, select")]);
  const focused = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
  fill(holder, ...rows);
  controls()[focused]?.focus();
}

/** @returns {Promise<[string, string][]>} It gives the pairs to add, once the sheet has closed. */
export async function pasteList() {
  /** @type {[string, string][]} */
  let chosen = [];
  /** @type {import("./word-table.js").Choices} */
  let choices = {};
  let asked = 0;
  const input = el("textarea", {
    rows: 3,
    dir: "auto",
    spellcheck: "false",
    autocapitalize: "none",
    placeholder: t("deck.example"),
  });
  const [separator, columns, result] = [
    el("div", { class: "list-choices" }),
    el("div", { class: "list-choices" }),
    el("div", { class: "stack" }),
  ];
  const read = () => callAside("read_word_list", { text: input.value, ...choices });

  /** @param {number} count */
  function offer(count) {
    relabel(add, null, t("deck.addPairs", { count }));
    setAttributes(add, { "aria-disabled": String(count === 0) });
  }
  const tell = (/** @type {unknown} */ error) => el("p", { class: "problem", role: "alert" }, describeError(error));

  /** @param {import("./word-table.js").Choices} changes */
  async function choose(changes) {
    const own = ++asked;
    Object.assign(choices, changes);
    try {
      const list = await read();
      if (own !== asked) return;
      const { length } = list.skipped;
      if (!choices.separator) fill(separator, ...(list.rows.length > 0 ? separatorRows(list.separator, choose) : []));
      renew(columns, list.rows.length > 0 ? columnRows(list, choose) : []);
      fill(
        result,
        length > 0 && el("h3", {}, t("deck.skipped", { count: length })),
        list.rows.length > 0 && drawTable(list),
      );
      offer(list.pairs.length);
    } catch (error) {
      if (own !== asked) return;
      fill(result, tell(error));
      offer(0);
    }
  }

  // The choices for one list say nothing about the list that replaces it.
  input.addEventListener("beforeinput", () => {
    if (input.selectionEnd - input.selectionStart === input.value.length) choices = {};
  });
  input.addEventListener("input", () => choose({}));
  async function openFile() {
    result.querySelector('[role="alert"]')?.remove();
    const text = await callAside("pick_word_list", { title: t("list.open") }).catch((error) =>
      result.prepend(tell(error)),
    );
    if (typeof text !== "string") return;
    input.value = text;
    choices = {};
    await choose({});
  }
  const add = button("button primary", null, "", async () => {
    chosen = (await read()).pairs;
    if (chosen.length > 0) sheet.close();
  });
  offer(0);
  const field = el("label", { class: "text-field" }, el("span", {}, t("deck.pasteHow")), input);
  const opening = el("div", { class: "deck-ways" }, button("button", "import", t("list.open"), singly(openFile)));
  const sheet = openSheet(t("deck.paste"), [field, opening, separator, columns, result], { actions: [add] });
  input.focus();
  await sheet.closed;
  return chosen;
}
