// Holding a piece, by a drag or between two taps, and showing what letting go would do.

import { clamp, el, fill, setAttributes } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { cue } from "../../app/sound.js";
import { cellAt, locate, translation } from "../../widgets/grid.js";
import { trackPointer } from "../../widgets/pointer.js";
import { asCarried, layoutOf, originsOf, pieceAt } from "./layout.js";
import { boundsOf, patch } from "./outlines.js";
import { EMPTY } from "./surface.js";

/**
 * @import { Point } from "../../widgets/pointer.js"
 * @import { Layout } from "./layout.js"
 *
 * @typedef {object} Held
 * @property {number} cell the one that was taken hold of
 * @property {number[]} members its piece
 * @property {number | null} target where that cell's tile would land
 * @property {HTMLElement} [sprite] while it is dragged
 * @property {Point} by how far it has been dragged, in cells
 *
 * @typedef {object} Table
 * @property {Rust.Grid} grid
 * @property {boolean} isJoined
 * @property {HTMLElement} field
 * @property {HTMLElement[]} cells
 * @property {import("./surface.js").Surface} surface
 * @property {import("../../widgets/zoom.js").Zoom} zoom
 * @property {() => Layout} layout
 * @property {(cell: number) => void} onPick called after the first of two taps
 */

/**
 * @param {Table} table
 * @param {import("../game.js").BoardScreen} screen
 */
