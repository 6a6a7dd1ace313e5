// The keys that slide tiles, by their position on the keyboard.

import { settings } from "../../app/settings.js";

/** In the order of each set of keys. */
export const WAYS = ["U", "L", "D", "R"];

const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
const LETTERS = [
  ["KeyW", "KeyA", "KeyS", "KeyD"],
  ["KeyI", "KeyJ", "KeyK", "KeyL"],
];

/**
 * The move of a key, if it has one.
 * @param {string} key as it is named, which finds the arrows of a number pad too
 * @param {string} code its position
 */
export function moveOfKey(key, code) {
  const ways = [...[settings.ownKeys ?? [], ...LETTERS].map((keys) => keys.indexOf(code)), ARROWS.indexOf(key)];
  const way = ways.find((way) => way >= 0);
  return way === undefined ? undefined : WAYS[(way + (settings.invertArrows ? 2 : 0)) % WAYS.length];
}
