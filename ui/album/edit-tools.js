// While the player edits the album, these tools act on the photos that they have ticked.

import { singly } from "../app/core.js";
import { button, el, setAttributes } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { quick } from "../app/taps.js";
import { dismissToast, toast } from "../widgets/toast.js";
import { writeCaptions } from "./caption-sheet.js";
import { chooseDestination } from "./collection-sheets.js";
import { createEdits, isPostcard } from "./edits.js";

/**
 * @typedef {object} Editing
 * @property {Set<string>} chosen These are the ids of the ticked photos and postcards.
 * @property {() => Rust.Album} album
 * @property {string | undefined} collection This is the id of the collection on show.
 * @property {() => Promise<unknown>} refresh
 */

/**
 * Groups photos by the collection that each leaves. At the top level that is the first one that holds it.
 * @type {(editing: Editing, photos: string[], to: string | undefined) => Parameters<ReturnType<typeof createEdits>["move"]>[0]}
 */
function groupsToMove({ album, collection }, photos, to) {
  const held = new Map(album().collections.map(({ id, pictures }) => [id, new Set(pictures)]));
  const groups = new Map();
  for (const photo of photos) {
    const from = collection ?? [...held].find(([id, pictures]) => id !== to && pictures.has(photo))?.[0];
    const wereThere = held.get(to ?? "")?.has(photo) ?? false;
    const key = `${from} ${wereThere}`;
    if (!groups.has(key)) groups.set(key, { photos: [], from, wereThere });
    groups.get(key).photos.push(photo);
  }
  return [...groups.values()];
}

/**
 * @param {Editing} editing
 * @param {AbortSignal} signal
 */
export function createEditTools(editing, signal) {
  const { chosen, album, collection, refresh } = editing;
  const edits = createEdits(signal, refresh);
  /** @type {(act: (photos: string[]) => unknown) => () => Promise<unknown>} */
  const onPhotos = (act) => async () => {
    const photos = [...chosen].filter((id) => !isPostcard(id));
    return photos.length > 0 ? act(photos) : toast(t("album.choose"));
  };

  /** @param {string[]} photos */
  async function caption(photos) {
    const byId = new Map(album().pictures.map((picture) => [picture.id, picture]));
    const seen = photos.flatMap((id) => byId.get(id) ?? []).filter(({ isWrapped }) => !isWrapped);
    if (seen.length === 0) return toast(t("gift.solveFirst"));
    await writeCaptions(seen);
    chosen.clear();
    await refresh();
  }

  /** @param {string[]} photos */
  async function move(photos) {
    const to = await chooseDestination(album().collections, collection);
    if (!to) return;
    chosen.clear();
    await edits.move(groupsToMove(editing, photos, to.id), to.id);
    toast(t(to.id ? "collection.moved" : "collection.takenOut", { count: photos.length, name: to.name }));
  }

  async function remove() {
    const sentence = chosen.size > 0 ? await edits.remove([...chosen], () => chosen.clear()) : t("album.choose");
    if (sentence && !signal.aborted) toast(sentence);
  }

  const undoButton = () =>
    button("tool", "undo", t("action.undo"), () => {
      dismissToast();
      return edits.undo();
    });
  const tools = [
    button("tool", "caption", t("caption.title"), singly(onPhotos(caption))),
    button("tool", "folder", t("collection.move"), singly(onPhotos(move))),
    quick(button("tool", "rotate", t("album.rotate"), onPhotos(edits.rotate))),
    button("tool", "remove", t("album.remove"), singly(remove)),
  ];
  const [undo, laterUndo] = [undoButton(), undoButton()];
  return {
    element: el("div", { class: "toolbar" }, ...tools, undo),
    /** This stays on offer after the player has finished editing. */
    laterUndo,
    draw() {
      for (const tool of tools) setAttributes(tool, { "aria-disabled": String(chosen.size === 0) });
      setAttributes(undo, { "aria-disabled": String(!edits.canUndo()) });
      laterUndo.hidden = !edits.canUndo();
    },
  };
}
