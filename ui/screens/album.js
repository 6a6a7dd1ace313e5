// The album shows every picture and the progress of its puzzle. A tap on a picture plays it.

import { createEdits, isPostcard } from "../album/edits.js";
import { postcardTile } from "../album/postcard-tile.js";
import { sizeChoice } from "../album/size.js";
import { chooseSize } from "../album/sizes-sheet.js";
import { callAside, singly } from "../app/core.js";
import { button, el, icon, relabel, setAttributes, setVariables } from "../app/dom.js";
import { formatList, t } from "../app/i18n.js";
import { laterSheet } from "../app/later-sheet.js";
import { watchDate } from "../app/midnight.js";
import { goTo, goUp, showRoute } from "../app/navigation.js";
import { changeSetting, isHandheld } from "../app/settings.js";
import { quick } from "../app/taps.js";
import { ALBUM_KINDS, GAMES, lookOf, sizeChoices } from "../games/index.js";
import { claimImports, pickPhotos, playPostcard } from "../sheets/importing.js";
import { segments } from "../widgets/controls.js";
import { pictureButton, pictureName } from "../widgets/pictures.js";
import { header, leaveByEscape, present } from "../widgets/present.js";
import { roomShape } from "../widgets/room.js";
import { createShelf } from "../widgets/shelf.js";
import { dismissToast, toast } from "../widgets/toast.js";

/** @typedef {Rust.AlbumPicture & { postcard?: Rust.AlbumPostcard }} Entry */

/** The scroll position is kept, so that the player returns from a puzzle to the same place in a long album. */
let lastPlace = { first: "", top: 0 };

/**
 * Unsolved postcards come first, and solved ones come after the player's own photos.
 * @param {Rust.Album} album
 * @returns {Entry[]}
 */
function entriesOf({ game, pictures, postcards }) {
  const cards = postcards.map((postcard) => {
    const { slot, picture, percent, win } = postcard;
    const puzzle = percent === null ? null : { slot, percent };
    return { id: slot, name: t("postcard.title"), turns: 0, puzzle, done: picture !== null, win, postcard };
  });
  const isWaiting = (/** @type {Entry} */ { puzzle, done }) => puzzle !== null || !done;
  const end = pictures.findLastIndex(({ name, puzzle }) => name !== null || puzzle) + 1;
  return [
    ...cards.filter(isWaiting),
    ...pictures.slice(0, end),
    ...cards
      .filter((card) => !isWaiting(card) || (card.win && GAMES[game].keepsake))
      .map((card) => ({ ...card, puzzle: null })),
    ...pictures.slice(end),
  ];
}

/**
 * @param {HTMLElement} element
 * @param {Rust.AlbumPicture} picture
 * @param {boolean} isToday
 */
function addStanding(element, picture, isToday) {
  const { puzzle, done } = picture;
  const progress = puzzle && t("album.progress", { percent: puzzle.percent });
  const bar = el("span", { class: "tag progress scored" }, progress);
  setVariables(bar, { part: `${puzzle?.percent}%` });
  if (isToday) element.append(el("span", { class: "tag today" }, t("album.today")));
  if (puzzle) element.append(bar, el("span", { class: "tag unscored" }, icon("play"), t("daily.continue")));
  else if (done) element.append(el("span", { class: "tag done" }, icon("check"), t("album.done")));
  const words = [pictureName(picture), isToday && t("album.today"), progress ?? (done && t("album.done"))];
  setAttributes(element, { "aria-label": formatList(words.flatMap((word) => word || [])) });
}

/**
 * Goes on with a picture's puzzle, shows the finished one, or begins one.
 * @param {Rust.Kind} game
 * @param {Partial<Entry> & { id: string }} entry
 * @param {AbortSignal} signal
 */
async function playEntry(game, { id, puzzle, win, postcard }, signal) {
  if (!puzzle && win && GAMES[game].keepsake) return goTo(`#/finished/${win}`);
  if (!puzzle && GAMES[game].sizes) return chooseSize(game, id, signal);
  if (postcard && !GAMES[game].sizes) return playPostcard(id);
  const { slot } = puzzle ?? (await callAside("open_picture", { picture: id, room: roomShape() }));
  if (!signal.aborted) await goTo(`#/${game}/${slot}`, { resumes: true });
}

/** @param {Rust.Kind} current */
function gameSwitch(current) {
  /** @type {[Rust.Kind, string][]} */
  const games = ALBUM_KINDS.map((game) => [game, t(`game.${game}`)]);
  const element = segments(t("album.playAs"), games, current, (game) =>
    changeSetting("albumGame", game).finally(showRoute),
  );
  // The ids let the control keep the focus when the screen is drawn again.
  for (const input of element.querySelectorAll("input")) input.id = `album-${input.value}`;
  return element;
}

