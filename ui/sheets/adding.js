// Adds the waiting photos behind a sheet of progress, and tells the player what became of them.

import { showAdding } from "../album/adding-bar.js";
import { makeCollection } from "../album/collection-sheets.js";
import { playAdded } from "../album/playing.js";
import { callAside, runJob } from "../app/core.js";
import { button, el, setAttributes } from "../app/dom.js";
import { describeError, t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { albumPlace } from "../play/album-place.js";
import { untilUnlocked } from "../play/lock.js";
import { openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";
import { createProgressSheet } from "./progress.js";

/**
 * `isAside` is true if the player has gone on to play meanwhile, and must not be interrupted.
 * @typedef {Rust.ImportReport & { cancelled: boolean, isAside: boolean }} Report
 */

/**
 * @param {{ collection?: string, last: number, offersPlay: boolean, isAside: boolean }} options Single photos go into `collection`.
 * @returns {Promise<Report>}
 */
export async function addPhotos({ collection, last, offersPlay, isAside }) {
  const wish = new AbortController();
  /** @type {Rust.PhotoInHand | undefined} */
  let inHand;
  const play = button("button primary", "play", t("import.playFirst"), () => {
    if (!inHand?.first) return;
    isAside = true;
    sheet.close();
    albumPlace.collection = inHand.collections[0] ?? collection;
    return playAdded(inHand.first);
  });
  const sheet = createProgressSheet(t("import.title"), () => wish.abort(), play);
  if (isAside) sheet.close();
  function stop() {
    wish.abort();
    return job;
  }
  const job = runJob("import_photos", { collection, last }, wish.signal, ({ percent, detail }) => {
    inHand = /** @type {Rust.PhotoInHand | null} */ (detail) ?? inHand;
    if (percent === null) return;
    const { number = 1, count = 1, first = null } = inHand ?? {};
    const text = count > 1 ? t("import.progress", { number, total: count }) : "";
    setAttributes(play, { hidden: !offersPlay || count === 1, "aria-disabled": String(first === null) });
    sheet.show(percent, text);
    if (isAside) showAdding({ text, percent, collection: inHand?.collections.at(-1) ?? collection ?? null, stop });
  });
  try {
    // This job keeps what it has added, so it has a result even if it is cancelled.
    const { result, cancelled } = await job;
    return { .../** @type {Rust.ImportReport} */ (result), cancelled, isAside };
  } finally {
    sheet.close();
    if (isAside) showAdding(null);
  }
}

/** @param {Report} report */
function summary({ added, known, postcards, repeats, leftOut, passedOver, cancelled }) {
  const fresh = added.length - known;
  const isFruitless = (cancelled || (passedOver > 0 && known === 0)) && postcards.length === 0;
  const sentences = [
    cancelled && t("error.cancelled"),
    fresh > 0 ? t("import.added", { count: fresh }) : isFruitless && t("import.noneAdded"),
    postcards.length > 0 && t("postcard.inAlbum", { count: postcards.length }),
    known > 0 && t("import.known", { count: known }),
    repeats > 0 && t("import.repeats", { count: repeats }),
    leftOut > 0 && t("data.leftOut"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @type {(refused: Report["refused"], text: string, offer?: [string, () => unknown]) => Promise<unknown>} */
function listRefusals(refused, text, offer) {
  const items = refused.map(([name, error]) =>
    el("li", {}, el("b", {}, name || t("picture.pasted")), el("span", {}, describeError(error))),
  );
  const done = button("button primary", null, t("action.gotIt"), () => sheet.close());
  const other =
    offer &&
    button("button", null, offer[0], () => {
      sheet.close();
      return offer[1]();
    });
  const content = [el("ul", { class: "refusals" }, ...items), text && el("p", { class: "note" }, text)];
  const sheet = openSheet(t("import.refused", { count: refused.length }), content, { actions: [other, done] });
  return sheet.closed;
}

/** @param {string[]} photos */
async function gather(photos) {
  const made = await makeCollection();
  if (!made) return;
  await callAside("move_photos", { photos, to: made.id });
  await goTo(`#/album/${made.id}`);
}

/**
 * Settles once the player has read any refusals.
 * @param {Report} report
 * @param {boolean} isShown It is true if the batch was one new photo or postcard, which is now on screen.
 * @param {string[]} loose These photos of the batch can become a collection.
 */
export async function tellOutcome(report, isShown, loose) {
  const [{ refused, isAside }, text] = [report, summary(report)];
  await untilUnlocked();
  const offer =
    loose.length > 1 ? /** @type {[string, () => unknown]} */ ([t("collection.make"), () => gather(loose)]) : undefined;
  if (refused.length === 0) return void (text && !isShown && toast(text, { action: offer }));
  if (!isAside) return listRefusals(refused, text, offer);
  const action = /** @type {[string, () => unknown]} */ ([t("import.which"), () => listRefusals(refused, text, offer)]);
  toast(`${text}\n${t("import.refused", { count: refused.length })}`.trim(), { lasts: true, action });
}
