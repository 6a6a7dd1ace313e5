// In this sheet the player chooses among their photos and the built-in pictures.

import { isOwn } from "../album/entries.js";
import { collectionName } from "../album/tiles.js";
import { call, callAside } from "../app/core.js";
import { button, el, fill, icon, setAttributes } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { dropdown } from "../widgets/controls.js";
import { pictureButton } from "../widgets/pictures.js";
import { openSheet } from "../widgets/sheet.js";
import { createShelf } from "../widgets/shelf.js";
import { claimImports, pickPhotos } from "./importing.js";

/**
 * Lets the player see the pictures of one collection. A player who has made no collection gets no such row.
 * @param {Rust.PictureInfo[]} pictures
 * @param {Rust.AlbumCollection[]} collections
 * @param {(pictures: Rust.PictureInfo[]) => void} show
 */
function collectionFilter(pictures, collections, show) {
  const offered = collections.filter(({ cover }) => cover);
  if (!offered.some(isOwn)) return null;
  const byId = new Map(pictures.map((picture) => [picture.id, picture]));
  const options = offered.map((collection) => el("option", { value: collection.id }, collectionName(collection)));
  return dropdown(t("collection.label"), [el("option", { value: "" }, t("collection.all")), ...options], (chosen) => {
    const held = offered.find(({ id }) => id === chosen)?.pictures;
    show(held?.flatMap((id) => byId.get(id) ?? []) ?? pictures);
  });
}

/**
 * @param {HTMLElement[]} actions
 * @param {(info: Rust.PictureInfo, signal: AbortSignal) => HTMLElement} item
 */
function openShelf(actions, item) {
  const add = button(actions.length > 0 ? "button" : "button primary", "plus", t("library.add"), pickPhotos);
  const filter = el("div");
  const sheet = openSheet(t("library.title"), [filter], { kind: "wide", actions: [add, ...actions] });
  const shelf = createShelf(sheet.body, item, sheet.signal);
  sheet.body.append(shelf.element);
  async function list() {
    const [pictures, { collections }] = await Promise.all([call("pictures", {}), callAside("album", {})]);
    fill(filter, collectionFilter(pictures, collections, shelf.show));
    shelf.show(pictures);
  }
  return { sheet, shelf, list };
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
