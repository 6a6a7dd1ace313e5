// The album shows the collections, and every picture with the progress of its puzzle. A tap on a picture plays it.

import { addingBar } from "../album/adding-bar.js";
import { createCollectionList } from "../album/collection-list.js";
import { createEditTools } from "../album/edit-tools.js";
import { entriesOf, isOwn } from "../album/entries.js";
import { createFinder } from "../album/finder.js";
import { playChoices } from "../album/play-choices.js";
import { createDeckButtons, playAdded, playEntry } from "../album/playing.js";
import { collectionName, collectionProgress, collectionTile, pictureTile } from "../album/tiles.js";
import { callAside } from "../app/core.js";
import { button, el, fill, relabel, setAttributes } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { laterSheet } from "../app/later-sheet.js";
import { watchDate } from "../app/midnight.js";
import { goTo, goUp } from "../app/navigation.js";
import { isHandheld } from "../app/settings.js";
import { GAMES, lookOf } from "../games/index.js";
import { albumPlace } from "../play/album-place.js";
import { claimImports, pickPhotos } from "../sheets/importing.js";
import { header, leaveByEscape, present } from "../widgets/present.js";
import { createShelf } from "../widgets/shelf.js";

/** @import { Search } from "../album/entries.js" */

/**
 * The player returns from a puzzle to the same place in a long album, and to the same search.
 * @type {Map<string | undefined, { first: string, top: number, search: Search | null }>}
 */
const lastPlaces = new Map();

/** A window this large has a side panel. This must match styles/album.css. */
const hasSidePanel = matchMedia("(min-width: 1000px) and (min-height: 521px)");

