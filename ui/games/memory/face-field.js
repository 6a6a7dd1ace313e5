// In the deck editor, the player fills in each face by typing a word, or by choosing and cropping a picture.

import { call } from "../../app/core.js";
import { button, el, fill } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { createFramer } from "../../widgets/framer.js";
import { ask, openSheet } from "../../widgets/sheet.js";
import { drawing, nameOf, photo, smallCard, word } from "./faces.js";

/** @import { FormSheet } from "../game.js" */

/**
 * @param {FormSheet} form
 * @returns {Promise<Rust.Face | undefined>}
 */
function choosePicture(form) {
  const counts = new Map(form.sizeChoices.decks);
  /** @type {(deck: Rust.Deck, halves: string[]) => string[]} */
  const namesOf = (deck, halves) =>
    Array.from({ length: counts.get(deck) ?? 0 }, (_, at) => halves.map((half) => `${deck}-${at + 1}${half}`)).flat();
  const names = [...namesOf("pictures", [""]), ...namesOf("partners", ["a", "b"]), ...namesOf("numbers", ["b"])];
  return ask((answer) => {
    const tiles = names.map(drawing).map((face) => {
      const tile = el("button", { type: "button", "aria-label": nameOf(face, 0) }, smallCard(face, form.signal));
      tile.addEventListener("click", () => answer(face));
      return tile;
    });
    const photos = button("button primary", "picture", t("library.yours"), async () => {
      const info = await form.choosePicture();
      if (info) answer(photo(info.id, info.turns));
    });
    return openSheet(t("action.picture"), [el("div", { class: "tiles drawings" }, ...tiles)], { actions: [photos] });
  });
}

/**
 * @param {Rust.PictureInfo} info
 * @param {Rust.Face & { kind: "photo" }} face
 * @returns {Promise<Rust.Face | undefined>}
 */
async function frame(info, face) {
  const framer = createFramer();
  const framing = await call("fit_frame", { picture: info.id, columns: 1, rows: 1, hasSquareTiles: true });
  return ask((answer) => {
    const whole = button("button", null, t("deck.wholePhoto"), () => answer(photo(info.id, info.turns)));
    const done = button("button primary", null, t("deck.thisPart"), () => {
      const cut = framer.read();
      if (cut) answer({ kind: "photo", ...cut });
    });
    const sheet = openSheet(t("action.picture"), [framer.element], { actions: [whole, done] });
    // A card is small, so the player may zoom in much further than on a puzzle and still get a sharp picture.
    framer.show(
      info,
      { ...framing, maxZoom: 4 * framing.maxZoom },
      face.frame ? { ...face, frame: face.frame } : undefined,
    );
    return sheet;
  });
}

/**
 * @param {Rust.Face | null} face
 * @param {string} label
 * @param {FormSheet} form
 * @param {(face: Rust.Face | null) => void} onChange
 */
export function faceField(face, label, form, onChange) {
  const element = el("div", { class: "face-field" });

  /** @param {Rust.Face | null | undefined} next It is undefined if the player cancelled. */
  function set(next) {
    if (next === undefined) return;
    onChange(next);
    draw(next);
    /** @type {HTMLElement} */ (element.firstChild).focus();
  }

  /** @param {Rust.Face} shown */
  async function change(shown) {
    const info = shown.kind === "photo" && (await call("pictures", {})).find(({ id }) => id === shown.picture);
    set(await (info ? frame(info, shown) : choosePicture(form)));
  }

  /** @param {Rust.Face | null} shown */
  function draw(shown) {
    if (shown && shown.kind !== "word") {
      const card = button("icon-button", null, t("deck.changeFace", { label }), () => change(shown));
      card.append(smallCard(shown, form.signal));
      return fill(
        element,
        card,
        button("icon-button", "close", t("deck.clearFace", { label }), () => set(null)),
      );
    }
    const input = el("input", {
      type: "text",
      dir: "auto",
      maxlength: 80,
      value: shown?.text,
      placeholder: t("deck.word"),
      "aria-label": label,
    });
    input.addEventListener("input", () => onChange(input.value.trim() ? word(input.value) : null));
    fill(
      element,
      input,
      button("icon-button", "picture", t("deck.pictureFace", { label }), async () => set(await choosePicture(form))),
    );
  }

  draw(face);
  return element;
}
