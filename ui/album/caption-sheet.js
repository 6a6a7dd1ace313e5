// In this sheet the player writes a caption for each of the chosen photos in turn.

import { callAside, createQueue, singly } from "../app/core.js";
import { button, el, fill, relabel } from "../app/dom.js";
import { describeError, t } from "../app/i18n.js";
import { pictureName, thumbnail } from "../widgets/pictures.js";
import { tellOfDataChange } from "../widgets/removing.js";
import { openSheet } from "../widgets/sheet.js";
import { countedField } from "../widgets/text-field.js";
import { toast } from "../widgets/toast.js";

/**
 * What has been typed is saved however the sheet is left. It settles once that is done.
 * @param {Rust.AlbumPicture[]} photos
 * @returns {Promise<void>}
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
  const rest = [{ ...photos[at], caption: field.input.value }, ...photos.slice(at + 1)];
  // A caption that was refused can be taken up again, so that none of it is lost.
  await save().catch((error) =>
    toast(describeError(error), { action: [t("album.edit"), () => writeCaptions(rest).then(tellOfDataChange)] }),
  );
}
