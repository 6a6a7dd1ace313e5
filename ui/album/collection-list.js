// In a wide window, the album lists its collections beside the photos.

import { el, fill, icon } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { goAcross, goTo, goUp } from "../app/navigation.js";
import { collectionName, collectionProgress } from "./tiles.js";

/** @param {string | undefined} shown This is the id of the collection on screen. */
export function createCollectionList(shown) {
  const element = el("nav", { class: "collection-list", "aria-label": t("album.collections") });

  /** @param {Rust.AlbumCollection} [collection] Without one, the row is for the whole album. */
  function row(collection) {
    const id = collection?.id;
    const choice = el(
      "button",
      { type: "button", class: "menu-item", id: `collection-${id}`, "aria-current": id === shown && "page" },
      icon(collection ? "folder" : "picture"),
      el(
        "span",
        {},
        el("bdi", {}, collection ? collectionName(collection) : t("library.yours")),
        collection && el("small", { class: "scored" }, collectionProgress(collection)),
      ),
    );
    // Back leads from any collection to the whole album, and not through the others that were looked at.
    choice.addEventListener(
      "click",
      () => id === shown || (id ? (shown ? goAcross : goTo)(`#/album/${id}`) : goUp("#/album")),
    );
    return choice;
  }

  return { element, draw: (/** @type {Rust.AlbumCollection[]} */ all) => fill(element, row(), ...all.map(row)) };
}
