// The card that a win puts in the toolbar's place, so that the solved board stays in view.

import { button, el, setVariables } from "../dom.js";
import { formatClock, formatSeconds, t } from "../i18n.js";
import { animate } from "../motion.js";

/** @import { MemoryBoard, View } from "../types.js" */

const CONFETTI = 44;
const GOLDEN_RATIO = 0.618034;

/**
 * Spread by the golden ratio, which looks scattered and needs no random number.
 * @param {HTMLElement} stage
 */
async function throwConfetti(stage) {
  const { clientWidth: width, clientHeight: height } = stage;
  const layer = stage.appendChild(el("div", { class: "confetti" }));
  const flights = Array.from({ length: CONFETTI }, (_, at) => {
    const piece = layer.appendChild(el("i"));
    const [across, up] = [((at * GOLDEN_RATIO) % 1) - 0.5, 0.45 + (0.5 * at) / CONFETTI];
    setVariables(piece, { hue: at * 47 });
    const pose = (/** @type {number} */ part, /** @type {number} */ rise) =>
      `translate(${across * width * part}px, ${-rise * height}px) rotate(${across * 1400 * part}deg)`;
    const keyframes = [
      { transform: pose(0, 0), opacity: 1, easing: "cubic-bezier(.1,.7,.4,1)" },
      { transform: pose(0.8, up), opacity: 1, offset: 0.35, easing: "ease-in" },
      { transform: pose(1.05, up - 0.6), opacity: 0 },
    ];
    return animate(piece, keyframes, 1700 + (at % 7) * 90, { easing: "linear", delay: 200 + (at % 5) * 40 });
  });
  await Promise.all(flights);
  layer.remove();
}

/** @param {View} view */
function headline({ game, board }) {
  const scores = game === "memory" ? /** @type {MemoryBoard} */ (board).scores : [];
  if (scores.length < 2) return t("win.title");
  return scores[0] === scores[1] ? t("win.draw") : t("win.player", { player: scores[0] > scores[1] ? 1 : 2 });
}

/**
 * @param {import("./match.js").Match} match
 * @param {HTMLElement | null} stage where to celebrate; null for a game that was won earlier
 */
export function createWinCard(match, stage) {
  const { view } = match;
  if (stage) throwConfetti(stage);
  const time =
    view.game === "memory" || view.elapsedMs < 60_000 ? formatSeconds(view.elapsedMs) : formatClock(view.elapsedMs);
  const setup = () => import("./setup.js");
  return el(
    "section",
    { class: "win", role: "alert" },
    el("h2", {}, headline(view)),
    el("p", { class: "win-result" }, t("win.result", { count: view.moves, time })),
    el(
      "div",
      { class: "win-actions" },
      button("button primary", null, t("action.playAgain"), match.newGame),
      view.game === "swap"
        ? button("button", null, t("action.otherPicture"), async () => (await setup()).choosePicture(match))
        : button("button", null, t("action.otherSize"), async () => (await setup()).openSetup(match)),
    ),
  );
}
