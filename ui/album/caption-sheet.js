// In this sheet the player writes a caption for each of the chosen photos in turn.

import { callAside, createQueue, singly } from "../app/core.js";
import { button, el, fill, relabel } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { pictureName, thumbnail } from "../widgets/pictures.js";
import { openSheet } from "../widgets/sheet.js";
import { countedField } from "../widgets/text-field.js";

/**
 * What has been typed is saved however the sheet is left. It settles once that is done.
 * @param {Rust.AlbumPicture[]} photos
 */
export async function writeCaptions(photos) {
  let at = 0;
  const inOrder = createQueue();
  const picture = el("div", { class: "caption-picture", role: "img" });
  const save = (photo = photos[at].id, text = field.input.value) =>
    inOrder(() => callAside("set_caption", { photo, text }));
  const goOn = singly(async () => {
    await save();
    if (at === photos.length - 1 || sheet.signal.aborted) return sheet.close();
    at++;
    draw();
  });
  const field = countedField(t("caption.about"), { onEnter: goOn });
  const next = button("button primary", null, "", goOn);

  function draw() {
    fill(picture, thumbnail(photos[at], sheet.signal));
    picture.ariaLabel = pictureName(photos[at]);
    relabel(next, null, t(at < photos.length - 1 ? "album.next" : "album.finish"));
    field.input.value = photos[at].caption ?? "";
    field.input.dispatchEvent(new Event("input"));
    field.input.focus();
  }

  const sheet = openSheet(t("caption.title"), [picture, field.element], { actions: [next] });
  document.addEventListener("visibilitychange", () => save(), { signal: sheet.signal });
  draw();
  await sheet.closed;
  await save();
}
