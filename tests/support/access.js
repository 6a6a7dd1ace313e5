// Checks one screen in Chromium for access: with axe-core, and for the size and fit of its parts.

import axe from "axe-core";

/** Runs in the page. */
async function runAxe() {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

/** Runs in the page. */
function measureParts() {
  const top = [...document.querySelectorAll("main, dialog[open]")].at(-1);
  const controls = [...top.querySelectorAll("a, button, select, input")].filter((e) => !e.closest(".board"));
  const small = controls.filter((control) => {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5;
  });
  const boxes = [top, ...top.querySelectorAll(".sheet-body, .button, .tool, .panel, h1")];
  // A box of one pixel is there only for screen readers.
  const spilling = boxes.filter((box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1);
  return [...small.map((e) => `small ${e.className}`), ...spilling.map((e) => `spilling ${e.className || e.tagName}`)];
}

export async function axeFaults(page) {
  if (await page.run(() => !window.axe)) await page.tab.evaluate(axe.source);
  return page.run(runAxe);
}

/** Controls under 44 px, and anything that is wider than its room. */
export const layoutFaults = (page) => page.run(measureParts);
