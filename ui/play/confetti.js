import { el, setVariables } from "../app/dom.js";
import { animate } from "../app/motion.js";

const CONFETTI = 44;
const GOLDEN_RATIO = 0.618034;

/**
 * The pieces are spread by the golden ratio, which looks scattered and needs no random number.
 * @param {HTMLElement} stage
 */
export async function throwConfetti(stage) {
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
