import { cue } from "../../app/sound.js";
import { showMove } from "./animation.js";
import { addPicture, createElements, labelChangedCells, showHint } from "./drawing.js";
import { bindInput } from "./input.js";
import { layoutOf } from "./layout.js";
import { describeHint, describeProgress } from "./speech.js";
import { createState } from "./state.js";

/** @type {import("../game.js").CreateBoard} */
export function createBoard(view, screen) {
  const state = createState(view);
  const cut = view.pictures.at(0);
  const elements = createElements(state, cut, screen.signal);
  const { key, release, followChange } = bindInput({ state, elements, screen });
  addPicture(state, elements, cut, screen);
  const { root, cells, surface, zoom } = elements;
  const wholePicture = { homes: [...cells.keys()], pieces: [...cells.keys()] };

  return {
    element: root,
    control: zoom.button,
    key,
    release,
    draw(position, { previewing, solved }) {
      const { layout: before, dropped } = state;
      const after = previewing ? wholePicture : layoutOf(position);
      if (after.homes.every((home, cell) => home === before.homes[cell])) return;
      state.layout = after;
      labelChangedCells(state, elements, before);
      if (before.homes.length === 0) return surface.show(after);
      const hasJoined = showMove(surface, before, after, dropped) && dropped !== null;
      followChange(before);
      if (solved) zoom.reset();
      // The shuffle that ends the preview is not the player's move, so nothing is said about it.
      if (before === wholePicture) return;
      // A move that the player did not make on the board, such as an Undo, may lie outside a zoomed view.
      const changed = [...cells.keys()].filter((cell) => after.homes[cell] !== before.homes[cell]);
      if (!dropped && !state.held) zoom.reveal([changed[0], changed[changed.length - 1]]);
      if (hasJoined) cue("join");
      screen.say(describeProgress(state, hasJoined));
    },
    point(tip) {
      state.advised = tip?.notation.split("-").map((cell) => Number(cell) - 1) ?? [];
      showHint(state, elements);
      return tip ? describeHint(state) : "";
    },
  };
}
