// Shows what a move, an undo or a hint has changed, and marks the moments of a jigsaw.

import { t } from "../../app/i18n.js";
import { animate } from "../../app/motion.js";
import { cue } from "../../app/sound.js";
import { mark, revealInTray } from "./context.js";
import { glint } from "./floating.js";
import { gapsOf } from "./gaps.js";
import { PULL_MS } from "./hand.js";
import { describeGap, describePiece, describeProgress } from "./speech.js";
import { boundsOf, groupOf } from "./state.js";

/**
 * @import { Context } from "./context.js"
 * @import { Piece, State } from "./state.js"
 */

const isOnTable = (/** @type {Piece} */ { tray }) => tray === null;

/** @type {(context: Context, moved: Piece[]) => Promise<void>} */
async function pointOut(context, moved) {
  const [onTable, inTray] = [moved.filter(isOnTable), moved.find((piece) => !isOnTable(piece))];
  const item = inTray && revealInTray(context, inTray.index);
  if (item) animate(item, [{ scale: 1 }, { scale: 1.25, offset: 0.3 }, { scale: 1 }], 420);
  if (onTable.length === 0) return;
  await context.camera.reveal(boundsOf(onTable));
  await glint(context.scene, context, onTable);
}

/** @param {Context} context */
async function celebrate(context) {
  const { state, camera, scene } = context;
  await camera.keepTo(boundsOf(state.pieces));
  await glint(scene, context, state.pieces, { delay: 300 });
}

/**
 * Repaints what has changed since `before`. The player made their own move, and is shown any other.
 * @type {(context: Context, before: Pick<State, "pieces" | "standing">) => unknown}
 */
export function showChange(context, before) {
  const { state, scene, table, screen } = context;
  /** @type {(...fields: (keyof Piece)[]) => Piece[]} */
  const changedIn = (...fields) =>
    state.pieces.filter((piece) => fields.some((field) => piece[field] !== before.pieces[piece.index][field]));
  const [moved, touched] = [
    changedIn("x", "y", "turns", "tray"),
    changedIn("x", "y", "turns", "tray", "rank", "group"),
  ];
  table.repaint(touched.filter(isOnTable));
  table.repaint(moved.map(({ index }) => before.pieces[index]).filter(isOnTable));

  const hasJoined = Number(state.standing?.placed) > Number(before.standing?.placed);
  const [isOwn, isWon] = [state.ownMoves > 0, state.groups.size === 1];
  const staying = [...state.selected].filter((index) => !state.pieces[index].fixed && isOwn && !isWon);
  const isSettled = hasJoined || !isOwn || moved.some(({ index }) => groupOf(state, index).length > 1);
  mark(context, {
    selected: new Set(staying.flatMap((index) => groupOf(state, index).map((member) => member.index))),
    ...(isSettled && { question: null }),
  });
  if (isWon) return celebrate(context);
  context.camera.followPieces();
  if (!isOwn) {
    screen.say(describeProgress(state, false));
    return pointOut(context, moved);
  }
  if (state.standing?.hasRim && !before.standing?.hasRim) {
    cue("match");
    screen.say(t("jigsaw.rimDone"));
    // Edges only would now leave the tray empty.
    context.desk.change({ edgesOnly: false });
    return glint(
      scene,
      context,
      state.pieces.filter(({ index }) => scene.sprites.set.pieces[index].isEdge),
      { isGrand: true },
    );
  }
  const turned = changedIn("turns").at(0);
  if (turned && !hasJoined) return screen.announce(describePiece(scene, turned.index));
  screen.say(describeProgress(state, hasJoined));
  if (!hasJoined) return;
  cue("join");
  return glint(scene, context, moved.filter(isOnTable), { delay: PULL_MS });
}

/**
 * Marks a hint, and returns it in words. If the player is asking about a gap, the hint is that gap's piece.
 * @type {(context: Context, notation: string) => string}
 */
export function showHint(context, notation) {
  const { state, scene, camera, screen } = context;
  const [number, x, y] = notation.split(/[@,r]/).map(Number);
  const piece = state.question?.gap.piece ?? number - 1;
  const gap = state.question?.gap ?? (y === undefined ? null : { piece, x, y });
  const selected = new Set(groupOf(state, piece).map(({ index }) => index));
  mark(context, { hint: { piece, gap }, selected, isSelecting: false, question: null });
  revealInTray(context, piece);
  const places = [gap ?? [], groupOf(state, piece).filter(isOnTable)].flat();
  if (places.length > 0) camera.reveal(boundsOf(places));
  const isKnown = gap && gapsOf(state).some((other) => other.x === gap.x && other.y === gap.y);
  screen.announce(`${describePiece(scene, piece)} ${isKnown ? describeGap(scene, gap) : ""}`);
  return t(state.pieces[piece].turns === 0 ? "jigsaw.hint.put" : "jigsaw.hint.turn");
}
