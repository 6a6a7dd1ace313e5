// Rotating and removing photos, each step of which can be undone for as long as the album is open.

import { call, createQueue } from "../app/core.js";

/** @typedef {"rotate" | "remove"} Edit */

/** A postcard goes by its slot. */
export const isPostcard = (/** @type {string} */ id) => id.startsWith("postcard-");

/** @type {(id: string, removed: boolean) => Promise<unknown>} */
const setRemoved = (id, removed) =>
  isPostcard(id)
    ? call("set_postcard_removed", { slot: id, removed })
    : call("set_photo_removed", { picture: id, removed });

/** @type {Record<Edit, Record<"apply" | "revert", (picture: string) => Promise<unknown>>>} */
const EDITS = {
  rotate: {
    apply: (picture) => call("rotate_photo", { picture }),
    revert: (picture) => call("rotate_photo", { picture, turns: 3 }),
  },
  remove: { apply: (picture) => setRemoved(picture, true), revert: (picture) => setRemoved(picture, false) },
};

/** @param {() => unknown} onChange called after each step, also one that failed part of the way */
export function createEdits(onChange) {
  /** @type {{ edit: Edit, pictures: string[] }[]} */
  const steps = [];
  const inOrder = createQueue();
  const run = (/** @type {() => Promise<void>} */ work) => inOrder(() => work().finally(onChange));
  return {
    canUndo: () => steps.length > 0,
    /** @type {(edit: Edit, pictures: string[]) => Promise<void>} */
    apply: (edit, pictures) =>
      run(async () => {
        /** @type {string[]} */
        const done = [];
        for (const picture of pictures) {
          await EDITS[edit].apply(picture);
          if (done.push(picture) === 1) steps.push({ edit, pictures: done });
        }
      }),
    undo: () =>
      run(async () => {
        const step = steps.at(-1);
        if (!step) return;
        for (; step.pictures.length > 0; step.pictures.shift()) await EDITS[step.edit].revert(step.pictures[0]);
        steps.pop();
      }),
  };
}
