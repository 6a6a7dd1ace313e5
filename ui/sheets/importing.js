// This module imports the photos that the player has picked, dropped or shared. It shows progress, and can be
// cancelled.

import { playAdded, playPostcard } from "../album/playing.js";
import { call, callAside, createQueue } from "../app/core.js";
import { t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { settings } from "../app/settings.js";
import { isSheetOpen } from "../app/sheet-stack.js";
import { untilUnlocked } from "../play/lock.js";
import { offerWayBack } from "../play/way-back.js";
import { toast } from "../widgets/toast.js";
import { addPhotos, tellOutcome } from "./adding.js";

/**
 * A receiver is called once photos have been imported. `only` is set if the player chose exactly one.
 * @typedef {(only: Rust.PictureInfo | undefined, all: Rust.PictureInfo[]) => unknown} Receiver
 */

const oneAtATime = createQueue();
/** This is the number of the last waiting file that a batch has been made for. */
let lastQueued = 0;
let batchesLeft = 0;

/** @param {string} picture */
async function playFreely(picture) {
  const { game } = await call("play_picture", { picture });
  await goTo(`#/${game}`);
  await offerWayBack({ game });
}

/** @type {{ receive: Receiver, collection?: string }[]} Only the last claim gets the photos. */
const claims = [];

/**
 * Until `signal` aborts, imported photos go to `receive` and do not start a game.
 * @param {AbortSignal} signal
 * @param {Receiver} receive
 * @param {string} [collection] Photos that come in no folder go into this.
 */
export function claimImports(signal, receive, collection) {
  const claim = { receive, collection };
  claims.push(claim);
  signal.addEventListener("abort", () => claims.splice(claims.indexOf(claim), 1));
}

/**
 * If the player cancels, the photos already imported are kept, and nothing opens.
 * @param {import("./adding.js").Report} report
 * @param {(picture: string) => unknown} play
 * @param {boolean} isChoosing It is true while the player chooses pictures in a sheet, which must stay open.
 */
async function open({ added, postcards: [postcard], collections, refused, cancelled }, play, isChoosing) {
  const [[first, second], receive] = [added, claims.at(-1)?.receive];
  const mayLeave = !cancelled && !isChoosing;
  if (mayLeave && collections.length > 0) await goTo(collections.length > 1 ? "#/album" : `#/album/${collections[0]}`);
  else if (mayLeave && postcard) await playPostcard(postcard);
  else if (first && receive) await receive(second || cancelled || refused.length > 0 ? undefined : first, added);
  else if (second && !cancelled && play === playAdded) await goTo("#/album");
  else if (first && !cancelled) await play(first.id);
}

/** @param {{ collection?: string, last: number, isAside: boolean }} batch */
async function importAndOpen(batch) {
  await untilUnlocked();
  const play = (await call("came_by_command_line", {})) ? playFreely : playAdded;
  const isChoosing = claims.length > 0 && isSheetOpen();
  const report = await addPhotos({ ...batch, offersPlay: !isChoosing });
  const { added, postcards, collections, known, repeats, cancelled, isAside } = report;
  if (!isAside) await open(report, play, isChoosing);
  const isOneNew = added.length + postcards.length === 1 && known + repeats + collections.length === 0;
  const isShown = isOneNew && !cancelled && !isAside && !(isChoosing && postcards.length > 0);
  const areLoose = collections.length === 0 && !batch.collection && !isChoosing;
  return { told: tellOutcome(report, isShown, areLoose ? added.map(({ id }) => id) : []) };
}

/** @param {number} last The batch has the files up to the one with this number. */
function queueBatch(last) {
  // A batch that must wait for a long one may start in the middle of a game, so it never takes the screen.
  const batch = { collection: claims.at(-1)?.collection, last, isAside: batchesLeft > 0 };
  if (batch.isAside) toast(t("import.next"));
  lastQueued = last;
  batchesLeft++;
  return oneAtATime(() => importAndOpen(batch)).finally(() => batchesLeft--);
}

export async function importWaitingPhotos() {
  // A batch with no files would still show its progress, if the app were slow to answer.
  const last = (await call("last_waiting_file", {})) ?? 0;
  const photos = last > lastQueued ? await queueBatch(last) : null;
  if ((await call("waiting_archives", {})) === 0) return;
  await photos?.told;
  if (!settings.lockedTo) await (await import("./archives.js")).offerWaitingArchives();
}

export async function pickPhotos() {
  await callAside("pick_photos", { title: t("library.add"), photos: t("import.photos"), all: t("import.allFiles") });
  await importWaitingPhotos();
}

/** @param {boolean} isZipped */
export async function pickFolder(isZipped) {
  await callAside("pick_folder", { title: t(isZipped ? "import.zip" : "import.folder"), isZipped });
  await importWaitingPhotos();
}

export async function pastePhotos() {
  await callAside("paste_photos", {});
  await importWaitingPhotos();
}
