// Choosing a game's picture: the player's photos, then the built-in pictures.

import { call } from "../app/core.js";
import { button, setAttributes } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { pictureButton } from "../widgets/pictures.js";
import { openSheet } from "../widgets/sheet.js";
import { createShelf } from "../widgets/shelf.js";
import { claimImports, pickPhotos } from "./importing.js";

/**
 * @param {string} [current] the picture to mark as chosen
 * @returns {Promise<Rust.PictureInfo | undefined>} the player's choice, once the sheet has closed
 */
export async function openLibrary(current) {
  const pictures = await call("pictures", {});
  /** @type {Rust.PictureInfo | undefined} */
  let chosen;
  const add = button("button primary", "plus", t("library.add"), pickPhotos);
  const sheet = openSheet(t("library.title"), [], { kind: "wide", actions: [add] });

  /** @param {Rust.PictureInfo} info */
  function choose(info) {
    chosen = info;
    sheet.close();
  }

  /** @type {(info: Rust.PictureInfo, signal: AbortSignal) => HTMLElement} */
  function item(info, signal) {
    const element = pictureButton(info, signal, () => choose(info));
    setAttributes(element, { "aria-current": info.id === current && "true" });
    return element;
  }
  const shelf = createShelf(sheet.body, item, sheet.signal);
  sheet.body.append(shelf.element);
  shelf.show(pictures);

  claimImports(sheet.signal, async (only) => (only ? choose(only) : shelf.show(await call("pictures", {}))));
  await new Promise((resolve) => sheet.signal.addEventListener("abort", resolve));
  return chosen;
}
