// Decides what the album's shelf shows: its top level, one collection, or what the player is looking for.

import { t } from "../app/i18n.js";
import { GAMES } from "../games/index.js";
import { pictureName } from "../widgets/pictures.js";

/**
 * @typedef {Rust.AlbumPicture & { postcard?: Rust.AlbumPostcard }} Entry
 * @typedef {"all" | "new" | "underWay" | "done"} Standing
 * @typedef {{ text: string, standing: Standing }} Search
 */

/** @type {Record<Standing, (entry: Entry) => boolean>} */
const HAS_STANDING = {
  all: () => true,
  new: ({ puzzle, done }) => !puzzle && !done,
  underWay: ({ puzzle }) => puzzle !== null,
  done: ({ done }) => done,
};
export const STANDINGS = /** @type {Standing[]} */ (Object.keys(HAS_STANDING));

export const isOwn = (/** @type {{ name: string | null }} */ { name }) => name !== null;

/** Case, accents and the shape of an apostrophe make no difference to a search. */
const folded = (/** @type {string} */ text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u064b-\u0652'‘’]/g, "")
    .toLowerCase();

/**
 * @param {Rust.Album} album
 * @returns {Entry[]}
 */
function postcardsOf({ game, postcards }) {
  return postcards.map((postcard) => {
    const { slot, picture, greeting, percent, win } = postcard;
    const puzzle = percent === null ? null : { game, slot, percent };
    const plain = { turns: 0, caption: greeting, takenOn: null, isWrapped: false, isLoose: true };
    return { ...plain, id: slot, name: t("postcard.title"), puzzle, done: picture !== null, win, postcard };
  });
}

/**
 * Unsolved postcards and puzzles under way come first. The built-in pictures are one tile once there are photos.
 * @param {Rust.Album} album
 * @returns {(Entry | Rust.AlbumCollection)[]}
 */
function topLevel(album) {
  const { game, pictures, collections, today } = album;
  const [cards, hasPhotos] = [postcardsOf(album), pictures.some(isOwn)];
  const isWaiting = (/** @type {Entry} */ { puzzle, done }) => puzzle !== null || !done;
  const isUpFront = (/** @type {Entry} */ entry) => entry.puzzle !== null || (entry.id === today && isOwn(entry));
  const rest = pictures.filter((entry) => !isUpFront(entry));
  return [
    ...cards.filter(isWaiting),
    ...pictures.filter(isUpFront),
    ...collections.filter(isOwn),
    ...rest.filter(({ isLoose }) => isLoose),
    ...cards
      .filter((card) => !isWaiting(card) || (card.win && GAMES[game].keepsake))
      .map((card) => ({ ...card, puzzle: null })),
    ...rest.filter((entry) => !hasPhotos && !isOwn(entry)),
    ...collections.filter((collection) => hasPhotos && !isOwn(collection)),
  ];
}

/**
 * Lists each picture once, with its latest puzzle if that is under way.
 * @param {Rust.Album} album
 * @param {Rust.AlbumCollection | undefined} collection
 * @returns {Entry[]}
 */
function picturesOf(album, collection) {
  const byId = new Map();
  for (const entry of [...postcardsOf(album), ...album.pictures]) if (!byId.has(entry.id)) byId.set(entry.id, entry);
  return collection ? collection.pictures.map((id) => byId.get(id)) : [...byId.values()];
}

/**
 * A picture that is being played again is followed by its finished one, where the game keeps those.
 * @type {(album: Rust.Album, entries: Entry[]) => Entry[]}
 */
const withFinished = ({ game }, entries) =>
  entries.flatMap((entry) =>
    entry.puzzle && entry.win && GAMES[game].keepsake
      ? [
          { ...entry, done: false },
          { ...entry, puzzle: null },
        ]
      : entry,
  );

/**
 * At the top level, a search looks through every collection.
 * @param {Rust.Album} album
 * @param {Rust.AlbumCollection | undefined} collection
 * @param {{ search: Search | null, isEditing: boolean }} mode
 * @returns {(Entry | Rust.AlbumCollection)[]}
 */
export function entriesOf(album, collection, { search, isEditing }) {
  const pictures = picturesOf(album, collection);
  const all = isEditing ? pictures.filter(isOwn) : withFinished(album, pictures);
  if (!search) return collection ? all : isEditing ? all.filter(({ isLoose }) => isLoose) : topLevel(album);
  const words = folded(search.text).split(/\s+/).filter(Boolean);
  const hidesBuiltIn = !collection && words.length === 0 && album.pictures.some(isOwn);
  return all.filter((entry) => {
    const text = words.length > 0 ? folded(isOwn(entry) ? (entry.caption ?? "") : pictureName(entry)) : "";
    const isAside = hidesBuiltIn && !isOwn(entry) && HAS_STANDING.new(entry);
    return HAS_STANDING[search.standing](entry) && !isAside && words.every((word) => text.includes(word));
  });
}
