// The picture library: the player's photos, then the built-in pictures.

import { call } from "../app/core.js";
import { button, el, fill, setAttributes } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { isHandheld } from "../app/settings.js";
import { quick } from "../app/taps.js";
import { pictureName, thumbnailImage, thumbnailUrl } from "../widgets/pictures.js";
import { openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";
import { claimImports, pickPhotos } from "./importing.js";

/**
 * @param {string} [current] the picture to mark as chosen
 * @returns {Promise<Rust.PictureInfo | undefined>} the player's choice, once the sheet has closed
 */
export async function openLibrary(current) {
  const pictures = await call("pictures", {});
  /** @type {Rust.PictureInfo | undefined} */
  let chosen;
  const [own, builtIn] = [el("ul", { class: "shelf" }), el("ul", { class: "shelf" })];
  const add = button("button primary", "plus", t("library.add"), pickPhotos);
  const sheet = openSheet(
    t("library.title"),
    [
      el("h3", {}, t("library.yours")),
      el("p", { class: "note" }, t("library.about"), !isHandheld && ` ${t("library.drop")}`),
      own,
      el("h3", {}, t("library.builtIn")),
      builtIn,
    ],
    { kind: "wide", actions: [add] },
  );

  /** @param {Rust.PictureInfo} info */
  function choose(info) {
    chosen = info;
    sheet.close();
  }

  // Only thumbnails near the view hold pixels, so hundreds of photos cost what a screenful does.
  /** @type {WeakMap<Element, AbortController>} */
  const loads = new WeakMap();
  const nearView = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        loads.get(target)?.abort();
        target.removeAttribute("src");
        if (!isIntersecting) continue;
        const load = new AbortController();
        loads.set(target, load);
        sheet.signal.addEventListener("abort", () => load.abort(), { signal: load.signal });
        // A photo whose file has gone keeps its name and its Remove button.
        thumbnailUrl(target.getAttribute("data-picture") ?? "", load.signal).then(
          (src) => src && setAttributes(target, { src }),
          () => {},
        );
      }
    },
    { root: own.parentElement, rootMargin: "400px" },
  );

  /** @param {Rust.PictureInfo} info */
  function item(info) {
    const name = pictureName(info);
    const image = thumbnailImage(info.turns);
    image.dataset.picture = info.id;
    nearView.observe(image);
    const attributes = {
      type: "button",
      class: "picture-choice",
      title: name,
      "aria-current": info.id === current && "true",
    };
    const pick = el(
      "button",
      attributes,
      el("span", { class: "picture-frame" }, image),
      el("span", { class: "picture-name" }, name),
    );
    pick.addEventListener("click", () => choose(info));
    const element = el("li", {}, pick);
    if (info.name === null) return element;

    async function rotate() {
      Object.assign(info, await call("rotate_photo", { picture: info.id }));
      setAttributes(image, { "data-turns": info.turns });
    }
    /** @param {boolean} removed */
    async function setRemoved(removed) {
      await call("set_photo_removed", { picture: info.id, removed });
      element.hidden = removed;
      (removed ? add : pick).focus();
      if (removed) toast(t("library.removed", { name }), { action: [t("action.undo"), () => setRemoved(false)] });
    }
    element.append(
      quick(button("icon-button on-picture rotate", "rotate", t("library.rotate", { name }), rotate)),
      button("icon-button on-picture remove", "remove", t("library.remove", { name }), () => setRemoved(true)),
    );
    return element;
  }

  /** @param {Rust.PictureInfo[]} all */
  function list(all) {
    nearView.disconnect();
    fill(own, ...all.filter(({ name }) => name !== null).map(item));
    fill(builtIn, ...all.filter(({ name }) => name === null).map(item));
  }
  list(pictures);

  claimImports(sheet.signal, async ({ added, refused }) => {
    if (added.length === 1 && refused.length === 0) choose(added[0]);
    else list(await call("pictures", {}));
  });
  await new Promise((resolve) => sheet.signal.addEventListener("abort", resolve));
  nearView.disconnect();
  return chosen;
}
