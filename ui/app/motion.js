import { isMotionReduced } from "./settings.js";

/**
 * Plays keyframes on an element that is already in its final state, so that input never waits for an animation.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} milliseconds
 * @param {KeyframeAnimationOptions} options
 * @returns {Promise<unknown>} It settles when the animation ends or is cancelled.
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
 * Makes the pieces of a won board hop, one after another.
 * @param {Element[]} pieces
 */
export function ripple(pieces) {
  for (const [at, piece] of pieces.entries()) {
    animate(piece, [{ scale: 1 }, { scale: 1.1, offset: 0.4 }, { scale: 1 }], 360, {
      delay: 180 + (at * 450) / pieces.length,
    });
  }
}
