// A phone's keyboard covers the page without resizing it, so sheets are told which part of the page is left.

import { setVariables } from "./dom.js";

export function keepSheetsAboveKeyboard() {
  const view = visualViewport;
  if (!view) return;
  const follow = () => {
    // A page that the player has pinched larger has a smaller view too, and no keyboard.
    const hidden = view.scale > 1.01 ? 0 : Math.max(Math.round(document.documentElement.clientHeight - view.height), 0);
    const above = Math.min(Math.round(view.offsetTop), hidden);
    setVariables(document.documentElement, { "hidden-above": `${above}px`, "hidden-below": `${hidden - above}px` });
    if (hidden > 0 && document.activeElement?.closest("dialog"))
      document.activeElement.scrollIntoView({ block: "nearest" });
  };
  for (const type of ["resize", "scroll"]) view.addEventListener(type, follow);
}
