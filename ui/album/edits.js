// Rotating and removing photos, each step of which can be undone for as long as the album is open.

import { call, createQueue } from "../app/core.js";
import { finishRemovals, removeThings } from "../widgets/removing.js";

/** A postcard goes by its slot. */
export const isPostcard = (/** @type {string} */ id) => id.startsWith("postcard-");

/**
 * @param {AbortSignal} signal aborted when the album is left
 * @param {() => unknown} onChange called after each step, also one that failed part of the way
 */
export function createEdits(signal, onChange) {
  /** @type {(() => Promise<unknown>)[]} each takes one step back */
  const steps = [];
  /** @type {number[]} */
  const removals = [];
  const inOrder = createQueue();
  /** @type {<T>(work: () => Promise<T>) => Promise<T>} */
  const run = (work) => inOrder(() => work().finally(onChange));
  signal.addEventListener("abort", async () => {
    await inOrder(() => removals.length > 0 && finishRemovals(removals));
  });
  return {
    canUndo: () => steps.length > 0,
    /** @param {string[]} pictures */
    rotate: (pictures) =>
      run(async () => {
        /** @type {string[]} */
        const turned = [];
        async function turnBack() {
          for (; turned.length > 0; turned.shift()) await call("rotate_photo", { picture: turned[0], turns: 3 });
        }
        for (const picture of pictures) {
          await call("rotate_photo", { picture });
          if (turned.push(picture) === 1) steps.push(turnBack);
        }
      }),
    /**
     * Gives a sentence on what went, or nothing if the player kept them.
     * @param {string[]} ids
     * @param {() => void} onRemoved called before the album is drawn again
     */
    remove: (ids, onRemoved) =>
      run(async () => {
        /** @type {Rust.Thing[]} */
        const things = ids.map((id) => ({ kind: isPostcard(id) ? "postcard" : "photo", id }));
        const removal = await removeThings(things, signal);
        if (!removal) return;
        removals.push(removal.id);
        steps.push(removal.undo);
        onRemoved();
        return removal.sentence;
      }),
    undo: () =>
      run(async () => {
        await steps.at(-1)?.();
        steps.pop();
      }),
  };
}
