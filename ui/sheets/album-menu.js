// The album's menu has what is done less often than playing: at the top level, or with the collection on show.

import { makeCollection, removeCollection, renameCollection } from "../album/collection-sheets.js";
import { isOwn } from "../album/entries.js";
import { collectionName } from "../album/tiles.js";
import { t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { isHandheld } from "../app/settings.js";
import { openMenuSheet } from "../widgets/menu-sheet.js";
import { prepareShelf } from "./child-shelf.js";
import { sendCollection } from "./gift.js";
import { pickFolder } from "./importing.js";
import { sendPostcard } from "./postcard.js";

/** @import { Row } from "../widgets/menu-sheet.js" */

/**
 * @param {Rust.Album} album
 * @param {Rust.AlbumCollection | undefined} collection
 * @param {{ signal: AbortSignal, refresh(): unknown }} screen
 */
export function openAlbumMenu(album, collection, { signal, refresh }) {
  async function make() {
    const made = await makeCollection();
    if (made) await goTo(`#/album/${made.id}`);
  }
  /** @type {Row} */
  const shelf = ["lock", "child.title", () => prepareShelf(collection?.id), "child.about"];
  if (!collection)
    return openMenuSheet(t("library.yours"), [
      !isHandheld && ["import", "import.folder", () => pickFolder(false), "import.becomesCollection"],
      ["import", "import.zip", () => pickFolder(true), "import.becomesCollection"],
      ["folder", "collection.new", make],
      ["mail", "postcard.send", () => sendPostcard(signal)],
      shelf,
    ]);
  if (!isOwn(collection)) return openMenuSheet(collectionName(collection), [shelf]);
  return openMenuSheet(collectionName(collection), [
    collection.cover && ["gift", "gift.send", () => sendCollection(album, collection), "gift.about"],
    collection.cover && shelf,
    ["caption", "collection.rename", () => renameCollection(collection).then(refresh)],
    ["remove", "collection.remove", () => removeCollection(collection, signal)],
  ]);
}
