import { el, fill, flag, setAttributes, setVariables } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { animate } from "../../app/motion.js";
import { cue } from "../../app/sound.js";
import { cellAt, locate, roveFocus, signpost, translation } from "../../widgets/grid.js";
import { paint, paintGrid, watchTiles } from "../../widgets/pictures.js";
import { trackPointer } from "../../widgets/pointer.js";

/**
 * @import { Tiles } from "../../widgets/pictures.js"
 * @import { Point } from "../../widgets/pointer.js"
 */

const SWAP_MS = 160;
const SHUFFLE_MS = 380;

/** @param {number} column */
const columnName = (column) => String.fromCharCode(65 + column);

/**
 * As on a map: C4.
 * @param {number} cell
 * @param {number} columns
 */
function cellName(cell, columns) {
  const { x, y } = locate(cell, columns);
  return `${columnName(x)}${y + 1}`;
}

/** @type {import("../game.js").CreateBoard} */
export function createBoard(view, screen) {
  const grid = /** @type {Rust.SwapBoard} */ (view.board);
  const { columns, rows } = grid;
  const inOrder = [...grid.tiles.keys()];
  /** @type {number[]} the home of the tile shown in each cell */
  let homes = [];
  /** @type {Tiles | null} */
  let tiles = null;
  /** @type {boolean[]} by home */
  let badged = [];
  /** @type {number | null} */
  let picked = null;
  /** @type {{ cell: number, at: Point, sprite: HTMLElement } | null} */
  let dragged = null;
  /** @type {{ cell: number, at: Point } | null} the tile whose swap is on its way to Rust */
  let dropped = null;

  const nameOf = (/** @type {number} */ cell) => cellName(cell, columns);
  const canvas = el("canvas", { class: "picture" });
  const whole = el("canvas", { class: "whole-picture" });
  const cells = inOrder.map((cell) => el("button", { type: "button", class: "cell", "data-piece": cell + 1 }));
  const signs = el("div", { class: "signs" });
  const landing = el("div", { class: "landing", hidden: true });
  const field = el(
    "div",
    { class: "field", role: "group", "aria-label": t("game.swap") },
    canvas,
    ...cells,
    landing,
    signs,
    whole,
  );
  const edge = (/** @type {string} */ side, /** @type {string[]} */ names) =>
    el("div", { class: `edge ${side}`, "aria-hidden": "true" }, ...names.map((name) => el("span", {}, name)));
  const element = el(
    "div",
    { class: "board tray swap" },
    edge("top", inOrder.slice(0, columns).map(columnName)),
    edge(
      "left",
      inOrder.slice(0, rows).map((row) => String(row + 1)),
    ),
    field,
  );
  const { frame } = view.pictures[0];
  setVariables(element, {
    columns,
    rows,
    shape: (frame.width - (frame.width % columns)) / (frame.height - (frame.height % rows)),
  });
  const moveFocus = roveFocus(cells, () => columns);

  /** @param {boolean[]} flags */
  function setBadges(flags) {
    badged = flags;
    setAttributes(element, { "data-badges": flags.includes(true) });
    inOrder.forEach(label);
  }

  watchTiles(
    field,
    { cut: view.pictures[0], columns, rows },
    screen,
    (fetched) => {
      tiles = fetched;
      paintGrid(canvas, tiles, columns, homes);
      paintGrid(whole, tiles, columns);
      setBadges(tiles.lookAlike);
    },
    // Without its picture the game can still be finished by the badges.
    () => setBadges(inOrder.map(() => true)),
  );

  /** @param {number} cell */
  function label(cell) {
    const home = homes[cell];
    setAttributes(cells[cell], {
      "aria-label": t(home === cell ? "swap.cellHome" : "swap.cell", { cell: nameOf(cell), home: nameOf(home) }),
      "aria-pressed": String(picked === cell),
      "data-home": home === cell,
      "data-badge": badged[home] && nameOf(home),
    });
  }

  /**
   * A loose copy of a tile, above the board.
   * @param {number} home
   */
  function createSprite(home) {
    const pixels = tiles && paint(el("canvas"), tiles.images[home]);
    return field.appendChild(el("div", { class: "sprite", "data-badge": badged[home] && nameOf(home) }, pixels));
  }

  /**
   * The cell looks empty until its tile has landed.
   * @param {Point} from
   * @param {number} cell
   * @param {number} milliseconds
   */
  async function glide(from, cell, milliseconds) {
    const hole = field.appendChild(el("div", { class: "hole" }));
    const sprite = createSprite(homes[cell]);
    const transform = translation(locate(cell, columns));
    hole.style.transform = transform;
    sprite.style.transform = transform;
    await animate(sprite, [{ transform: translation(from) }, { transform }], milliseconds);
    hole.remove();
    sprite.remove();
  }

  /** @param {number | null} cell */
  function pick(cell) {
    const before = picked;
    picked = cell;
    for (const changed of [before, cell]) if (changed !== null) label(changed);
  }

  /** @param {number | null} over */
  function aim(over) {
    landing.hidden = over === null || over === dragged?.cell;
    if (over !== null) landing.style.transform = translation(locate(over, columns));
  }

  function endDrag() {
    if (!dragged) return;
    aim(null);
    dragged.sprite.remove();
    cells[dragged.cell].removeAttribute("data-empty");
    dragged = null;
  }

  /** @param {Point} at */
  function tap(at) {
    const [first, cell] = [picked, cellAt(at, grid)];
    if (cell === null) return;
    pick(first === null ? cell : null);
    if (first === null) {
      cue("lift");
      screen.say(t("swap.picked"));
    } else if (first === cell) screen.say(t("status.swap"));
    else screen.play(`${first + 1}-${cell + 1}`);
  }

  trackPointer(field, {
    tap,
    drag(from, at) {
      const cell = cellAt(from, grid) ?? 0;
      if (!dragged) {
        dragged = { cell, at, sprite: createSprite(homes[cell]) };
        dragged.sprite.classList.add("dragged");
        cells[cell].setAttribute("data-empty", "");
      }
      dragged.at = { x: at.x * columns - 0.5, y: at.y * rows - 0.5 };
      dragged.sprite.style.transform = translation(dragged.at);
      aim(cellAt(at, grid));
    },
    async drop(_, at) {
      if (!dragged) return;
      const drag = dragged;
      const target = cellAt(at, grid);
      if (target !== null && target !== drag.cell) {
        pick(null);
        dropped = drag;
        endDrag();
        await screen.play(`${drag.cell + 1}-${target + 1}`);
        dropped = null;
      } else {
        endDrag();
        glide(drag.at, drag.cell, SWAP_MS);
      }
    },
  });

  return {
    element,
    key: moveFocus,
    point(tip) {
      const pair = tip?.notation.split("-").map(Number) ?? [];
      flag(cells, "data-hinted", pair);
      const corner = (/** @type {Point} */ { x, y }) => ({ x: x + 0.3, y: y - 0.3 });
      fill(signs, ...pair.map((cell) => signpost("exchange", corner(locate(cell - 1, columns)))));
      return tip ? t("swap.move", { first: nameOf(pair[0] - 1), second: nameOf(pair[1] - 1) }) : "";
    },
    release() {
      const wasHeld = picked !== null;
      pick(null);
      return wasHeld;
    },
    draw(position, { previewing }) {
      const before = homes;
      homes = previewing ? inOrder : /** @type {Rust.SwapBoard} */ (position).tiles.map((tile) => tile - 1);
      const changed = inOrder.filter((cell) => homes[cell] !== before[cell]);
      if (picked !== null && changed.includes(picked)) pick(null);
      for (const cell of changed) {
        label(cell);
        if (!tiles) continue;
        const { x, y } = locate(cell, columns);
        canvas.getContext("2d")?.putImageData(tiles.images[homes[cell]], x * tiles.width, y * tiles.height);
        const origin = before.indexOf(homes[cell]);
        glide(
          origin === dropped?.cell ? dropped.at : locate(origin, columns),
          cell,
          changed.length > 2 ? SHUFFLE_MS : SWAP_MS,
        );
      }
      if (changed.length !== 2) return;
      const home = inOrder.filter((cell) => homes[cell] === cell).length;
      screen.say(t("swap.swapped", { home, total: homes.length }));
    },
  };
}
