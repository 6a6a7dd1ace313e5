// This screen reviews a finished game by stages if it has them, and otherwise move by move.

import { callAside } from "../app/core.js";
import { el } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { goTo, goUp } from "../app/navigation.js";
import { GAMES, lookOf } from "../games/index.js";
import { createScore } from "../play/score.js";
import { reviewMoves } from "../review/moves.js";
import { reviewStages } from "../review/stages.js";
import { createViewer } from "../review/viewer.js";
import { header, leaveByEscape, present } from "../widgets/present.js";
import { partSwitch } from "../widgets/tabs.js";

/** When the player leaves a review to practise, this keeps their place, so that Back returns to it. */
let bookmark = { address: "", place: /** @type {number[]} */ ([]) };

/** @param {import("../app/navigation.js").Visit} visit */
export async function show({ argument, part, signal }) {
  const [id, address] = [Math.trunc(Number(argument)) || 0, location.hash];
  const place = bookmark.address === address ? bookmark.place : [];
  bookmark = { address: "", place: [] };
  const viewer = await createViewer(await callAside("replay", { id }), signal);
  const { game, size, offers } = viewer.replay.view;

  /** @type {import("../review/viewer.js").Practise} */
  async function practise(dealt, place) {
    const { slot } = await dealt;
    bookmark = { address, place };
    await goTo(`#/${game}/${slot}`);
  }

  const isByStages = offers.stages && part !== "moves";
  const score = createScore(signal, el("p", { class: "chip" }, GAMES[game].pieces(size)));
  const { controls, ready } = isByStages
    ? await reviewStages(viewer, place, practise)
    : reviewMoves(viewer, place, practise, (view) => score.draw({ ...view, clock: "stopped" }));
  await ready;
  leaveByEscape(signal, goUp);
  present(
    lookOf(game),
    el(
      "main",
      { class: "game review" },
      header([t("review.title"), t(`game.${game}`)], goUp),
      offers.stages
        ? partSwitch("review", `#/review/${id}`, ["stages", "moves"], isByStages ? "stages" : "moves")
        : score.element,
      el("div", { class: "toast-room", "data-toast-room": true }),
      el("div", { class: "stage" }, viewer.room),
      viewer.status.element,
      el("div", { class: "footer" }, ...controls),
    ),
  );
}
