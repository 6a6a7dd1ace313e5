// Photos for the tests, made from the project's own pictures.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchFolder } from "./scratch.js";

export const builtIn = (name) => readFileSync(join(ROOT, `src-tauri/crates/play/pictures/${name}.jpg`));

export function saveAs(name, bytes) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, bytes);
  return path;
}

/** Makes a folder of `[name, bytes]` files, and gives its path. */
export function saveFolder(name, files) {
  const folder = join(scratchFolder(), name);
  mkdirSync(folder);
  for (const [file, bytes] of files) writeFileSync(join(folder, file), bytes);
  return folder;
}

/** The JPEG with EXIF orientation 6, as a phone held upright saves it. */
export function sideways(jpeg) {
  const exif = "ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, "hex"), jpeg.subarray(2)]);
}

/** A square BMP whose `side` is a multiple of 4; `colour(x, y)` gives blue, green and red. */
export function bitmap(side, colour) {
  const file = Buffer.alloc(54 + side * side * 3);
  file.write("BM");
  for (const [at, value] of [
    [2, file.length],
    [10, 54],
    [14, 40],
    [18, side],
    [22, -side],
    [26, 1 + (24 << 16)],
  ]) {
    file.writeInt32LE(value, at);
  }
  for (let at = 0; at < side * side; at++) file.set(colour(at % side, Math.floor(at / side)), 54 + at * 3);
  return file;
}
