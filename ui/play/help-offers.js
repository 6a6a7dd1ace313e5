import { settings } from "../app/settings.js";
import { phaseOf } from "./purpose.js";

/**
 * Says what Help can give beyond a hint.
 * @param {Rust.View} view
 */
export function moreHelpIn(view) {
  const { offers, solved } = view;
  const isOpen = !solved && !settings.lockedTo && phaseOf(view) === null;
  const [lesson, solution] = [isOpen && offers.lessons && !offers.exactPar, isOpen && offers.par];
  return { lesson, solution, any: lesson || solution };
}
