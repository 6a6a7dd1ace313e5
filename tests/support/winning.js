// Wins games as a player does, by the page's own controls.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { piece, until } from "./page.js";
import { TARGET } from "./scratch.js";

const solutions = new Map();

/** The coach's moves for a deal. They are found outside the app, so that the game does not count as helped. */
export function solution(code) {
  const solver = join(TARGET, process.env.PROFILE ?? "debug", "examples/solve");
  if (!solutions.has(code)) solutions.set(code, execFileSync(solver, { input: code, encoding: "utf8" }));
  return solutions.get(code).trim().split("\t")[3].split(" ");
}

export const peg = (number) => `main [data-peg="${number}"] .peg-label`;

/** The pegs as the page draws them, read from where the discs are. */
async function drawnPegs(page) {
  await page.still();
  return page.run(() => {
    const boxes = [...document.querySelectorAll(".disc")].map((disc) => [
      disc.dataset.piece,
      disc.getBoundingClientRect(),
    ]);
    return [...document.querySelectorAll(".peg")].map((peg) => {
      const { left, right } = peg.getBoundingClientRect();
      const stack = boxes.filter(([, box]) => box.left >= left && box.right <= right);
      return stack.sort(([, a], [, b]) => b.top - a.top).map(([disc]) => Number(disc));
    });
  });
}

/** Waits for the discs to be drawn on these pegs. They pass through other places while the board changes its size. */
export function drawsPegs(page, pegs) {
  return until(async () => isDeepStrictEqual(await drawnPegs(page), pegs), `the pegs ${JSON.stringify(pegs)}`);
}

export function towerMoves(discs, from = 1, to = 2, spare = 3) {
  if (discs === 0) return [];
  return [...towerMoves(discs - 1, from, spare, to), [from, to], ...towerMoves(discs - 1, spare, to, from)];
}

/** `swap(first, second)` is given the two cells' selectors. */
export async function winSwap(page, swap, slot) {
  await page.lacks("[data-previewing]");
  for (;;) {
    const { board, solved, moves } = await page.view("swap", slot);
    if (solved) return;
    const cell = board.tiles.findIndex((tile, at) => tile !== at + 1);
    await swap(piece(cell + 1), piece(board.tiles[cell]));
    await until(async () => (await page.view("swap", slot)).moves > moves);
  }
}

/** The selectors of where a tile lies and of its home, for the first cell that lacks its tile. */
export function wayHome({ tiles }) {
  const cell = tiles.findIndex((tile, at) => tile !== at + 1) + 1;
  return [piece(tiles.indexOf(cell) + 1), piece(cell)];
}

export async function sendPieceHome(page, slot) {
  const { board, moves } = await page.view("swap", slot);
  await page.drag(...wayHome(board));
  await page.says(".moves b", new RegExp(`^${moves + 1}$`));
}

export async function winJoined(page, slot) {
  while (!(await page.view("swap", slot)).solved) await sendPieceHome(page, slot);
}

/** The slot of the game on show. */
export const slotOf = (page) => page.run(() => location.hash.split("/")[2]);

/** Plays with a perfect memory, and knows only the cards that have been turned. `turn` may give the view that follows. */
export async function winMemory(page, turn = (card) => page.tap(piece(card + 1)), slot = undefined) {
  const seen = new Map();
  let view = await page.view("memory", slot);
  async function look(card) {
    const played = await turn(card);
    view = await until(async () => {
      const next = played?.board ? played : await page.view("memory", slot);
      return (next.board.cards[card].face || next.moves > view.moves) && next;
    });
    // On a busy machine a mismatch can turn back before it is read. That card is then turned again later.
    const { face } = view.board.cards[card];
    if (face) seen.set(card, face.replace(/[ab]$/, ""));
  }
  while (!view.solved) {
    const left = [...view.board.cards.keys()].filter((card) => !view.board.cards[card].matched);
    const partner = (card) =>
      left.find((other) => other !== card && seen.has(card) && seen.get(other) === seen.get(card));
    const unseen = () => left.find((card) => !seen.has(card));
    const first = left.find((card) => partner(card) !== undefined) ?? unseen();
    await look(first);
    await look(partner(first) ?? unseen());
  }
}

const ARROW_KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

/** Plays moves of Hanoi or Fifteen on the keyboard. */
export function playByKeys(page, moves) {
  return page.press(...moves.flatMap((move) => ARROW_KEYS[move] ?? move.split("-")));
}
