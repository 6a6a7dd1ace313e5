// A child's shelf shows its games as pictures, and then the pictures to play them on. Nothing needs to be read.

import { callAside } from "../app/core.js";
import { button, el, icon } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { goTo, goToChildsGame, goUp, showRoute } from "../app/navigation.js";
import { SHELF_ROUTE } from "../app/settings.js";
import { lookOf } from "../games/index.js";
import { unlockButton } from "../play/lock.js";
import { pictureButton } from "../widgets/pictures.js";
import { header, leaveByEscape, present } from "../widgets/present.js";
import { createShelf } from "../widgets/shelf.js";

/** @type {(game: Rust.Kind, picture: string | undefined, signal: AbortSignal) => Promise<void>} */
async function play(game, picture, signal) {
  const view = await callAside("open_for_child", { game, picture });
  if (!signal.aborted) await goToChildsGame(view);
}

/** @type {(listed: Rust.ShelfGame, signal: AbortSignal) => HTMLElement} */
function gameButton({ game, asksForPicture }, signal) {
  const { title, attributes, art } = lookOf(game);
  const element = el("button", { type: "button", class: "child-game", "aria-label": title, ...attributes }, art());
  element.addEventListener("click", () =>
    asksForPicture ? goTo(`${SHELF_ROUTE}/${game}`) : play(game, undefined, signal),
  );
  return element;
}

export function showPadlock() {
  const again = button("button primary", "restart", t("action.playAgain"), showRoute);
  present(
    null,
    el(
      "main",
      { class: "album child", "data-locked": true },
      header([t("app.name")], showRoute, unlockButton()),
      el("div", { class: "album-actions" }, el("div", {}, again)),
    ),
  );
}

/** @param {import("../app/navigation.js").Visit} visit */
export async function show({ argument, signal }) {
  const { games, pictures } = await callAside("child_shelf", {});
  // With only one game there is nothing to choose but the picture.
  const chosen = games.find(({ game, asksForPicture }) => asksForPicture && (game === argument || games.length === 1));
  const canGoBack = chosen !== undefined && games.length > 1;
  const look = chosen ? lookOf(chosen.game) : null;
  const leave = () => canGoBack && goUp(SHELF_ROUTE);
  const body = el(
    "div",
    { class: chosen ? "album-scroller" : "child-games" },
    ...(chosen ? [] : games.map((game) => gameButton(game, signal))),
  );
  const top = header([look?.title ?? t("app.name")], leave, unlockButton());
  leaveByEscape(signal, leave);
  present(
    look,
    el(
      "main",
      { class: "album child", "data-locked": true, "data-child": canGoBack },
      top,
      body,
      el("div", { "data-toast-room": true }),
    ),
  );
  if (!chosen) return;
  /** @type {(info: Rust.PictureInfo, life: AbortSignal) => HTMLElement} */
  const tile = (info, life) => {
    const element = pictureButton(info, life, () => play(chosen.game, info.id, signal));
    if (chosen.done.includes(info.id)) element.append(el("span", { class: "tick solved" }, icon("check")));
    return element;
  };
  const shelf = createShelf(body, tile, signal);
  body.append(shelf.element);
  shelf.show(pictures);
}
