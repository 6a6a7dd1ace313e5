// In these sheets a parent locks the app for a child: to the game on screen, or to a shelf of their choosing.

import { collectionName } from "../album/tiles.js";
import { callAside, singly } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { changeSetting, SHELF_ROUTE, settings } from "../app/settings.js";
import { ALBUM_KINDS, DECK_KIND, KINDS } from "../games/index.js";
import { lock } from "../play/lock.js";
import { choice, dropdown, toggle } from "../widgets/controls.js";
import { openMenuSheet } from "../widgets/menu-sheet.js";
import { openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";

/** @type {Rust.ChildSize[]} */
const SIZES = ["tiny", "small", "bigger"];

/** @param {string} [shown] This is the id of the collection that the parent is looking at. */
export async function prepareShelf(shown) {
  const collections = (await callAside("album", {})).collections.filter(({ cover }) => cover);
  const last = settings.childShelf;
  // Photos are handed over only by choice, so the built-in pictures come first if the parent has chosen none.
  const isChosen = (/** @type {Rust.AlbumCollection} */ { id }) => id === (shown ?? last?.collection);
  const first = collections.find(isChosen) ?? collections[collections.length - 1];
  const games = new Set(last?.games ?? [...ALBUM_KINDS, DECK_KIND]);
  const shelf = { collection: first.id, size: last?.size ?? SIZES[1] };
  const handOver = singly(async () => {
    if (games.size === 0) return toast(t("child.noGame"));
    await changeSetting("childShelf", { ...shelf, games: KINDS.filter((game) => games.has(game)) }).finally(() =>
      lock(SHELF_ROUTE),
    );
  });
  openSheet(
    t("child.title"),
    [
      el("p", { class: "note" }, t("child.promise")),
      dropdown(
        t("collection.label"),
        collections.map((listed) =>
          el("option", { value: listed.id, selected: listed === first }, collectionName(listed)),
        ),
        (collection) => Object.assign(shelf, { collection }),
      ),
      choice(
        t("child.age"),
        SIZES.map((size) => [size, t(`child.${size}`)]),
        shelf.size,
        (size) => Object.assign(shelf, { size }),
      ),
      el(
        "div",
        {},
        ...KINDS.map((game) =>
          toggle(t(`game.${game}`), games.has(game), (isOn) => (isOn ? games.add(game) : games.delete(game))),
        ),
      ),
    ],
    { actions: [button("button primary", "lock", t("child.handOver"), handOver)] },
  );
}

export function chooseLock() {
  openMenuSheet(t("lock.title"), [
    ["lock", "lock.thisGame", () => lock(location.hash)],
    ["size", "child.title", () => prepareShelf(), "child.about"],
  ]);
}
