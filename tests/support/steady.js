// Taps the controls of a screen or a sheet, and checks that none moves from under the finger.

/** Runs in the page. Gives the box of the control at this place among those of its kind in the top sheet. */
function boxOf(selector, at, isBroughtIntoView) {
  const top = [...document.querySelectorAll("main, dialog[open]")].at(-1);
  const control = [...top.querySelectorAll(selector)].filter((e) => e.getClientRects().length > 0)[at];
  if (isBroughtIntoView) control?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
  const name = control?.ariaLabel ?? control?.closest("label").textContent;
  return control && { x: x + width / 2, y: y + height / 2, name };
}

/** Each stepper is taken to both its ends. A sheet of options also has each of its other choices made. */
const CONTROLS = [
  [".stepper button", 11],
  [".options .switch", 2],
  [".options [type=radio]", 1],
];

export async function movingControls(page) {
  const faults = [];
  for (const [selector, taps] of CONTROLS) {
    for (let at = 0; ; at++) {
      const start = await page.run(boxOf, selector, at, true);
      if (!start) break;
      for (let tap = 0; tap < taps; tap++) {
        await page.sendTap(start);
        await page.settled();
        const now = await page.run(boxOf, selector, at, false);
        if (now && Math.hypot(now.x - start.x, now.y - start.y) <= 2) continue;
        faults.push(`${start.name} moves at tap ${tap + 1}`);
        break;
      }
    }
  }
  return faults;
}
