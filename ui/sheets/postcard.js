// In this sheet the player writes a postcard and sends it.

import { callAside, singly } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { describeError, formatTime, t } from "../app/i18n.js";
import { isHandheld, settings } from "../app/settings.js";
import { toggle } from "../widgets/controls.js";
import { copyable } from "../widgets/copyable.js";
import { jpegUrl } from "../widgets/pictures.js";
import { openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";
import { openLibrary } from "./library.js";

/**
 * @param {Rust.Draft} draft
 * @param {AbortSignal} screen
 */
function writePostcard(draft, screen) {
  if (screen.aborted) return;
  const offered = settings.calm ? null : draft.result;
  let result = offered;
  const card = el("img", { class: "postcard", alt: t("postcard.title"), draggable: "false" });
  const greeting = el("input", { type: "text", class: "line", dir: "auto" });
  const written = () => ({ ...draft, result, greeting: greeting.value });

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
      el("label", { class: "text-field" }, el("span", {}, t("postcard.greeting")), greeting),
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
  jpegUrl(callAside("draw_postcard", { draft: written() }), signal).then(
    (url) => url && card.setAttribute("src", url),
    (error) => toast(describeError(error)),
  );
}

/**
 * Asks the player to choose a picture, and then opens a postcard of it.
 * @param {AbortSignal} screen
 */
export async function sendPostcard(screen) {
  const chosen = await openLibrary();
  if (chosen) writePostcard(await callAside("draft_postcard", { picture: chosen.id }), screen);
}

/** @param {import("../play/match.js").Match} match */
export async function sendPostcardOf({ saveKey, signal }) {
  writePostcard(await callAside("draft_postcard_of", saveKey), signal);
}