/** @param {import("../app/navigation.js").Visit} visit */
export async function show({ signal }) {
  let album = await callAside("album", {});
  const { game } = album;
  let isEditing = false;
  /** @type {Set<string>} */
  const chosen = new Set();
  const photos = () => [
    ...new Map(
      entriesOf(album)
        .filter(({ name }) => name !== null)
        .map((photo) => [photo.id, photo]),
    ).values(),
  ];

  const play = (/** @type {Parameters<typeof playEntry>[1]} */ entry) => playEntry(game, entry, signal);

  /** @type {(picture: Entry, signal: AbortSignal) => HTMLElement} */
  function item(picture, life) {
    const { id } = picture;
    function onClick() {
      if (!isEditing) return play(picture);
      if (!chosen.delete(id)) chosen.add(id);
      setAttributes(element, { "aria-pressed": String(chosen.has(id)) });
      drawControls();
    }
    const element = picture.postcard
      ? postcardTile(picture.postcard, life, onClick)
      : pictureButton(picture, life, onClick);
    if (isEditing) {
      setAttributes(element, { "aria-pressed": String(chosen.has(id)) });
      element.append(el("span", { class: "tick" }, icon("check")));
    } else
      addStanding(
        element,
        picture,
        id === album.today && picture === album.pictures.find(({ id }) => id === album.today),
      );
    return element;
  }

  function rotateChosen() {
    const pictures = [...chosen].filter((id) => !isPostcard(id));
    return pictures.length > 0 ? edits.rotate(pictures) : toast(t("album.choose"));
  }

  async function removeChosen() {
    const sentence = chosen.size > 0 ? await edits.remove([...chosen], () => chosen.clear()) : t("album.choose");
    if (sentence && !signal.aborted) toast(sentence);
  }

  /** @param {boolean} isOn */
  function setEditing(isOn) {
    isEditing = isOn;
    chosen.clear();
    scroller.scrollTop = 0;
    draw();
  }

  async function refresh() {
    album = await callAside("album", {});
    draw();
  }

  const edits = createEdits(signal, refresh);
  const size = el(
    "div",
    { class: "album-size" },
    gameSwitch(game),
    !GAMES[game].sizes && sizeChoice(sizeChoices[/** @type {keyof Rust.SizeChoices & Rust.Kind} */ (game)]),
  );
  const note = el("p", { class: "note" });
  const scroller = el("div", { class: "album-scroller" }, size, note);
  const shelf = createShelf(scroller, item, signal);
  scroller.append(shelf.element);
  const editButton = button("button", null, "", () => setEditing(!isEditing));
  const add = button("button primary", "plus", t("library.add"), pickPhotos);
  const showPostcard = laterSheet(
    signal,
    () => import("../sheets/postcard.js"),
    ({ sendPostcard }) => sendPostcard(signal),
  );
  const send = button("button", "mail", t("postcard.send"), showPostcard);
  const rotate = quick(button("button", "rotate", t("album.rotate"), rotateChosen));
  const remove = button("button", "remove", t("album.remove"), singly(removeChosen));
  const undo = button("button", "undo", t("action.undo"), () => {
    dismissToast();
    return edits.undo();
  });

  function drawControls() {
    const hasPhotos = album.postcards.length > 0 || album.pictures.some(({ name }) => name !== null);
    relabel(editButton, null, t(isEditing ? "album.finish" : "album.edit"));
    editButton.hidden = !hasPhotos && !isEditing;
    for (const part of [size, add, send]) part.hidden = isEditing;
    for (const part of [rotate, remove])
      setAttributes(part, { hidden: !isEditing, "aria-disabled": String(chosen.size === 0) });
    setAttributes(undo, { hidden: !isEditing && !edits.canUndo(), "aria-disabled": String(!edits.canUndo()) });
    note.hidden = hasPhotos && !isEditing;
    note.textContent = isEditing
      ? t("album.choose")
      : `${t("library.about")}${isHandheld ? "" : ` ${t("library.drop")}`}`;
  }

  function draw() {
    drawControls();
    shelf.show(isEditing ? photos() : entriesOf(album));
  }

  const leave = () => goUp("#/");
  leaveByEscape(signal, () => (isEditing ? setEditing(false) : leave()));
  claimImports(signal, async (only) => {
    // The album stays in view behind a sheet of sizes, so it must show the new photo first.
    if (!only || isEditing || GAMES[game].sizes) await refresh();
    if (only && !isEditing)
      await play(album.pictures.find(({ id, puzzle }) => id === only.id && puzzle && GAMES[game].sizes) ?? only);
  });
  watchDate(album.date, signal, async () => (await callAside("today", {})).date === album.date || refresh());
  present(
    lookOf(game),
    el(
      "main",
      { class: "album" },
      header([t("library.yours")], leave, editButton),
      scroller,
      el("div", { "data-toast-room": true }),
      el("div", { class: "album-actions" }, add, send, rotate, remove, undo),
    ),
  );
  draw();
  if (lastPlace.first === album.pictures[0].id) scroller.scrollTop = lastPlace.top;
  signal.addEventListener("abort", () => {
    lastPlace = { first: album.pictures[0].id, top: isEditing ? 0 : scroller.scrollTop };
  });
}
