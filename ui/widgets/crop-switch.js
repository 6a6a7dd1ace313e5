// With this switch the player lets a picture be cropped to suit a screen or a grid.

import { t } from "../app/i18n.js";
import { toggle } from "./controls.js";

/** Shapes that differ by no more than this fraction differ only by rounding. */
const SAME_SHAPE = 0.01;

/** @type {(cut: Rust.Cut | undefined, library: Rust.PictureInfo[]) => boolean} */
function isCropped(cut, library) {
  const size = library.find(({ id }) => id === cut?.picture)?.size;
  if (!cut || !size) return false;
  const [width, height] = cut.turns % 2 === 0 ? size : [...size].reverse();
  return Math.abs(Math.log((cut.frame.width * height) / (cut.frame.height * width))) > SAME_SHAPE;
}

/**
 * @param {string} label
 * @param {Rust.Cut | undefined} cut The switch starts on if this has another shape than its picture.
 * @param {Rust.PictureInfo[]} library
 * @param {() => unknown} onChange
 */
export function cropSwitch(label, cut, library, onChange) {
  const wasOn = isCropped(cut, library);
  const element = toggle(label, wasOn, onChange, t("setup.crops"));
  const [input] = element.getElementsByTagName("input");
  let shown = cut?.picture;
  return {
    element,
    wasOn,
    /** @param {string} picture Cropping is chosen for one picture, so the switch goes off when another is shown. */
    follow(picture) {
      if (picture !== shown) input.checked = false;
      shown = picture;
      return input.checked;
    },
  };
}
