// A finished game's board, at any step of its own or of another way.

import { callAside } from "../app/core.js";
import { el, fill } from "../app/dom.js";
import { describeError, t } from "../app/i18n.js";
import { loadBoard } from "../games/index.js";
import { onlooker } from "../play/onlooker.js";
import { createStatus } from "../play/status.js";
import { toast } from "../widgets/toast.js";

/**
 * @typedef {Awaited<ReturnType<typeof createViewer>>} Viewer
 * @typedef {{ controls: HTMLElement[], ready: Promise<unknown> }} Review one way to go through a game
 * @typedef {(dealt: Promise<Rust.View>, place: number[]) => Promise<void>} Practise leaves for a game, to return to `place`
 */

/**
 * @param {Rust.Replay} replay
 * @param {AbortSignal} signal
 */
export async function createViewer(replay, signal) {
  const { id, game } = replay.view;
  const [createBoard, start] = await Promise.all([loadBoard(game), callAside("replay_view", { id, step: 0 })]);
  const screen = onlooker(signal, (error) => toast(describeError(error)));
  let [board, leg] = [createBoard(start, screen), start.leg?.number];
  const room = el("div", { class: "board-room", inert: true }, board.element);
  const status = createStatus();
  /** @type {{ step: number, moves: string[], onShown(view: Rust.View): void } | null} */
  let wanted = null;
  let isFetching = false;

  /** @param {string | null | undefined} notation */
  const point = (notation) => board.point(notation ? { notation, pieces: [], targets: [], serves: [] } : null);

  return {
    replay,
    signal,
    room,
    status,
    point,
    /**
     * While Rust answers, only the latest wish is kept.
     * @param {number} step of the replay
     * @param {string[]} moves played from there
     * @param {(view: Rust.View) => void} onShown
     */
    async show(step, moves, onShown) {
      wanted = { step, moves, onShown };
      if (isFetching) return;
      isFetching = true;
      try {
        while (wanted && !signal.aborted) {
          const next = wanted;
          wanted = null;
          const view = await callAside("replay_view", { id, step: next.step, along: next.moves });
          if (view.leg?.number !== leg) {
            [board, leg] = [createBoard(view, screen), view.leg?.number];
            fill(room, board.element);
          }
          board.draw(view.board, view);
          next.onShown(view);
        }
      } finally {
        isFetching = false;
      }
    },
    /** @param {Rust.Mark} mark of a slip at the step on show */
    tellOfSlip({ slip, better, wasted }) {
      const move = point(better);
      status.advise(t(`slip.${slip}`, { count: wasted }), move && t("review.better", { move }));
    },
  };
}
