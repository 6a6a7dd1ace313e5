// The jigsaw in words, for the status line and for screen readers.

import { formatList, t } from "../../app/i18n.js";
import { settings } from "../../app/settings.js";
import { place } from "../../widgets/grid.js";
import { piecesAround } from "./gaps.js";
import { groupOf, neighboursOf } from "./state.js";

/**
 * @import { Scene } from "./scene.js"
 * @import { Gap, State } from "./state.js"
 */

const SIDES = ["top", "right", "bottom", "left"];

/** @type {(sides: (Rust.PieceSide | null)[]) => string} */
const describeSides = (sides) =>
  formatList(sides.flatMap((side, at) => (side ? t(`jigsaw.${side}.${SIDES[at]}`) : [])));

/** @type {(colours: Rust.Colour[]) => string} */
const describeColours = (colours) => formatList([...new Set(colours)].map((colour) => t(`colour.${colour}`)));

/** @type {(scene: Scene, index: number) => string} */
export function describePiece({ state, sprites: { set } }, index) {
  const group = groupOf(state, index);
  if (group.length > 1) {
    const colours = describeColours(
      [...new Set(group.map((member) => set.pieces[member.index].colours[0]))].slice(0, 3),
    );
    return t("jigsaw.group", { count: group.length, colours });
  }
  const [{ sides, colours }, { turns }] = [set.pieces[index], state.pieces[index]];
  const kind = ["inner", "edge", "corner"][sides.filter((side) => side === "straight").length];
  const asItLies = sides.map((_, at) => sides[(at + 4 - turns) % 4]);
  return t(`jigsaw.piece.${kind}`, { colours: describeColours(colours), sides: describeSides(asItLies) });
}

/**
 * Says only what can be seen of a gap: the frame's straight edges, and the sides and colours of the pieces around it.
 * @type {(scene: Scene, gap: Gap) => string}
 */
export function describeGap({ state, sprites: { set } }, gap) {
  const [around, neighbours] = [piecesAround(state, gap), neighboursOf(state, gap.piece)];
  const known = set.pieces[gap.piece].sides.map((side, at) =>
    around[at] !== null || neighbours[at] === null ? side : null,
  );
  const colours = around.flatMap((index) => (index === null ? [] : set.pieces[index].colours[0]));
  const words = {
    ...place(gap.piece, state.size.columns),
    sides: describeSides(known),
    colours: describeColours(colours),
  };
  if (colours.length === 0) return t("jigsaw.gap.corner", words);
  return t(
    around.some((index) => index !== null && state.pieces[index].fixed) ? "jigsaw.gap.inFrame" : "jigsaw.gap.loose",
    words,
  );
}

/** @type {(state: State, hasJoined: boolean) => string} */
export function describeProgress({ standing, pieces }, hasJoined) {
  if (hasJoined && settings.calm) return t("jigsaw.fitsCalm");
  if (settings.calm || !standing?.placed) return t("status.jigsaw");
  return t(hasJoined ? "jigsaw.fits" : "jigsaw.progress", { placed: standing.placed, total: pieces.length });
}

/** @type {(desk: Rust.Desk, number: number) => string} */
export function trayName({ trays }, number) {
  return (
    trays.find((tray) => tray.number === number)?.name ||
    (number === 1 ? t("jigsaw.box") : t("jigsaw.trayNumber", { number }))
  );
}
