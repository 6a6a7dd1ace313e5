// In this sheet the player writes a postcard and sends it.

import { call, callAside, createQueue, singly } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { describeError, formatTime, t } from "../app/i18n.js";
import { isHandheld, settings } from "../app/settings.js";
import { toggle } from "../widgets/controls.js";
import { copyable } from "../widgets/copyable.js";
import { jpegUrl } from "../widgets/pictures.js";
import { openSheet } from "../widgets/sheet.js";
import { countCharacters, countedField } from "../widgets/text-field.js";
import { toast } from "../widgets/toast.js";
import { drawLettering } from "./lettering.js";
import { openLibrary } from "./library.js";

/** This must match the limit in the `postcard` crate. */
const MOST_GREETING_CHARS = 60;
const MOST_NAME_CHARS = 30;

/**
 * @param {Rust.Draft} draft
 * @param {AbortSignal} screen
 */
async function writePostcard(draft, screen) {
  const size = await call("lettering_size", { draft });
  if (screen.aborted) return;
  const offered = settings.calm ? null : draft.result;
  let result = offered;
  const card = el("img", { class: "postcard", alt: t("postcard.title"), draggable: "false" });
  const greeting = countedField(t("postcard.greeting"), { most: MOST_GREETING_CHARS, count: countCharacters });
  const sender = el("input", { type: "text", class: "line", dir: "auto", maxlength: MOST_NAME_CHARS });
  function lettering() {
    const name = sender.value.trim();
    return drawLettering(
      [t(name ? "postcard.printFrom" : "postcard.printTitle", { name }), t("postcard.printHow")],
      size,
    );
  }
  const written = () => ({ ...draft, result, greeting: greeting.input.value, lettering: lettering() });

  const inOrder = createQueue();
  /** @type {string | undefined} */
  let previewed;
  // Drawing takes longer than typing a letter, so only the latest name is drawn.
  const preview = () =>
    inOrder(async () => {
      if (previewed === sender.value || signal.aborted) return;
      previewed = sender.value;
      const url = await jpegUrl(callAside("draw_postcard", { draft: { ...draft, lettering: lettering() } }), signal);
      if (url) card.setAttribute("src", url);
    }).catch((error) => toast(describeError(error)));
  sender.addEventListener("input", preview);

  const send = singly(async () => {
    if (await callAside("send_postcard", { draft: written(), title: t("postcard.send") })) toast(t("postcard.saved"));
  });
  const copy = singly(async () => {
    await callAside("copy_postcard", { draft: written() });
    toast(t("postcard.copied"));
  });
  const actions = isHandheld
    ? [button("button primary", "mail", t("postcard.share"), send)]
    : [
        button("button", "copy", t("postcard.copy"), copy),
        button("button primary", "export", t("postcard.save"), send),
      ];
  const { signal } = openSheet(
    t("postcard.send"),
    [
      card,
      el("label", { class: "text-field" }, el("span", {}, t("postcard.from")), sender),
      greeting.element,
      offered &&
        toggle(
          t("postcard.withResult"),
          true,
          (isOn) => {
            result = isOn ? offered : null;
          },
          t("win.result", { count: offered.moves, time: formatTime(offered.elapsedMs) }),
        ),
      copyable(t("postcard.tell"), t("postcard.how")),
    ],
    { actions },
  );
  preview();
}

/**
 * Asks the player to choose a picture, and then opens a postcard of it.
 * @param {AbortSignal} screen
 */
export async function sendPostcard(screen) {
  const chosen = await openLibrary();
  if (chosen) await writePostcard(await callAside("draft_postcard", { picture: chosen.id }), screen);
}

/** @param {import("../play/match.js").Match} match */
export async function sendPostcardOf({ saveKey, signal }) {
  await writePostcard(await callAside("draft_postcard_of", saveKey), signal);
}
