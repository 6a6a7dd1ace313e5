// Brings in the photos that wait in the shell's inbox, with progress and a way to cancel.

import { call, callAside, channel, createQueue } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { describeError, t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { offerWayBack } from "../play/way-back.js";
import { roomShape } from "../widgets/room.js";
import { openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";

/**
 * @typedef {(report: Rust.ImportReport) => Promise<void>} Receiver
 */

/** A quick import shows no progress, which would only flicker. */
const PROGRESS_AFTER_MS = 200;

const oneAtATime = createQueue();

/** @type {Receiver} */
async function playFirst({ added: [first] }) {
  if (!first) return;
  const { game } = await call("play_picture", { picture: first.id, room: roomShape() });
  await goTo(`#/${game}`);
  await offerWayBack({ game });
}

let receive = playFirst;

/**
 * Until `signal` aborts, imported photos go to `receiver` and do not start a game.
 * @param {AbortSignal} signal
 * @param {Receiver} receiver
 */
export function claimImports(signal, receiver) {
  receive = receiver;
  signal.addEventListener("abort", () => {
    receive = playFirst;
  });
}

async function importWithProgress() {
  const bar = el("progress", { max: 100, "aria-label": t("import.title") });
  const count = el("p", { class: "note" });
  /** @type {import("../widgets/sheet.js").Sheet | undefined} */
  let sheet;
  let isDone = false;
  const timer = setTimeout(() => {
    const cancel = button("button", null, t("action.cancel"), () => sheet?.close());
    sheet = openSheet(t("import.title"), [bar, count], { actions: [cancel] });
    sheet.signal.addEventListener("abort", () => isDone || call("cancel_import", {}));
  }, PROGRESS_AFTER_MS);
  const progress = channel((/** @type {Rust.ImportProgress} */ step) => {
    bar.value = step.percent;
    if (step.count > 1) count.textContent = t("import.progress", { number: step.number, total: step.count });
  });
  try {
    return await callAside("import_photos", { progress });
  } finally {
    isDone = true;
    clearTimeout(timer);
    sheet?.close();
  }
}

/** @param {Rust.ImportReport} report */
function tellOutcome({ added, refused }) {
  if (refused.length > 0) {
    const items = refused.map(([name, error]) =>
      el("li", {}, el("b", {}, name || t("picture.pasted")), el("span", {}, describeError(error))),
    );
    const done = button("button primary", null, t("action.gotIt"), () => sheet.close());
    const content = [
      el("ul", { class: "refusals" }, ...items),
      added.length > 0 && el("p", { class: "note" }, t("import.added", { count: added.length })),
    ];
    const sheet = openSheet(t("import.refused", { count: refused.length }), content, { actions: [done] });
  } else if (added.length > 1) toast(t("import.added", { count: added.length }));
}

export function importWaitingPhotos() {
  return oneAtATime(async () => {
    const report = await importWithProgress();
    // A cancelled batch keeps what was already in, and starts no game.
    await receive(report.cancelled ? { ...report, added: [] } : report);
    tellOutcome(report);
  });
}

export async function pickPhotos() {
  await callAside("pick_photos", { title: t("library.add"), photos: t("import.photos"), all: t("import.allFiles") });
  await importWaitingPhotos();
}

export async function pastePhotos() {
  await callAside("paste_photos", {});
  await importWaitingPhotos();
}
