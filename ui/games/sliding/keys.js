// Letter keys slide tiles by their position on the keyboard, so that they work in any layout.

import { settings } from "../../app/settings.js";

/** Each set of keys lists its directions in this order. */
export const WAYS = ["U", "L", "D", "R"];

const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
const LETTERS = [
  ["KeyW", "KeyA", "KeyS", "KeyD"],
  ["KeyI", "KeyJ", "KeyK", "KeyL"],
];

/**
 * Returns the move that a key makes, if it makes one.
 * @param {string} key Arrows are matched by this name, so that those on a number pad work too.
 * @param {string} code This is the key's position on the keyboard.
 */
export function moveOfKey(key, code) {
  const ways = [...[settings.ownKeys ?? [], ...LETTERS].map((keys) => keys.indexOf(code)), ARROWS.indexOf(key)];
  const way = ways.find((way) => way >= 0);
  return way === undefined ? undefined : WAYS[(way + (settings.invertArrows ? 2 : 0)) % WAYS.length];
}
