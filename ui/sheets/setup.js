// In this sheet the player chooses the next game's size, options and picture. Each game supplies its own form.

import { call, callAside, singly } from "../app/core.js";
import { button, el, fill } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { changeSettings } from "../app/settings.js";
import { GAMES, sizeChoices } from "../games/index.js";
import { miniature } from "../play/miniature.js";
import { isSpeedSession } from "../play/purpose.js";
import { createFramer } from "../widgets/framer.js";
import { openOptions } from "../widgets/options-sheet.js";
import { choosePictures, openLibrary } from "./library.js";
import { seriesRows } from "./series.js";

/** @import { Match } from "../play/match.js" */

/**
 * Makes a field in which the player crops the picture, with a button to choose another.
 * @param {Rust.View} view
 * @param {Rust.PictureInfo[]} library
 * @param {Rust.PictureInfo | undefined} chosen
 * @param {(picture: Rust.PictureInfo) => Promise<Rust.Framing>} fit
 */
function pictureField(view, library, chosen, fit) {
  const [current] = view.pictures;
  let info = chosen ?? library.find(({ id }) => id === current?.picture) ?? library[0];
  const framer = createFramer();
  let fitted = Promise.resolve();
  function refit() {
    const picture = info;
    fitted = fit(picture).then((framing) => framer.show(picture, framing, current));
    return fitted;
  }
  const change = button("button", "picture", t("setup.changePicture"), async () => {
    info = (await openLibrary(info.id)) ?? info;
    await refit();
  });
  return {
    element: el("div", { class: "picture-field preview" }, framer.element, view.purpose.mode !== "album" && change),
    refit,
    read: () => fitted.then(framer.read),
  };
}

/**
 * @param {Match} match
 * @param {Rust.PictureInfo} [chosen] The form starts with this picture in place of the current game's.
 */
export async function openSetup(match, chosen) {
  const [{ createForm }, library] = await Promise.all([GAMES[match.saveKey.game].form(), call("pictures", {})]);
  const { view } = match;
  const life = new AbortController();
  const form = await createForm(view, {
    sizeChoices,
    library,
    signal: life.signal,
    choosePicture: openLibrary,
    choosePictures,
    pictureField: (fit) => pictureField(view, library, chosen, fit),
  });
  if (match.signal.aborted) return life.abort();
  const span = new Map(sizeChoices.marathons).get(view.game);
  const series = span && (isSpeedSession(view) || view.leg) ? seriesRows(view.size, span) : null;
  const deal = singly(async () => {
    const [{ settings: chosen = {}, deck, choice, picture }, { slot }] = [await form.read(), match.saveKey];
    const code = await call("code_of", { choice, series: series?.read() });
    const dealt = await (deck
      ? call("set_up_deck", { code, deck, slot })
      : call("set_up_game", { code, picture, slot }));
    const saved = changeSettings(chosen);
    sheet.close();
    await Promise.all([saved, match.replace(dealt)]);
  });
  const sample = el("div", { class: "sample preview" });
  const sheet = openOptions(t("setup.title"), [...form.rows, ...(series?.rows ?? []), sample], deal);
  let sampled = "";
  async function followChoices() {
    sample.hidden = form.showsPicture?.() ?? false;
    if (sample.hidden) return;
    const { choice } = await form.read();
    const code = await call("code_of", { choice });
    if (code === sampled) return;
    sampled = code;
    fill(sample, miniature(callAside("sample", { code }), sheet.signal));
    await series?.fitTo(choice);
  }
  // Choices that cannot be dealt yet keep the last sample, and Start says what is wrong with them.
  const follow = () => followChoices().catch(() => {});
  for (const type of ["input", "change", "click"]) sheet.body.addEventListener(type, follow);
  follow();
  sheet.closed.then(() => life.abort());
}

/** @param {Match} match */
export async function choosePicture(match) {
  const chosen = await openLibrary(match.view.pictures[0]?.picture);
  if (chosen) await openSetup(match, chosen);
}
