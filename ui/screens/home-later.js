// The home screen loads these parts once it has been painted.

import { callAside, logFault } from "../app/core.js";
import { el, fill } from "../app/dom.js";
import { laterSheet } from "../app/later-sheet.js";
import { goTo } from "../app/navigation.js";
import { settings } from "../app/settings.js";
import { isSheetOpen } from "../app/sheet-stack.js";
import { GAMES, lookOf } from "../games/index.js";
import { albumPlace } from "../play/album-place.js";
import { miniature } from "../play/miniature.js";
import { emblem } from "../widgets/emblem.js";
import { paint, readTiles } from "../widgets/pictures.js";

export { watchDate } from "../app/midnight.js";

/** The lead's photo is fetched at most this wide, which is sharp enough for a large window. */
const MOST_PIXELS = 1200;

/**
 * Shows the lead's photo or its board. A picture that is still a secret shows as an envelope or a present.
 * @type {(room: HTMLElement, lead: Rust.Lead, game: Rust.Kind, signal: AbortSignal) => Promise<void>}
 */
export async function showLead(room, lead, game, signal) {
  if (signal.aborted) return;
  if (lead.kind === "unfinished" && !GAMES[game].hasAlbum)
    return fill(room, miniature(callAside("glimpse", { game, slot: lead.slot }), signal));
  const mode = lead.kind === "unfinished" && lead.purpose.mode;
  if (lead.kind === "postcard" || mode === "postcard") return fill(room, emblem("mail"));
  if (lead.kind === "picture" ? lead.isWrapped : mode === "wrapped") return fill(room, emblem("gift"));
  const picture = lead.picture?.id;
  const width = Math.min(Math.ceil(room.clientWidth * devicePixelRatio), MOST_PIXELS);
  const reply = picture && (await callAside("preview", { picture, width }).catch(logFault));
  const canvas = el("canvas");
  fill(room, reply ? paint(canvas, readTiles(reply).images[0]) : lookOf(game).art());
  // WebKit would otherwise keep the pixels long after the screen has gone.
  signal.addEventListener("abort", () => Object.assign(canvas, { width: 0, height: 0 }));
}

/** @type {(lead: Rust.Lead, signal: AbortSignal) => Promise<unknown>} */
export async function playLead(lead, signal) {
  albumPlace.collection = (lead.kind === "picture" && lead.collection) || undefined;
  if (lead.kind === "unfinished") return signal.aborted || goTo(`#/${lead.game}/${lead.slot}`, { resumes: true });
  const { playEntry, playPostcard } = await import("../album/playing.js");
  if (lead.kind === "postcard") return isSheetOpen() || playPostcard(lead.slot);
  return isSheetOpen() || playEntry(settings.albumGame, { id: lead.picture.id, isWrapped: lead.isWrapped }, signal);
}

export const addPhotos = async () => (await import("../sheets/importing.js")).pickPhotos();

/** @param {AbortSignal} signal */
export function showSettings(signal) {
  return laterSheet(
    signal,
    () => import("../sheets/settings.js"),
    ({ openSettings }) => isSheetOpen() || openSettings(),
  )();
}
