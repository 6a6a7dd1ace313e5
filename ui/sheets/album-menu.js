// The album's menu has what is done less often than playing: at the top level, or with the collection on show.

import { makeCollection, removeCollection, renameCollection } from "../album/collection-sheets.js";
import { isOwn } from "../album/entries.js";
import { collectionName } from "../album/tiles.js";
import { el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { isHandheld } from "../app/settings.js";
import { menuItem } from "../widgets/controls.js";
import { openSheet } from "../widgets/sheet.js";
import { prepareShelf } from "./child-shelf.js";
import { sendCollection } from "./gift.js";
import { pickFolder } from "./importing.js";
import { sendPostcard } from "./postcard.js";

/**
 * @param {Rust.Album} album
 * @param {Rust.AlbumCollection | undefined} collection
 * @param {{ signal: AbortSignal, refresh(): unknown }} screen
 */
export function openAlbumMenu(album, collection, { signal, refresh }) {
  /** @type {(iconName: import("../app/dom.js").IconName, keys: [label: string, detail?: string], action: () => unknown) => HTMLElement} */
  const item = (iconName, [label, detail], action) =>
    menuItem(iconName, [t(label), detail && t(detail)], () => sheet.close(), action);
  async function make() {
    const made = await makeCollection();
    if (made) await goTo(`#/album/${made.id}`);
  }
  const shelf = item("lock", ["child.title", "child.about"], () => prepareShelf(collection?.id));
  const atTop = () => [
    !isHandheld && item("import", ["import.folder", "import.becomesCollection"], () => pickFolder(false)),
    item("import", ["import.zip", "import.becomesCollection"], () => pickFolder(true)),
    item("folder", ["collection.new"], make),
    item("mail", ["postcard.send"], () => sendPostcard(signal)),
    shelf,
  ];
  /** @param {Rust.AlbumCollection} own */
  const inOwn = (own) => [
    own.cover && item("gift", ["gift.send", "gift.about"], () => sendCollection(album, own)),
    own.cover && shelf,
    item("caption", ["collection.rename"], () => renameCollection(own).then(refresh)),
    item("remove", ["collection.remove"], () => removeCollection(own, signal)),
  ];
  const items = !collection ? atTop() : isOwn(collection) ? inOwn(collection) : [shelf];
  const sheet = openSheet(collection ? collectionName(collection) : t("library.yours"), [
    el("div", { class: "menu" }, ...items),
  ]);
}
