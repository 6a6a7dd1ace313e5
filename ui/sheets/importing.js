// This module imports the photos that the player has picked, dropped or shared. It shows progress, and can be
// cancelled.

import { chooseSize } from "../album/sizes-sheet.js";
import { call, callAside, createQueue } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { describeError, t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { isSheetOpen } from "../app/sheet-stack.js";
import { GAMES } from "../games/index.js";
import { offerWayBack } from "../play/way-back.js";
import { roomShape } from "../widgets/room.js";
import { openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";
import { withProgress } from "./progress.js";

/**
 * A receiver is called once photos have been imported. `only` is set if the player chose exactly one.
 * @typedef {(only: Rust.PictureInfo | undefined, all: Rust.PictureInfo[]) => unknown} Receiver
 */

const oneAtATime = createQueue();

/** @param {Rust.PictureInfo} photo */
async function playInAlbum({ id }) {
  const { game, pictures } = await callAside("album", {});
  const puzzle = GAMES[game].sizes && pictures.find((picture) => picture.id === id)?.puzzle;
  if (GAMES[game].sizes && !puzzle) return chooseSize(game, id);
  const { slot } = puzzle || (await callAside("open_picture", { picture: id, room: roomShape() }));
  await goTo(`#/${game}/${slot}`, { resumes: true });
}

/** @param {string} slot */
export async function playPostcard(slot) {
  const { game } = await call("open_postcard", { slot });
  await goTo(`#/${game}/${slot}`, { resumes: true });
}

/** @param {Rust.PictureInfo} photo */
async function playFreely({ id }) {
  const { game } = await call("play_picture", { picture: id, room: roomShape() });
  await goTo(`#/${game}`);
  await offerWayBack({ game });
}

/** @type {Receiver[]} Only the last receiver gets the photos. */
const receivers = [];

/**
 * Until `signal` aborts, imported photos go to `receiver` and do not start a game.
 * @param {AbortSignal} signal
 * @param {Receiver} receiver
 */
export function claimImports(signal, receiver) {
  receivers.push(receiver);
  signal.addEventListener("abort", () => receivers.splice(receivers.indexOf(receiver), 1));
}

/** @typedef {Rust.ImportReport & { cancelled: boolean }} Report */

/** @returns {Promise<Report>} */
async function importWithProgress() {
  const { result, cancelled } = await withProgress(t("import.title"), "import_photos", {}, (detail) => {
    const { number, count } = /** @type {Rust.PhotoInHand} */ (detail);
    return count > 1 ? t("import.progress", { number, total: count }) : "";
  });
  // This job keeps what it has added, so it has a result even if it is cancelled.
  return { .../** @type {Rust.ImportReport} */ (result), cancelled };
}

/** @param {Report} report */
function summary({ added, known, postcards, repeats, cancelled }) {
  const fresh = added.length - known;
  const sentences = [
    cancelled && t("error.cancelled"),
    fresh > 0 ? t("import.added", { count: fresh }) : cancelled && postcards.length === 0 && t("import.noneAdded"),
    postcards.length > 0 && t("postcard.inAlbum", { count: postcards.length }),
    known > 0 && t("import.known", { count: known }),
    repeats > 0 && t("import.repeats", { count: repeats }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * Settles once the player has read any refusals.
 * @param {Report} report
 * @param {boolean} isUnseen It is true if nothing on screen shows what was imported.
 */
async function tellOutcome(report, isUnseen) {
  const { added, known, repeats, refused, cancelled } = report;
  const text = summary(report);
  if (refused.length > 0) {
    const items = refused.map(([name, error]) =>
      el("li", {}, el("b", {}, name || t("picture.pasted")), el("span", {}, describeError(error))),
    );
    const done = button("button primary", null, t("action.gotIt"), () => sheet.close());
    const content = [el("ul", { class: "refusals" }, ...items), text && el("p", { class: "note" }, text)];
    const sheet = openSheet(t("import.refused", { count: refused.length }), content, { actions: [done] });
    await sheet.closed;
  } else if (isUnseen || added.length + report.postcards.length > 1 || known + repeats > 0 || cancelled) toast(text);
}

async function importAndOpen() {
  const play = (await call("came_by_command_line", {})) ? playFreely : playInAlbum;
  const report = await importWithProgress();
  const [[first, second], receive] = [report.added, receivers.at(-1)];
  // If the player cancels, the photos already imported are kept, and no game starts.
  // A postcard does not start either while the player is choosing pictures in a sheet.
  const [postcard] = report.cancelled || (receive && isSheetOpen()) ? [] : report.postcards;
  if (postcard) await playPostcard(postcard);
  else if (first && receive)
    await receive(second || report.cancelled || report.refused.length > 0 ? undefined : first, report.added);
  else if (first && !report.cancelled) await play(first);
  return { told: tellOutcome(report, !postcard && report.postcards.length > 0) };
}

export async function importWaitingPhotos() {
  // This runs at every launch, so it first checks that files are waiting. Otherwise a slow launch would show progress.
  const photos = await oneAtATime(async () => ((await call("waiting_files", {})) > 0 ? importAndOpen() : null));
  if ((await call("waiting_archives", {})) === 0) return;
  await photos?.told;
  await (await import("./archives.js")).offerWaitingArchives();
}

export async function pickPhotos() {
  await callAside("pick_photos", { title: t("library.add"), photos: t("import.photos"), all: t("import.allFiles") });
  await importWaitingPhotos();
}

export async function pastePhotos() {
  await callAside("paste_photos", {});
  await importWaitingPhotos();
}