/** @param {import("../app/navigation.js").Visit} visit */
export async function show({ argument, signal }) {
  let album = await callAside("album", {});
  const { game } = album;
  const collection = () => album.collections.find(({ id }) => id === argument);
  // A collection that has been removed leaves its route behind in history, and that shows the top level.
  const id = collection()?.id;
  const isFixed = collection()?.name === null;
  albumPlace.collection = id;
  let [isEditing, hasChosenPuzzle] = [false, false];
  let search = lastPlaces.get(id)?.search ?? null;
  /** @type {Set<string>} */
  const chosen = new Set();

  /** Each item holds all that its tile shows, so the shelf can tell which tiles have changed. */
  function items() {
    const entries = entriesOf(album, collection(), { search, isEditing });
    const today = isEditing ? undefined : entries.find(({ id }) => id === album.today);
    const shows = { caption: isEditing || Boolean(search?.text.trim()), date: isEditing || search !== null };
    return entries.map((entry) =>
      "cover" in entry ? entry : { ...entry, isToday: entry === today, isEditing, shows },
    );
  }

  /** @type {(item: ReturnType<typeof items>[number], signal: AbortSignal) => HTMLElement} */
  function tile(item, life) {
    if ("cover" in item) return collectionTile(item, life, () => goTo(`#/album/${item.id}`));
    const element = pictureTile(item, life, () => {
      hasChosenPuzzle = !isEditing;
      if (!isEditing) return playEntry(game, item, signal);
      if (!chosen.delete(item.id)) chosen.add(item.id);
      drawControls();
    });
    setAttributes(element, { "data-id": item.id, "aria-pressed": isEditing && String(chosen.has(item.id)) });
    return element;
  }

  /** @param {boolean} isOn */
  function setEditing(isOn) {
    isEditing = isOn;
    chosen.clear();
    scroller.scrollTop = 0;
    draw();
  }

  /** @param {Search | null} next */
  function setSearch(next) {
    search = next;
    fill(finder, search && createFinder(search, draw, refresh));
    scroller.scrollTop = 0;
    draw();
  }

  function tickAll() {
    const all = items();
    if (all.every(({ id }) => chosen.has(id))) chosen.clear();
    else for (const { id } of all) chosen.add(id);
    drawControls();
  }

  async function refresh() {
    [album] = await Promise.all([callAside("album", {}), decks?.refresh()]);
    draw();
  }

  const tools = createEditTools({ chosen, album: () => album, collection: id, refresh }, signal);
  const decks = id ? createDeckButtons(id) : undefined;
  const gameChoices = el("div", {}, ...playChoices(game));
  const choices = el("div", { class: "album-size" }, gameChoices, decks?.element);
  const [finder, note] = [el("div"), el("p", { class: "note", role: "status" })];
  const all = button("button", null, t("album.all"), tickAll);
  const scroller = el("div", { class: "album-scroller" }, finder, el("div", { class: "album-note" }, note, all));
  const collectionList = createCollectionList(id);
  const side = el("div", { class: "album-side" }, collectionList.element);
  const placeChoices = () => (hasSidePanel.matches ? side : scroller).prepend(choices);
  hasSidePanel.addEventListener("change", placeChoices, { signal });
  placeChoices();
  const shelf = createShelf(scroller, tile, signal);
  scroller.append(shelf.element);
  const edit = button("button", null, "", () => setEditing(!isEditing));
  const find = button("tool", "find", t("find.title"), () => {
    setSearch(search ? null : { text: "", standing: "all" });
    // A phone's keyboard would cover the photos, which the player may only want to narrow down.
    if (!isHandheld) finder.querySelector("input")?.focus();
  });
  const showMenu = laterSheet(
    signal,
    () => import("../sheets/album-menu.js"),
    ({ openAlbumMenu }) => openAlbumMenu(album, collection(), { signal, refresh }),
  );
  const actions = el(
    "div",
    { class: "album-actions" },
    !isFixed && button("button primary", "plus", t("library.add"), pickPhotos),
    find,
    button("tool", "more", t("album.more"), showMenu),
    tools.laterUndo,
  );
  const leave = () => goUp(id ? "#/album" : "#/");
  const top = header([""], leave, edit);

  function drawControls() {
    relabel(edit, null, t(isEditing ? "album.finish" : "album.edit"));
    choices.hidden = isEditing || search !== null;
    [actions.hidden, tools.element.hidden, all.hidden] = [isEditing, !isEditing, !isEditing];
    setAttributes(find, { "aria-pressed": String(search !== null) });
    for (const element of shelf.element.querySelectorAll("[aria-pressed]"))
      setAttributes(element, { "aria-pressed": String(chosen.has(element.getAttribute("data-id") ?? "")) });
    tools.draw();
  }

  /** @param {number} count This many tiles are on the shelf. */
  function noteFor(count) {
    if (search && count === 0) return t("find.nothing");
    if (isEditing) return t("album.choose");
    if (id) return count === 0 ? t("collection.howToFill") : "";
    const isFirstVisit = album.postcards.length === 0 && !album.pictures.some(isOwn);
    return isFirstVisit ? `${t("library.about")}${isHandheld ? "" : ` ${t("library.drop")}`}` : "";
  }

  function draw() {
    const [shown, own] = [items(), collection()];
    // A photo that a search has hidden must not be removed unseen.
    const ids = new Set(shown.map(({ id }) => id));
    for (const ticked of chosen) if (!ids.has(ticked)) chosen.delete(ticked);
    const progress = own && el("small", { class: "scored" }, collectionProgress(own));
    fill(top.children[1], el("bdi", {}, own ? collectionName(own) : t("library.yours")), progress);
    edit.hidden = !isEditing && entriesOf(album, own, { search, isEditing: true }).length === 0;
    // The sender has chosen the game and size of a gift's puzzles.
    gameChoices.hidden =
      own !== undefined && shown.length > 0 && shown.every((item) => "isWrapped" in item && item.isWrapped);
    note.textContent = noteFor(shown.length);
    collectionList.draw(album.collections);
    drawControls();
    shelf.show(shown);
  }

  leaveByEscape(signal, () => (isEditing ? setEditing(false) : search ? setSearch(null) : leave()));
  claimImports(
    signal,
    async (only) => {
      // The album stays in view behind a sheet of sizes, so it must show the new photo first.
      if (!only || isEditing || GAMES[game].sizes) await refresh();
      if (only && !isEditing) await playAdded(only.id);
    },
    isFixed ? undefined : id,
  );
  addEventListener("datachange", refresh, { signal });
  watchDate(album.date, signal, async () => (await callAside("today", {})).date === album.date || refresh());
  await decks?.refresh();
  setSearch(search);
  const toasts = el("div", { "data-toast-room": true });
  present(
    lookOf(game),
    el(
      "main",
      { class: "album" },
      top,
      side,
      scroller,
      toasts,
      el("div", { class: "album-foot" }, addingBar(refresh, signal), actions, tools.element),
    ),
  );
  draw();
  const first = () => items()[0]?.id ?? "";
  if (lastPlaces.get(id)?.first === first()) scroller.scrollTop = lastPlaces.get(id)?.top ?? 0;
  signal.addEventListener("abort", () => {
    // A search lasts through a puzzle that it found, but not through a visit to any other screen.
    const isPuzzle = hasChosenPuzzle && location.hash.split("/")[1] in GAMES;
    lastPlaces.set(id, { first: first(), top: isEditing ? 0 : scroller.scrollTop, search: isPuzzle ? search : null });
  });
}
