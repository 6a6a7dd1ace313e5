// Slides pieces to their new cells, and lights up the edges along which they join.

import { animate } from "../../app/motion.js";
import { locate, translation } from "../../widgets/grid.js";
import { asCarried, originsOf } from "./layout.js";
import { drawing, patch, seams } from "./outlines.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Layout } from "./layout.js"
 * @import { Held } from "./state.js"
 * @typedef {ReturnType<typeof import("./surface.js").createSurface>} Surface
 */

const MOVE_MS = 160;
const SNAP_MS = 110;
const SHUFFLE_MS = 380;
const GLINT_MS = 650;
/** Animating more pieces than this would stutter, so they change places at once. */
const MOST_GLIDING = 150;

/**
 * Slides a piece into its cells from `from` cells away. The cells look empty until it has landed.
 * @type {(surface: Surface, members: number[], from: Point, milliseconds?: number) => Promise<void>}
 */
export async function glide(surface, members, from, milliseconds = MOVE_MS) {
  const hole = surface.loose.appendChild(patch("hole", members, surface.grid.columns));
  const sprite = surface.addSprite(members, surface.shownHomes());
  await animate(sprite, [{ transform: translation(from) }, { transform: "none" }], milliseconds);
  hole.remove();
  sprite.remove();
}

/** @type {(surface: Surface, line: string) => Promise<void>} */
async function glint({ grid, loose }, line) {
  const light = loose.appendChild(drawing("glint", { x: 0, y: 0, width: grid.columns, height: grid.rows }, line));
  await animate(light, [{ opacity: 1 }, { opacity: 1, offset: 0.35 }, { opacity: 0 }], GLINT_MS, { delay: SNAP_MS });
  light.remove();
}

/**
 * Shows `after`, sliding each piece from where it was or where the player dropped it. Returns whether any tiles joined.
 * @type {(surface: Surface, before: Layout, after: Layout, dropped: Held | null) => boolean}
 */
export function showMove(surface, before, after, dropped) {
  const { grid } = surface;
  const [seen, origins, carried] = [surface.shownHomes(), originsOf(before, after), asCarried(before, after).pieces];
  surface.show(after);
  /** @type {Map<number, number[]>} */
  const moved = new Map();
  for (const [cell, piece] of carried.entries()) {
    if (after.homes[cell] !== seen[cell]) moved.set(piece, [...(moved.get(piece) ?? []), cell]);
  }
  for (const members of surface.hasTiles() && moved.size <= MOST_GLIDING ? moved.values() : []) {
    const [to, from] = [members[0], origins[members[0]]].map((cell) => locate(cell, grid.columns));
    const by = dropped && members.some((cell) => origins[cell] === dropped.cell) ? dropped.by : null;
    const start = { x: from.x + (by?.x ?? 0) - to.x, y: from.y + (by?.y ?? 0) - to.y };
    glide(surface, members, start, by ? SNAP_MS : moved.size > after.homes.length / 2 ? SHUFFLE_MS : MOVE_MS);
  }
  const joins = seams(
    grid,
    (one, other) => after.pieces[one] === after.pieces[other] && carried[one] !== carried[other],
  );
  if (joins) glint(surface, joins);
  return joins !== "";
}
