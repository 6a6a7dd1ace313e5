// Draws the album's tiles: pictures, postcards, wrapped photos and collections.

import { el, icon, setVariables } from "../app/dom.js";
import { formatDay, formatList, t } from "../app/i18n.js";
import { settings } from "../app/settings.js";
import { emblem } from "../widgets/emblem.js";
import { pictureName, squareButton, thumbnail } from "../widgets/pictures.js";

/** @import { Entry } from "./entries.js" */

/** @param {Pick<Rust.AlbumCollection, "name">} collection */
export const collectionName = ({ name }) => name ?? t("collection.builtIn");

/** @param {Rust.AlbumCollection} collection */
export const collectionProgress = ({ done, pictures }) =>
  pictures.length > 0 ? t("collection.progress", { done, total: pictures.length }) : t("collection.empty");

/** @type {(entry: Entry, signal: AbortSignal) => HTMLElement} */
export function faceOf({ id, turns, postcard, isWrapped }, signal) {
  if (postcard) return postcard.picture ? thumbnail({ id: postcard.picture, turns }, signal) : emblem("mail");
  return isWrapped ? emblem("gift") : thumbnail({ id, turns }, signal);
}

/** @param {Entry} entry */
function standing({ puzzle, done, caption }) {
  if (!puzzle) return done && !caption ? [el("span", { class: "tag done" }, icon("check"), t("album.done"))] : [];
  const bar = el("span", { class: "tag progress scored" }, t("album.progress", { percent: puzzle.percent }));
  setVariables(bar, { part: `${puzzle.percent}%` });
  return [bar, el("span", { class: "tag unscored" }, icon("play"), t("daily.continue"))];
}

/**
 * A caption is a win's reward, so it shows only on a picture that is done, or while the player edits or searches.
 * @param {Entry & { isToday: boolean, isEditing: boolean, shows: { caption: boolean, date: boolean } }} entry
 * @param {AbortSignal} signal
 * @param {() => unknown} onClick
 */
export function pictureTile(entry, signal, onClick) {
  const { puzzle, done, postcard, isWrapped, isToday, isEditing, shows, takenOn } = entry;
  const caption = (done || shows.caption) && entry.caption;
  const date = shows.date && takenOn && formatDay(takenOn, { dateStyle: "medium" });
  const underWay = puzzle && (settings.calm ? t("daily.continue") : t("album.progress", { percent: puzzle.percent }));
  const progress = underWay || (done && t("album.done"));
  const words = [
    pictureName(entry),
    caption,
    date,
    isWrapped && t("gift.wrapped"),
    isToday && t("album.today"),
    !isEditing && progress,
  ];
  return squareButton(
    formatList(words.flatMap((word) => word || [])),
    onClick,
    faceOf(entry, signal),
    postcard && el("span", { class: "tag today" }, icon("mail"), t("postcard.title")),
    isToday && el("span", { class: "tag today" }, t("album.today")),
    el(
      "span",
      { class: "tile-foot" },
      ...(isEditing ? [] : standing(entry)),
      (caption || date) &&
        el(
          "span",
          { class: "tag tile-words" },
          caption && el("b", { dir: "auto" }, caption),
          date && el("small", {}, date),
        ),
    ),
    // A caption takes the place of the word Done, so that the two do not cover the photo.
    (isEditing || (done && caption && !puzzle)) &&
      el("span", { class: isEditing ? "tick" : "tick solved" }, icon("check")),
  );
}

/**
 * @param {Rust.AlbumCollection} collection
 * @param {AbortSignal} signal
 * @param {() => unknown} onClick
 */
export function collectionTile(collection, signal, onClick) {
  const { cover, done, pictures } = collection;
  const [name, progress] = [collectionName(collection), collectionProgress(collection)];
  const bar = el("i");
  setVariables(bar, { part: `${(100 * done) / Math.max(pictures.length, 1)}%` });
  const element = squareButton(
    formatList([name, ...(settings.calm ? [] : [progress]), t("collection.label")]),
    onClick,
    el(
      "span",
      { class: "cover-room" },
      cover ? thumbnail(cover, signal) : emblem(pictures.length > 0 ? "gift" : "folder"),
    ),
    el(
      "span",
      { class: "spine" },
      el("b", { dir: "auto" }, name),
      " ",
      el("small", {}, el("span", { class: "scored" }, progress), bar),
    ),
  );
  element.classList.add("collection");
  return element;
}
