// Shows a list of words as the table that it was read as, with the choices that it was read by.

import { el } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { dropdown, toggle } from "../../widgets/controls.js";

/** @typedef {Partial<Pick<Rust.WordList, "separator" | "columns" | "hasHeading">>} Choices */

/** The table shows at most this many pairs, this many skipped lines, and this many columns. */
const MOST_SHOWN = { rows: 200, columns: 12 };
const SEPARATORS = {
  "\t": "tab",
  ",": "comma",
  ";": "semicolon",
  ":": "colon",
  "-": "dash",
  "=": "equals",
  " ": "spaces",
};

/** @param {Rust.WordList} list */
const widthOf = ({ rows, columns }) =>
  Math.min(
    MOST_SHOWN.columns,
    rows.reduce((widest, { length }) => Math.max(widest, length), 1 + Math.max(1, ...columns)),
  );

/** @param {Rust.WordList} list */
export function drawTable(list) {
  const { rows, lines, skipped, columns } = list;
  const [reasons, width] = [new Map(skipped.map(({ line, reason }) => [line, reason])), widthOf(list)];
  const shown = { kept: 0, skipped: 0 };
  /** @type {(cells: string[], at: number) => HTMLElement | []} */
  function drawRow(cells, at) {
    const reason = reasons.get(lines[at]);
    if (++shown[reason ? "skipped" : "kept"] > MOST_SHOWN.rows) return [];
    const drawCell = (/** @type {unknown} */ _, /** @type {number} */ column) =>
      el("td", { dir: "auto", "data-used": !reason && columns.includes(column) }, cells[column]?.slice(0, 200));
    return el(
      "tbody",
      {},
      el("tr", {}, ...Array.from({ length: width }, drawCell)),
      reason &&
        el(
          "tr",
          {},
          el(
            "td",
            { class: reason === "title" ? "note" : "problem", colspan: width },
            t(`skipped.${reason}`, { line: lines[at] }),
          ),
        ),
    );
  }
  const bodies = rows.flatMap(drawRow);
  const rest = bodies.length < rows.length && el("tbody", {}, el("tr", {}, el("td", { colspan: width }, "…")));
  const table = el("table", {}, ...bodies, rest);
  return el("div", { class: "word-table", tabindex: 0, role: "group", "aria-label": t("deck.paste") }, table);
}

/**
 * Makes the rows that choose the separator. They stay in place while the list is read again, so that typing goes on.
 * @type {(first: string, choose: (choices: Choices) => unknown) => HTMLElement[]}
 */
export function separatorRows(first, choose) {
  const isOwn = !(first in SEPARATORS);
  const input = el("input", {
    type: "text",
    class: "line",
    maxlength: 20,
    value: isOwn ? first : "",
    autocapitalize: "none",
  });
  const own = el("label", { class: "text-field", hidden: !isOwn }, el("span", {}, t("list.own")), input);
  // Other signs give other columns, so those are guessed afresh.
  const split = (/** @type {string} */ separator) => separator && choose({ separator, columns: undefined });
  input.addEventListener("input", () => split(input.value));
  const options = [
    ...Object.entries(SEPARATORS).map(([value, name]) =>
      el("option", { value, selected: value === first }, t(`list.${name}`)),
    ),
    el("option", { value: "", selected: isOwn }, t("list.other")),
  ];
  function pick(/** @type {string} */ value) {
    own.hidden = value !== "";
    split(value || input.value);
  }
  return [dropdown(t("list.splitBy"), options, pick), own];
}

/** @type {(list: Rust.WordList, choose: (choices: Choices) => unknown) => HTMLElement[]} */
export function columnRows(list, choose) {
  const { rows, columns, hasHeading } = list;
  const example = rows.find(({ length }) => length > 1) ?? [];
  /** @param {0 | 1} side */
  function columnChoice(side) {
    const options = Array.from({ length: widthOf(list) }, (_, value) =>
      el("option", { value, selected: value === columns[side] }, `${value + 1}. ${example[value]?.slice(0, 24) ?? ""}`),
    );
    return dropdown(t(side ? "list.second" : "list.first"), options, (value) => {
      const [chosen, other] = [Number(value), columns[1 - side]];
      // Taking the other card's column exchanges the two.
      const left = chosen === other ? columns[side] : other;
      choose({ columns: side ? [left, chosen] : [chosen, left] });
    });
  }
  return [
    ...(widthOf(list) > 2 ? [columnChoice(0), columnChoice(1)] : []),
    toggle(t("list.heading"), hasHeading, (isOn) => choose({ hasHeading: isOn })),
  ];
}
