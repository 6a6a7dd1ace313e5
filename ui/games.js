// The list of games. A board's code loads only when it is played.

import { formatList, t } from "./i18n.js";

/**
 * @import { Board, HanoiBoard, Kind, MemoryBoard, SlidingBoard } from "./types.js"
 * @import { CreateBoard } from "./boards/board.js"
 */

/** @param {Board} board */
function gridSize(board) {
  const { columns, rows } = /** @type {SlidingBoard} */ (board);
  return t("size.grid", { columns, rows });
}

/** The sizes and decks on offer, as Rust lists them at startup. */
export const offer = /** @type {import("./types.js").Offer} */ ({});

/**
 * @typedef {object} Game
 * @property {(board: Board) => string} size
 * @property {(board: Board) => Record<string, number>} [goal] fills in the opening status line
 * @property {() => Promise<{ createBoard: CreateBoard }>} load
 */

/** @type {Record<Kind, Game>} */
export const GAMES = {
  hanoi: {
    size: (board) => t("size.discs", { count: /** @type {HanoiBoard} */ (board).pegs.flat().length }),
    goal: (board) => ({ peg: /** @type {HanoiBoard} */ (board).goal }),
    load: () => import("./boards/hanoi.js"),
  },
  sliding: { size: gridSize, load: () => import("./boards/sliding.js") },
  swap: { size: gridSize, load: () => import("./boards/swap.js") },
  memory: {
    size: (board) => t("size.pairs", { count: /** @type {MemoryBoard} */ (board).cards.length / 2 }),
    load: () => import("./boards/memory.js"),
  },
};

export const KINDS = /** @type {Kind[]} */ (Object.keys(GAMES));

/**
 * @param {string | undefined} name
 * @returns {name is Kind}
 */
export function isGame(name) {
  return KINDS.some((kind) => kind === name);
}

/**
 * In words, a code that Rust wrote with no seed.
 * @param {string} code
 */
export function describeSize(code) {
  const [game, size, ...options] = code.split(/[:,]/);
  const [count, rows] = size.split("x").map(Number);
  const pieces = rows
    ? t("size.grid", { columns: count, rows })
    : t(game === "hanoi" ? "size.discs" : "size.pairs", { count });
  const kinds = options.map((option) => option.split("=")).filter(([name]) => name !== "deck");
  return formatList([pieces, ...kinds.map(([name, value]) => t(`size.${name}`, { skill: t(`skill.${value}`) }))]);
}
