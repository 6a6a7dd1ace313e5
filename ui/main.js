import { call, onPhotosWaiting } from "./core.js";
import { offer } from "./games.js";
import { describeError } from "./i18n.js";
import { letterOf } from "./keyboard.js";
import { showRoute } from "./router.js";
import { toast } from "./screens/toast.js";
import { applySettings } from "./settings.js";

const importing = () => import("./screens/importing.js");
const importWaitingPhotos = async () => (await importing()).importWaitingPhotos();

/** @param {Event} event */
const isInText = ({ target }) => target instanceof Element && target.closest("textarea, code") !== null;

// A refusal that no screen handles in its own way is still told.
addEventListener("unhandledrejection", (event) => toast(describeError(event.reason)));

addEventListener("contextmenu", (event) => {
  if (!isInText(event)) event.preventDefault();
});

// Rust reads the clipboard, and webviews send `paste` only to text fields, so the key is the signal.
addEventListener("keydown", async (event) => {
  const isPaste = letterOf(event) === "v" && (event.ctrlKey || event.metaKey) && !event.repeat;
  if (isPaste && !isInText(event)) await (await importing()).pastePhotos();
});

const startup = await call("startup", {});
Object.assign(offer, startup.offer);
await applySettings(startup.settings);
await showRoute();
if (startup.notices.length > 0) toast(startup.notices.map(describeError).join("\n"), { lasts: true });
await onPhotosWaiting(importWaitingPhotos);
await importWaitingPhotos();
