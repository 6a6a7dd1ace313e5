import { clamp, el, fill, flag, setAttributes, setVariables } from "../../app/dom.js";
import { formatList, t } from "../../app/i18n.js";
import { ripple, shake } from "../../app/motion.js";
import { settings } from "../../app/settings.js";
import { isSheetOpen } from "../../app/sheet-stack.js";
import { ARROWS, cellAt, locate, place, signpost, translation } from "../../widgets/grid.js";
import { paint, paintGrid, watchTiles } from "../../widgets/pictures.js";
import { trackHover, trackPointer } from "../../widgets/pointer.js";
import { moveOfKey } from "./keys.js";
import { followTrail } from "./trail.js";

/** @import { Point } from "../../widgets/pointer.js" */

/** In cells: a drag this far towards the gap slides, and a shorter one in any direction is a tap. */
const SWIPE = 0.2;

/** The arrow keys of each letter, clockwise from the right. */
const LETTERS = { R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft", U: "ArrowUp" };

/**
 * The gap follows a finger that strays over the rim.
 * @param {Point} at
 */
const onBoard = ({ x, y }) => ({ x: clamp(x, 0, 0.999), y: clamp(y, 0, 0.999) });

/**
 * Marks where a tile, or else the gap, is bound for.
 * @param {number} cell counted from 1
 * @param {number} columns
 * @param {number} [tile]
 */
function destination(cell, columns, tile) {
  const mark = el("div", { class: "tile-carrier destination" }, tile !== undefined && el("span", {}, String(tile)));
  mark.style.transform = translation(locate(cell - 1, columns));
  return mark;
}

/** @type {import("../game.js").CreateBoard} */
export function createBoard(view, screen) {
  let board = /** @type {Rust.SlidingBoard} */ (view.board);
  const { columns, rows, upto } = board;
  const isWanted = (/** @type {number} */ tile) => upto === null || tile <= upto;
  const isPart = !isWanted(board.tiles.length - 1);

  const pieces = board.tiles.slice(1).map((_, home) => {
    const number = el("span", { class: "tile-number" }, String(home + 1));
    const piece = el("button", { type: "button", class: "tile", tabindex: -1, "data-piece": home + 1 }, number);
    setAttributes(piece, { "data-wanted": isPart && isWanted(home + 1) });
    const { x, y } = locate(home, columns);
    setVariables(piece, {
      "row-hue": 8 + (y * 320) / rows,
      "fringe-hue": 8 + (Math.min(x, y) * 320) / Math.min(columns, rows),
    });
    return piece;
  });
  const carriers = pieces.map((piece) => el("div", { class: "tile-carrier" }, piece));
  const gap = el("div", { class: "tile-carrier", role: "img" });
  const signs = el("div", { "aria-hidden": "true" });
  const field = el(
    "div",
    { class: "field", role: "application", tabindex: 0, "aria-label": t("sliding.board") },
    gap,
    ...carriers,
    signs,
    upto === 0 && destination(board.tiles.length, columns),
  );
  const element = el("div", { class: "board tray sliding" }, field);
  setVariables(element, { columns, rows, shape: columns / rows });

  if (view.pictures.length > 0) {
    const whole = el("canvas", { class: "whole-picture" });
    const canvases = pieces.map((piece) => piece.insertBefore(el("canvas"), piece.firstChild));
    field.append(whole);
    setAttributes(element, { "data-picture": true });
    const showTiles = (/** @type {import("../../widgets/pictures.js").Tiles} */ tiles) => {
      for (const [home, canvas] of canvases.entries()) {
        paint(canvas, tiles.images[home]);
        setAttributes(pieces[home], { "data-look-alike": tiles.lookAlike[home] });
      }
      paintGrid(whole, tiles, columns);
    };
    watchTiles(field, { cut: view.pictures[0], columns, rows }, screen, showTiles, () =>
      setAttributes(element, { "data-picture": false }),
    );
  }

  /** @type {string[]} by tile */
  const transforms = [];

  /**
   * @param {number[]} dragged cells whose tiles follow the finger
   * @param {Point} offset
   */
  function arrange(dragged = [], offset = { x: 0, y: 0 }) {
    for (const [cell, tile] of board.tiles.entries()) {
      const { x, y } = locate(cell, columns);
      const carrier = carriers[tile - 1] ?? gap;
      const isDragged = dragged.includes(cell);
      const transform = translation(isDragged ? { x: x + offset.x, y: y + offset.y } : { x, y });
      // A move changes two tiles of up to a hundred.
      if (transforms[tile] === transform && !isDragged && !carrier.hasAttribute("data-dragged")) continue;
      transforms[tile] = transform;
      setAttributes(carrier, { "data-dragged": isDragged });
      carrier.style.transform = transform;
    }
  }

  /**
   * The tiles that a drag pushes towards the gap, and how far. Whether it is a move is Rust's to say.
   * @param {Point} from
   * @param {Point} at
   */
  function push(from, at) {
    const [cell, gapCell] = [cellAt(from, board) ?? 0, board.tiles.indexOf(0)];
    const [start, end] = [locate(cell, columns), locate(gapCell, columns)];
    const way = { x: Math.sign(end.x - start.x), y: Math.sign(end.y - start.y) };
    const moved = { x: (at.x - from.x) * columns, y: (at.y - from.y) * rows };
    const isInLine = board.movable.includes(board.tiles[cell]);
    const length = isInLine ? Math.abs(end.x - start.x + end.y - start.y) : 0;
    const distance = clamp(moved.x * way.x + moved.y * way.y, 0, 1);
    return {
      cells: Array.from({ length }, (_, step) => cell + step * (way.x + way.y * columns)),
      offset: { x: way.x * distance, y: way.y * distance },
      isMeant: !isInLine || distance >= SWIPE || Math.hypot(moved.x, moved.y) < SWIPE,
    };
  }

  /** @param {Point} at */
  async function slide(at) {
    const cell = cellAt(at, board);
    if (cell !== null && !(await screen.play(`@${cell + 1}`))) shake(pieces[board.tiles[cell] - 1]);
  }

  function rowsInWords() {
    const names = board.tiles.map((tile) => tile || t("sliding.gapName"));
    const row = (/** @type {number} */ at) =>
      t("sliding.row", { row: at + 1, tiles: formatList(names.slice(at * columns, (at + 1) * columns)) });
    return Array.from({ length: rows }, (_, at) => row(at)).join(" ");
  }

  const isHovering = (/** @type {PointerEvent} */ { pointerType }) => settings.hover && pointerType === "mouse";
  const enter = (/** @type {number} */ cell) => screen.playInPassing(`@${cell + 1}`);
  /** @type {ReturnType<typeof followTrail> | null} of a press that began on the gap, which then follows it */
  let sweep = null;
  let isDragging = false;
  trackPointer(field, {
    press(at, event) {
      const isOnGap = board.tiles[cellAt(at, board) ?? -1] === 0;
      sweep = isOnGap && !isHovering(event) ? followTrail(board, at) : null;
      isDragging = !isOnGap && !isHovering(event);
    },
    tap: slide,
    followsEveryTurn: true,
    drag(from, at) {
      sweep?.(onBoard(at)).forEach(enter);
      const { cells, offset } = push(from, at);
      if (isDragging) arrange(cells, offset);
    },
    async drop(from, at) {
      if (at) sweep?.(onBoard(at)).forEach(enter);
      if (at && isDragging && push(from, at).isMeant) await slide(from);
      arrange();
    },
  });

  /** @type {ReturnType<typeof followTrail> | null} */
  let hover = null;
  const isHoverOn = (/** @type {PointerEvent} */ event) => {
    const isOn = isHovering(event) && !field.closest("[inert]") && !isSheetOpen();
    if (!isOn) hover = null;
    return isOn;
  };
  // The first point slides nothing: a new deal finds the mouse already there.
  trackHover(field, screen.signal, isHoverOn, (at) => {
    hover ??= followTrail(board, at);
    hover(at).forEach(enter);
  });

  return {
    element,
    draw(position, { solved }) {
      const [before, gapBefore] = [board.tiles, board.tiles.indexOf(0)];
      board = /** @type {Rust.SlidingBoard} */ (position);
      for (const [cell, tile] of board.tiles.entries()) {
        const piece = pieces[tile - 1] ?? gap;
        if (tile === before[cell] && piece.hasAttribute("aria-label")) continue;
        const label = t(tile === 0 ? "sliding.gap" : "sliding.tile", { tile, ...place(cell, columns) });
        setAttributes(piece, { "aria-label": label, "data-home": tile === cell + 1 && isWanted(tile) });
      }
      arrange();
      const arrived = pieces[board.tiles[gapBefore] - 1];
      if (!arrived) return;
      screen.announce(`${arrived.getAttribute("aria-label")}. ${gap.getAttribute("aria-label")}`);
      if (solved) ripple(pieces);
    },
    point(tip) {
      const turns = Object.keys(LETTERS).indexOf(tip?.notation ?? "");
      const way = ARROWS[Object.values(LETTERS)[turns]];
      const to = locate(board.tiles.indexOf(0), columns);
      const tile = way && board.tiles[(to.y - way.y) * columns + to.x - way.x];
      flag(pieces, "data-hinted", [tile]);
      flag(pieces, "data-concerned", tip?.pieces ?? []);
      fill(signs);
      if (!tip || !way || !tile) return "";
      signs.append(...tip.targets.map((cell, at) => destination(cell, columns, tip.pieces[at])));
      signs.append(signpost("arrow", { x: to.x - way.x * 0.42, y: to.y - way.y * 0.42 }, turns));
      return t(`sliding.move.${tip.notation}`, { tile });
    },
    key(key, code) {
      if (key === "Enter" && document.activeElement === field) {
        screen.announce(rowsInWords());
        return true;
      }
      const move = moveOfKey(key, code);
      if (move) screen.play(move).then((isPlayed) => isPlayed || shake(element));
      return move !== undefined;
    },
  };
}
