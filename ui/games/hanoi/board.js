import { ripple } from "../../app/motion.js";
import { arrange, createElements, showHint, watchHeight } from "./drawing.js";
import { bindInput } from "./input.js";
import { describeArrival, describeHint } from "./speech.js";
import { createState, setPosition } from "./state.js";

/** @type {import("../game.js").CreateBoard} */
export function createBoard(view, screen) {
  const state = createState(view);
  const elements = createElements(state);
  watchHeight(state, elements, screen.signal);
  const { key, release } = bindInput({ state, elements, screen });

  return {
    element: elements.root,
    key,
    release,
    draw(position, { solved }) {
      const arrival = setPosition(state, /** @type {Rust.HanoiBoard} */ (position));
      if (arrival !== null) {
        screen.say(describeArrival(state, arrival));
        if (solved) ripple(elements.discs.map(({ piece }) => piece).reverse());
      }
      arrange(state, elements);
    },
    point(tip) {
      const move = showHint(state, elements, tip);
      return move ? describeHint(move) : "";
    },
  };
}