export function createHand({ grid, isJoined, field, cells, surface, zoom, layout, onPick }, screen) {
  const { columns, rows } = grid;
  const marks = el("div", { class: "layer" });
  /** @type {Held | null} */
  let held = null;
  /** @type {Held | null} the piece whose move is on its way to Rust */
  let dropped = null;
  let isForeseeing = false;

  const notationOf = (/** @type {Held} */ { cell, target }) => `${cell + 1}-${Number(target) + 1}`;

  /** @param {number} cell */
  function take(cell) {
    letGo();
    held = { cell, members: pieceAt(layout(), cell), target: null, by: { x: 0, y: 0 } };
    cue("lift");
    return held;
  }

  function letGo() {
    if (!held) return;
    setAttributes(cells[held.cell], { "aria-pressed": "false" });
    held.sprite?.remove();
    held = null;
    zoom.panNear(null);
    fill(marks);
    if (!dropped) surface.show(layout());
  }

  /**
   * @param {Held} hold
   * @param {Layout | null} [foreseen] the board once the piece has landed
   */
  function draw({ cell, members, target, sprite }, foreseen = null) {
    const now = layout();
    const { homes, pieces } = foreseen ? asCarried(now, foreseen) : now;
    const landing = target === null || (isJoined && !foreseen) ? [] : members.map((member) => member + target - cell);
    const own = new Set(foreseen ? landing : members);
    surface.show({ homes: sprite ? homes.map((home, at) => (own.has(at) ? EMPTY : home)) : homes, pieces });
    const origins = foreseen ? originsOf(now, foreseen) : [];
    const pushed = [...origins.keys()].filter((at) => origins[at] !== at && !own.has(at));
    const patches = { lifted: isJoined && !sprite && !foreseen ? members : [], pushed, landing };
    fill(marks, ...Object.entries(patches).map(([kind, area]) => area.length > 0 && patch(kind, area, columns)));
  }

  /** Asks Rust about one target at a time, and so keeps up with any hand. */
  async function foresee() {
    if (!held || isForeseeing) return;
    const [hold, { target }] = [held, held];
    if (target === null || !isJoined) return draw(hold);
    isForeseeing = true;
    const board = await screen.foresee(notationOf(hold));
    isForeseeing = false;
    if (held === hold) draw(hold, board && layoutOf(board));
    if (held !== hold || hold.target !== target) foresee();
  }

  /** @param {number | null} cell */
  function aim(cell) {
    const target = cell === held?.cell ? null : cell;
    if (!held || target === held.target) return;
    held.target = target;
    foresee();
  }

  /**
   * How far a piece has come with the pointer. A joined one stops at the rim.
   * @param {Held} hold
   * @param {Point} from
   * @param {Point} at
   */
  function carry({ cell, members }, from, at) {
    const start = locate(cell, columns);
    if (!isJoined) return { x: at.x * columns - 0.5 - start.x, y: at.y * rows - 0.5 - start.y };
    const { x, y, width, height } = boundsOf(members, columns);
    return {
      x: clamp((at.x - from.x) * columns, -x, columns - x - width),
      y: clamp((at.y - from.y) * rows, -y, rows - y - height),
    };
  }

  /** @type {(from: Point, at: Point) => void} */
  function drag(from, at) {
    const hold = held?.sprite ? held : take(cellAt(from, grid) ?? 0);
    if (!hold.sprite) {
      hold.sprite = surface.createSprite(hold.members, layout().homes);
      hold.sprite.classList.add("dragged");
      draw(hold);
    }
    const inView = zoom.confine(at);
    hold.by = carry(hold, from, inView ?? at);
    hold.sprite.style.transform = translation(hold.by);
    aim(inView && hold.cell + Math.round(hold.by.y) * columns + Math.round(hold.by.x));
    zoom.panNear(at, pointer.repeat);
  }

  /** @param {Held} hold */
  async function put(hold) {
    // It stays in the air until Rust has answered, so that it never flashes back to where it came from.
    const { sprite } = hold;
    hold.sprite = undefined;
    dropped = hold;
    letGo();
    const isPlayed = await screen.play(notationOf(hold));
    sprite?.remove();
    if (dropped === hold) dropped = null;
    if (isPlayed || held) return;
    surface.show(layout());
    if (!sprite) pick(hold.cell);
  }

  /** @param {number} cell */
  function pick(cell) {
    draw(take(cell));
    setAttributes(cells[cell], { "aria-pressed": "true" });
  }

  const pointer = trackPointer(field, {
    tap(at) {
      const cell = cellAt(at, grid);
      if (cell === null) return;
      if (!held) {
        pick(cell);
        const count = pieceAt(layout(), cell).length;
        screen.say(t(count > 1 ? "joined.pickedMany" : isJoined ? "joined.picked" : "swap.picked"));
        onPick(cell);
      } else if (held.cell === cell) {
        letGo();
        screen.say(t(isJoined ? "status.joined" : "status.swap"));
      } else put(Object.assign(held, { target: cell }));
    },
    drag,
    drop(from, at) {
      const hold = held;
      if (!hold?.sprite) return;
      if (at) drag(from, at);
      if (at && hold.target !== null) return void put(hold);
      letGo();
      surface.glide(hold.members, hold.by);
      const wasStopped =
        isJoined && at && zoom.confine(at) && Math.hypot((at.x - from.x) * columns, (at.y - from.y) * rows) > 1;
      if (wasStopped) screen.say(t("error.against_rule.joined"));
    },
  });
  zoom.onPinch = pointer.cancel;

  // Between two taps, a mouse or the arrow keys aim as a drag does.
  for (const [cell, element] of cells.entries()) {
    const aimHere = () => isJoined && !held?.sprite && aim(cell);
    element.addEventListener("focus", aimHere);
    element.addEventListener("pointerenter", ({ pointerType }) => pointerType === "mouse" && aimHere());
  }
  field.addEventListener("pointerleave", () => held?.sprite || aim(null));

  return {
    marks,
    dropped: () => dropped,
    /** Says whether anything was held. */
    release() {
      const wasHeld = held !== null;
      pointer.cancel();
      letGo();
      return wasHeld;
    },
    /**
     * When the board changes, a drag goes on with whatever now lies where it began. A tapped piece that has changed is put down.
     * @param {Layout} before
     */
    follow(before) {
      if (!held) return;
      const [now, { cell, members }] = [layout(), held];
      const isSame = now.homes[cell] === before.homes[cell] && `${pieceAt(now, cell)}` === `${members}`;
      if (isSame) return void foresee();
      letGo();
      pointer.repeat();
    },
  };
}
