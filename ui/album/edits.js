// The player can rotate, move and remove photos, and undo each step for as long as the album is open.

import { call, callAside, createQueue } from "../app/core.js";
import { finishRemovals, removeThings } from "../widgets/removing.js";

/** A postcard's id is the name of its slot. */
export const isPostcard = (/** @type {string} */ id) => id.startsWith("postcard-");

/**
 * @param {AbortSignal} signal It aborts when the player leaves the album.
 * @param {() => unknown} onChange It is called after each step, even one that failed part of the way through.
 */
export function createEdits(signal, onChange) {
  /** @type {(() => Promise<unknown>)[]} Each function undoes one step. */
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
     * @param {{ photos: string[], from: string | undefined, wereThere: boolean }[]} groups
     *   `wereThere` is true for photos that the other collection already holds, and that Undo must leave in it.
     * @param {string | undefined} to
     */
    move: (groups, to) =>
      run(async () => {
        for (const { photos, from } of groups) await callAside("move_photos", { photos, from, to });
        steps.push(async () => {
          for (const { photos, from, wereThere } of groups)
            await callAside("move_photos", { photos, from: wereThere ? null : to, to: from });
        });
      }),
    /**
     * Returns a sentence that says what was removed, or nothing if the player chose to keep it all.
     * @param {string[]} ids
     * @param {() => void} onRemoved It is called before the album is drawn again.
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
