// The album shows a postcard as an envelope until its puzzle has been solved.

import { el, icon } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { pictureButton } from "../widgets/pictures.js";

/**
 * @param {Rust.AlbumPostcard} postcard
 * @param {AbortSignal} signal
 * @param {() => unknown} onClick
 */
export function postcardTile({ picture }, signal, onClick) {
  const label = el("span", { class: "tag today" }, icon("mail"), t("postcard.title"));
  if (picture) {
    const element = pictureButton({ id: picture, name: t("postcard.title"), turns: 0 }, signal, onClick);
    element.append(label);
    return element;
  }
  const envelope = el(
    "button",
    { type: "button", class: "picture-choice envelope", "aria-label": t("postcard.title") },
    icon("mail"),
    label,
  );
  envelope.addEventListener("click", () => onClick());
  return envelope;
}
