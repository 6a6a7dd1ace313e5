// iOS gives its text size only to the font `-apple-system-body`, so this module passes that on to the whole page.

import { el } from "./dom.js";

/** This is the size of that font at the system's usual setting. */
const USUAL_PX = 17;
/** The screens are made to fit text of up to twice its size, and the system goes beyond three times. */
const MOST_ENLARGED = 2;

export function followSystemTextSize() {
  const probe = document.body.appendChild(el("div", { class: "system-text", "aria-hidden": "true" }));
  function follow() {
    const enlarged = Math.min(Number.parseFloat(getComputedStyle(probe).fontSize) / USUAL_PX, MOST_ENLARGED);
    document.documentElement.style.fontSize = `${100 * enlarged}%`;
  }
  follow();
  new ResizeObserver(follow).observe(probe);
}
