// In this sheet the player makes or changes a deck, which is saved as they type.

import { callAside, createQueue, singly } from "../../app/core.js";
import { button, el, fill } from "../../app/dom.js";
import { describeError, t } from "../../app/i18n.js";
import { finishRemovals, removeThings, tellOfDataChange } from "../../widgets/removing.js";
import { openSheet } from "../../widgets/sheet.js";
import { toast } from "../../widgets/toast.js";
import { faceField } from "./face-field.js";
import { photo, word } from "./faces.js";
import { pasteList } from "./word-list.js";

/**
 * A row is a pair that is being edited. If only one face is filled in, both cards show it.
 * @typedef {{ faces: (Rust.Face | null)[], problem?: HTMLElement, isUnfair?: boolean, batch?: number }} Row
 */

const SAVE_AFTER_MS = 800;
const ROWS_AT_A_TIME = 60;

/**
 * @param {string | undefined} id It is undefined for a new deck.
 * @param {import("../game.js").FormSheet} form
 * @returns {Promise<string | undefined>} Once the sheet closes, it gives the deck's id, or nothing if no deck was kept.
 */
export async function editDeck(id, form) {
  const opened = id ? await callAside("deck", { id }) : { name: "", pairs: [], fair: [] };
  if (form.signal.aborted) return id;
  /** @type {Row[]} */
  const rows = opened.pairs.map(([first, second], at) => ({
    faces: [first, JSON.stringify(first) === JSON.stringify(second) ? null : second],
    isUnfair: !opened.fair[at],
  }));
  let shown = ROWS_AT_A_TIME;
  let batches = 0;
  let timer = 0;
  let isChanged = false;
  let refusal = "";
  const inOrder = createQueue();

  /** Saves any changes, and returns whether everything is now saved. */
  const save = () =>
    inOrder(async () => {
      clearTimeout(timer);
      // The oldest pairs are sent first, because when two pairs clash, Rust deals the earlier one.
      const full = rows.filter(({ faces }) => faces.some(Boolean)).sort((a, b) => (a.batch ?? 0) - (b.batch ?? 0));
      if (!isChanged || (!id && full.length === 0 && !name.value.trim())) return true;
      isChanged = false;
      const pairs = full.map(
        ({ faces: [first, second] }) => /** @type {[Rust.Face, Rust.Face]} */ ([first ?? second, second ?? first]),
      );
      try {
        const saved = await callAside("save_deck", {
          deck: { id: id ?? "", name: name.value.trim() || t("deck.untitled"), pairs },
        });
        id = saved.id;
        for (const [at, row] of full.entries()) mark(row, !saved.fair[at]);
        return true;
      } catch (error) {
        isChanged = true;
        refusal = Object(error).code;
        toast(describeError(error));
        return false;
      }
    });

  function changed() {
    isChanged = true;
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  }

  /** @type {(row: Row, isUnfair?: boolean) => void} */
  function mark(row, isUnfair) {
    row.isUnfair = isUnfair;
    if (row.problem) row.problem.hidden = !isUnfair;
  }

  /** @param {Row} row */
  function remove(row) {
    const at = rows.indexOf(row);
    /** @type {(count: number, ...back: Row[]) => void} */
    const splice = (count, ...back) => {
      rows.splice(at, count, ...back);
      changed();
      drawRows();
      addPair.focus({ preventScroll: true });
    };
    splice(1);
    async function undo() {
      splice(0, row);
      if (sheet.signal.aborted && (await save())) tellOfDataChange();
    }
    if (row.faces.some(Boolean)) toast(t("deck.pairRemoved"), { action: [t("action.undo"), undo] });
  }

  /** @type {(row: Row, at: number) => HTMLElement} */
  function drawRow(row, at) {
    const fields = row.faces.map((face, side) =>
      faceField(
        face,
        t(side ? "deck.second" : "deck.first", { number: at + 1 }),
        { ...form, signal: sheet.signal },
        (face) => {
          row.faces[side] = face;
          changed();
        },
      ),
    );
    row.problem = el("p", { class: "problem" }, t("deck.unfair"));
    mark(row, row.isUnfair);
    const bin = button("icon-button", "remove", t("deck.removePair", { number: at + 1 }), () => remove(row));
    return el("li", {}, ...fields, bin, row.problem);
  }

  function drawRows() {
    fill(list, ...rows.slice(0, shown).map(drawRow));
    more.hidden = rows.length <= shown;
  }

  /**
   * New pairs go at the top of the list, where the player can see them.
   * @param {Row["faces"][]} pairs
   */
  async function add(pairs) {
    if (pairs.length === 0) return;
    const batch = ++batches;
    rows.unshift(...pairs.map((faces) => ({ faces, batch })));
    changed();
    drawRows();
    if ((await save()) || refusal !== "too_many_pairs") return;
    // The new pairs made the deck too large. They are dropped, or no later change could be saved.
    rows.splice(0, rows.length, ...rows.filter((row) => row.batch !== batch));
    drawRows();
  }

  async function send() {
    if (!(await save())) return;
    if (!id) return toast(t("deck.tooFew"));
    if (await callAside("send_deck", { id, title: t("deck.send") })) toast(t("deck.sent"), { lasts: true });
  }

  async function discard() {
    await save();
    const removal = id ? await removeThings([{ kind: "deck", id }], sheet.signal) : undefined;
    if (removal === null) return;
    [id, isChanged, rows.length] = [undefined, false, 0];
    sheet.close();
    if (!removal) return;
    toast(removal.sentence, { action: [t("action.undo"), removal.undo], onLapse: () => finishRemovals([removal.id]) });
  }

  const name = el("input", {
    type: "text",
    class: "line",
    dir: "auto",
    maxlength: 80,
    value: opened.name,
    placeholder: t("deck.untitled"),
  });
  name.addEventListener("input", changed);
  const list = el("ul", { class: "pairs" });
  const more = button("button", null, t("records.more"), () => {
    shown += ROWS_AT_A_TIME;
    drawRows();
  });
  const addPair = button("button", "plus", t("deck.addPair"), () => {
    add([[null, null]]);
    list.querySelector("input")?.focus();
  });
  const sheet = openSheet(
    t(id ? "deck.edit" : "deck.make"),
    [
      el("label", { class: "text-field" }, el("span", {}, t("deck.name")), name),
      el(
        "div",
        { class: "deck-ways" },
        button("button", "picture", t("deck.addPhotos"), async () =>
          add((await form.choosePictures()).map(({ id, turns }) => [photo(id, turns), null])),
        ),
        button("button", "copy", t("deck.paste"), async () => add((await pasteList()).map((pair) => pair.map(word)))),
        addPair,
      ),
      el("p", { class: "note" }, t("deck.how")),
      list,
      more,
      el(
        "div",
        { class: "deck-ways" },
        button("button", "export", t("deck.send"), send),
        button("button danger", "remove", t("deck.delete"), singly(discard)),
      ),
    ],
    { actions: [button("button primary", null, t("album.finish"), async () => (await save()) && sheet.close())] },
  );
  drawRows();
  document.addEventListener("visibilitychange", save, { signal: sheet.signal });
  await sheet.closed;
  await save();
  return id;
}
