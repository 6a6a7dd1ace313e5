// The player pastes a list of pairs, and sees how it was read before it is added to the deck.

import { callAside } from "../../app/core.js";
import { button, el, fill, relabel, setAttributes } from "../../app/dom.js";
import { describeError, t } from "../../app/i18n.js";
import { openSheet } from "../../widgets/sheet.js";

/** The preview shows at most this many pairs, and this many skipped lines. */
const MOST_SHOWN = 200;

/** @param {Rust.WordList} list */
function describe({ pairs, skipped }) {
  const reasons = skipped
    .slice(0, MOST_SHOWN)
    .map(({ line, text, reason }) =>
      el("li", {}, el("b", { dir: "auto" }, text), el("span", {}, t(`skipped.${reason}`, { line }))),
    );
  const cells = pairs.slice(0, MOST_SHOWN).flatMap((pair) => pair.map((text) => el("span", { dir: "auto" }, text)));
  return [
    skipped.length > 0 && el("h3", {}, t("deck.skipped", { count: skipped.length })),
    skipped.length > 0 && el("ul", { class: "refusals" }, ...reasons),
    pairs.length > 0 && el("h3", {}, t("size.pairs", { count: pairs.length })),
    el("div", { class: "understood" }, ...cells, pairs.length > MOST_SHOWN && el("span", {}, "…")),
  ];
}

/** @returns {Promise<[string, string][]>} It gives the pairs to add, once the sheet has closed. */
export async function pasteList() {
  /** @type {[string, string][]} */
  let chosen = [];
  const input = el("textarea", {
    rows: 3,
    dir: "auto",
    spellcheck: "false",
    autocapitalize: "none",
    placeholder: t("deck.example"),
  });
  const result = el("div", { class: "stack" });
  const read = () => callAside("read_word_list", { text: input.value });

  /** @param {number} count */
  function offer(count) {
    relabel(add, null, t("deck.addPairs", { count }));
    setAttributes(add, { "aria-disabled": String(count === 0) });
  }
  input.addEventListener("input", async () => {
    const text = input.value;
    const [list, error] = await read().then(
      (list) => /** @type {const} */ ([list]),
      (error) => /** @type {const} */ ([null, error]),
    );
    if (text !== input.value) return;
    fill(result, ...(list ? describe(list) : [el("p", { class: "problem", role: "alert" }, describeError(error))]));
    offer(list?.pairs.length ?? 0);
  });
  const add = button("button primary", null, "", async () => {
    chosen = (await read()).pairs;
    if (chosen.length > 0) sheet.close();
  });
  offer(0);
  const field = el("label", { class: "text-field" }, el("span", {}, t("deck.pasteHow")), input);
  const sheet = openSheet(t("deck.paste"), [field, result], { actions: [add] });
  input.focus();
  await sheet.closed;
  return chosen;
}
