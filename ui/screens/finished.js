// Shows a finished picture to be looked at, with its figures and dates, and its time-lapse.

import { chooseSize } from "../album/sizes-sheet.js";
import { callAside, singly } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { describeError, formatDate, formatList, formatMoment, formatTime, t } from "../app/i18n.js";
import { goAcross, goUp } from "../app/navigation.js";
import { isHandheld } from "../app/settings.js";
import { describeSize, GAMES, lookOf, withStylesOf } from "../games/index.js";
import { rewardOf } from "../play/reward.js";
import { dropdown } from "../widgets/controls.js";
import { header, leaveByEscape, present } from "../widgets/present.js";
import { toast } from "../widgets/toast.js";

/** @param {Rust.View} view */
function facts({ game, size, elapsedMs, begunAt, wonAt, aid }) {
  const [begun, finished] = [begunAt ?? wonAt, wonAt].map((time) => formatDate(time ?? 0));
  return [
    el("h2", {}, describeSize(game, size)),
    el("p", { class: "scored" }, formatList([formatTime(elapsedMs), ...(aid ? [t("records.aid.coach")] : [])])),
    el("p", { class: "note" }, t(begun === finished ? "finished.on" : "finished.between", { begun, finished })),
  ];
}

/**
 * Lets the player switch to the other times that they finished this picture.
 * @param {Rust.Keepsake} keepsake
 */
function otherTimes({ view, others }) {
  const all = [
    { id: view.id, size: view.size, wonAt: view.wonAt ?? 0 },
    ...others.map(({ win, size }) => ({ ...win, size })),
  ];
  const options = all
    .sort((one, other) => other.wonAt - one.wonAt)
    .map(({ id, size, wonAt }) =>
      el(
        "option",
        { value: id, selected: id === view.id },
        formatList([GAMES[view.game].pieces(size), formatMoment(wonAt)]),
      ),
    );
  return others.length > 0 && dropdown(t("earlier.won"), options, (id) => goAcross(`#/finished/${id}`));
}

/** @param {import("../app/navigation.js").Visit} visit */
export async function show({ argument, part, signal }) {
  const id = Math.trunc(Number(argument)) || 0;
  const keepsake = await callAside("keepsake", { id });
  const { view, source } = keepsake;
  const module = await withStylesOf(view.game, GAMES[view.game].keepsake?.());
  const picture = await module?.createKeepsake(keepsake, { signal, refuse: (error) => toast(describeError(error)) });
  if (!picture) return;
  const words = await rewardOf(view);
  const send = singly(async () => {
    if (await callAside("send_time_lapse", { id, title: t("finished.save") })) toast(t("finished.saved"));
  });
  const actions = el(
    "div",
    { class: "win-actions" },
    button("button primary", "play", t("finished.watch"), picture.play),
    button("button", "export", t(isHandheld ? "finished.share" : "finished.save"), send),
    source !== null &&
      button(
        "button",
        null,
        t("action.playAgain"),
        singly(() => chooseSize(view.game, source, signal, view.size)),
      ),
  );
  leaveByEscape(signal, goUp);
  present(
    lookOf(view.game),
    el(
      "main",
      { class: "game keepsake" },
      header([t(`game.${view.game}`)], goUp),
      el("div", { class: "stage" }, picture.element),
      el("div", { class: "messages", "data-toast-room": true }),
      el(
        "div",
        { class: "footer" },
        el("section", { class: "win" }, ...facts(view), words, otherTimes(keepsake), actions),
      ),
    ),
  );
  if (part === "watch") picture.play();
}
