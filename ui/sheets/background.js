// This module listens for what can arrive on any screen: the keyboard, notices, and pictures or files.

import { startAnnouncer } from "../app/announcer.js";
import { call, onPhotosWaiting } from "../app/core.js";
import { letterOf } from "../app/keyboard.js";
import { keepSheetsAboveKeyboard } from "../app/keyboard-room.js";
import { settings } from "../app/settings.js";
import { withLaterStyles } from "../app/styles.js";
import { keepBarsInTheme } from "../app/system-bars.js";
import { showNotices } from "../widgets/notices.js";

const NOTICES_EVERY_MS = 5000;

const importing = () => withLaterStyles(import("./importing.js"));
// While the app is locked for a child, new photos wait until it is unlocked.
const importWaitingPhotos = async () => settings.lockedTo || (await importing()).importWaitingPhotos();

/** @param {Event} event */
const isInText = ({ target }) => target instanceof Element && target.closest("textarea, code, [type=text]") !== null;

/** @param {Rust.Failure[]} notices These are the troubles that Rust found at the launch. */
export async function startListening(notices) {
  keepBarsInTheme();
  keepSheetsAboveKeyboard();
  addEventListener("contextmenu", (event) => {
    if (!isInText(event)) event.preventDefault();
  });
  // Webviews send `paste` only to text fields, so the page watches for the keys and Rust reads the clipboard.
  addEventListener("keydown", async (event) => {
    const isPaste = letterOf(event) === "v" && (event.ctrlKey || event.metaKey) && !event.repeat;
    if (isPaste && !isInText(event) && !settings.lockedTo) await (await importing()).pastePhotos();
  });
  await Promise.all([showNotices(notices), startAnnouncer()]);
  // Rust can find trouble later, while it checks a large database or opens a damaged save, so the page keeps asking.
  setInterval(() => document.hidden || showNotices(), NOTICES_EVERY_MS);
  addEventListener("lockchange", importWaitingPhotos);
  await onPhotosWaiting(importWaitingPhotos);
  // Most launches bring no file, and so need not load the code for importing.
  if ((await call("last_waiting_file", {})) !== null || (await call("waiting_archives", {})) > 0)
    await importWaitingPhotos();
}
