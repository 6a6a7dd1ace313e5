const quiet = () => {};

/**
 * Makes a screen that ignores moves and messages, for a board that is only looked at.
 * @param {AbortSignal} signal
 * @param {(error: unknown) => void} refuse
 * @returns {import("../games/game.js").BoardScreen}
 */
export function onlooker(signal, refuse = quiet) {
  return {
    signal,
    play: async () => false,
    playInPassing: quiet,
    foresee: async () => null,
    askAgain: quiet,
    settle: quiet,
    say: quiet,
    announce: quiet,
    refuse,
  };
}
