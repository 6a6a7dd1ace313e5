// Plays a jigsaw by its table and tray, as a player does.

import { until } from "./page.js";

export const trayPiece = (number) => `.tray-pieces [data-piece="${number}"]`;

/** The place of a piece in the frame, in hundredths of a cell. */
export const homeOf = ({ columns }, number) => [
  100 * ((number - 1) % columns),
  100 * Math.floor((number - 1) / columns),
];

export const putHome = (size, number, [x, y] = [0, 0]) =>
  `${number}@${homeOf(size, number)[0] + x},${homeOf(size, number)[1] + y}`;

export const numbersTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

/** A jigsaw on show. It finds points of the table from the camera that the page has saved. */
export class Table {
  constructor(page, slot = "free") {
    Object.assign(this, { page, key: { game: "jigsaw", slot } });
  }

  /** Deals a code, plays some moves, arranges the desk, and shows it all. */
  static async deal(page, code, { moves = [], desk } = {}) {
    const [table, { id }] = [new Table(page), await page.invoke("open_game", { code })];
    for (const notation of moves) await table.play(notation);
    if (desk) await page.invoke("arrange", { ...table.key, id, desk });
    await table.show();
    return table;
  }

  async show() {
    await this.page.go(`#/jigsaw/${this.key.slot}`);
    await this.page.has(".jigsaw[data-ready]");
  }

  view() {
    return this.page.invoke("view", this.key);
  }

  play(notation) {
    return this.page.invoke("play", { ...this.key, notation });
  }

  /** Waits until a piece meets a condition and nothing is in the air, and gives that piece. */
  async until(number, condition) {
    const found = await until(
      async () => [(await this.view()).board.pieces[number - 1]].find(condition),
      `piece ${number}: ${condition}`,
    );
    await this.page.still();
    await this.page.lacks(".jigsaw > .floating");
    return found;
  }

  /** The point of the window over the middle of the cell at a place. `cell` is a cell's width in pixels. */
  async point([x, y]) {
    const { desk, size, pictures } = await until(
      async () => [await this.view()].find((view) => view.desk?.camera),
      "a camera",
    );
    const box = await this.page.run(() => document.querySelector(".table-view").getBoundingClientRect().toJSON());
    const { camera } = desk;
    const cell = Math.min(box.width, box.height) / camera.span;
    const shape = pictures[0].frame.width / size.columns / (pictures[0].frame.height / size.rows);
    return {
      x: Math.round(box.x + box.width / 2 + (x / 100 + 0.5 - camera.x) * cell),
      y: Math.round(box.y + box.height / 2 + ((y / 100 + 0.5 - camera.y) * cell) / shape),
      cell,
      row: cell / shape,
    };
  }

  async tapAt(place) {
    const { x, y } = await this.point(place);
    await this.page.sendTap({ x, y });
  }

  async dragOnTable(from, to) {
    const [start, end] = [await this.point(from), await this.point(to)];
    await this.page.grab({ x: start.x, y: start.y }, { x: end.x, y: end.y });
    await this.page.letGo();
  }

  /** A finger carries a piece above itself. It first leaves the tray straight, or the tray would scroll. */
  async dragFromTray(number, to) {
    const [from, { x, y, row }] = [await this.page.centre(trayPiece(number)), await this.point(to)];
    if (!this.page.touch) await this.page.grab(from, { x, y });
    else {
      await this.page.grab(from, { x: from.x, y: from.y - 40 });
      await this.page.touch("Move", { x, y: y + row / 2 + 30 });
    }
    await this.page.letGo();
  }

  /** The numbers of the pieces that the tray has elements for, in their order. */
  shown() {
    return this.page.run(() =>
      [...document.querySelectorAll(".tray-pieces [data-piece]")].map(({ dataset }) => Number(dataset.piece)),
    );
  }
}
