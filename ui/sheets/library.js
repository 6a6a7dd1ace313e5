// In this sheet the player chooses among their photos and the built-in pictures.

import { call } from "../app/core.js";
import { button, el, icon, setAttributes } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { pictureButton } from "../widgets/pictures.js";
import { openSheet } from "../widgets/sheet.js";
import { createShelf } from "../widgets/shelf.js";
import { claimImports, pickPhotos } from "./importing.js";

/**
 * @param {HTMLElement[]} actions
 * @param {(info: Rust.PictureInfo, signal: AbortSignal) => HTMLElement} item
 */
function openShelf(actions, item) {
  const add = button(actions.length > 0 ? "button" : "button primary", "plus", t("library.add"), pickPhotos);
  const sheet = openSheet(t("library.title"), [], { kind: "wide", actions: [add, ...actions] });
  const shelf = createShelf(sheet.body, item, sheet.signal);
  sheet.body.append(shelf.element);
  return { sheet, shelf, list: async () => shelf.show(await call("pictures", {})) };
}

/**
 * @param {string} [current] This picture is marked as chosen.
 * @returns {Promise<Rust.PictureInfo | undefined>} the player's choice, once the sheet has closed
 */
export async function openLibrary(current) {
  /** @type {Rust.PictureInfo | undefined} */
  let chosen;
  /** @param {Rust.PictureInfo} info */
  function choose(info) {
    chosen = info;
    sheet.close();
  }
  const { sheet, list } = openShelf([], (info, signal) => {
    const element = pictureButton(info, signal, () => choose(info));
    setAttributes(element, { "aria-current": info.id === current && "true" });
    return element;
  });
  claimImports(sheet.signal, (only) => (only ? choose(only) : list()));
  await Promise.all([list(), sheet.closed]);
  return chosen;
}

/**
 * @returns {Promise<Rust.PictureInfo[]>}
 *   It gives the ticked pictures once the sheet closes. New photos start ticked.
 */
export async function choosePictures() {
  /** @type {Map<string, Rust.PictureInfo>} */
  const ticked = new Map();
  let isConfirmed = false;
  const done = button("button primary", null, t("library.use"), () => {
    isConfirmed = true;
    sheet.close();
  });
  const { sheet, shelf, list } = openShelf([done], (info, signal) => {
    const element = pictureButton(info, signal, () => {
      if (!ticked.delete(info.id)) ticked.set(info.id, info);
      mark();
    });
    const mark = () => setAttributes(element, { "aria-pressed": String(ticked.has(info.id)) });
    mark();
    element.append(el("span", { class: "tick" }, icon("check")));
    return element;
  });
  claimImports(sheet.signal, (_, all) => {
    for (const info of all) ticked.set(info.id, info);
    shelf.show([]);
    return list();
  });
  await Promise.all([list(), sheet.closed]);
  return isConfirmed ? [...ticked.values()] : [];
}
