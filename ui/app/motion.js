import { isMotionReduced } from "./settings.js";

/**
 * Plays keyframes over an element's real state, which is already final, so no input waits for them.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} milliseconds
 * @param {KeyframeAnimationOptions} options
 * @returns {Promise<unknown>} settles when the animation ends or is cancelled
 */
export function animate(element, keyframes, milliseconds, options = {}) {
  if (isMotionReduced()) return Promise.resolve();
  return element
    .animate(keyframes, { duration: milliseconds, easing: "ease-out", ...options })
    .finished.catch(() => {});
}

/** @param {Element | null | undefined} element */
export function shake(element) {
  const keyframes = [0, -5, 5, -3, 2, 0].map((pixels) => ({ translate: `${pixels}px` }));
  if (element) animate(element, keyframes, 240);
}

/**
 * A hop that runs through the pieces of a won board.
 * @param {Element[]} pieces
 */
export function ripple(pieces) {
  for (const [at, piece] of pieces.entries()) {
    animate(piece, [{ scale: 1 }, { scale: 1.1, offset: 0.4 }, { scale: 1 }], 360, {
      delay: 180 + (at * 450) / pieces.length,
    });
  }
}
