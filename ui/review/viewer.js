// The viewer shows a finished game's board at any step, or after other moves from that step.

import { callAside } from "../app/core.js";
import { el, fill } from "../app/dom.js";
import { describeError, t } from "../app/i18n.js";
import { loadBoard } from "../games/index.js";
import { onlooker } from "../play/onlooker.js";
import { createStatus } from "../play/status.js";
import { toast } from "../widgets/toast.js";

/**
 * @typedef {Awaited<ReturnType<typeof createViewer>>} Viewer
 * @typedef {{ controls: HTMLElement[], ready: Promise<unknown> }} Review A review is one way to go through a game.
 * @typedef {(dealt: Promise<Rust.View>, place: number[]) => Promise<void>} Practise
 *   It opens a practice game. Back then returns to `place` in the review.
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
     * Shows a position. If more are asked for while Rust answers, only the latest is shown next.
     * @param {number} step
     * @param {string[]} moves These are played on from `step`.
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
    /** @param {Rust.Mark} mark It must be the mark of the step on the board. */
    tellOfSlip({ slip, better, wasted }) {
      const move = point(better);
      status.advise(t(`slip.${slip}`, { count: wasted }), move && t("review.better", { move }));
    },
  };
}
