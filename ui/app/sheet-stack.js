// Each open sheet has a history entry, so that Back closes the top one.
// The entry is pushed as its sheet opens: Android's Back skips entries that were pushed with no tap before them.

/** @type {{ close(): void, isPartOfPlay?: boolean }[]} */
const open = [];
let isSteppingBack = false;

/** This fires `change` whenever a sheet opens or closes. */
export const sheetEvents = new EventTarget();

export const isSheetOpen = () => open.length > 0;

export const isPlayInterrupted = () => open.some(({ isPartOfPlay }) => !isPartOfPlay);

export function closeSheets() {
  for (const sheet of [...open].reverse()) sheet.close();
}

/** Counts the history entries that sheets have added above the screen's own. */
const depth = () => Number(history.state?.sheets ?? 0);

/** Waits for a closed sheet's step back in history. A screen that was pushed during that step would be skipped. */
export async function historyAtRest() {
  while (isSteppingBack) await new Promise((landed) => addEventListener("popstate", landed, { once: true }));
}

/** @param {number} steps */
function stepBack(steps) {
  isSteppingBack = true;
  history.go(-steps);
}

/** Returns to the screen's own entry, so that Back from the next screen does not land on a sheet's. */
export async function dropSheetEntries() {
  await historyAtRest();
  if (depth() > 0) stepBack(depth());
  await historyAtRest();
}

/**
 * Makes history match the open sheets. After a close it runs a moment late, so that the next sheet can reuse the entry.
 */
function settle() {
  sheetEvents.dispatchEvent(new Event("change"));
  if (isSteppingBack) return;
  if (depth() > open.length) stepBack(depth() - open.length);
  else while (depth() < open.length) history.pushState({ sheets: depth() + 1 }, "");
}

addEventListener("popstate", () => {
  if (!isSteppingBack) for (const sheet of open.slice(depth()).reverse()) sheet.close();
  isSteppingBack = false;
  setTimeout(settle);
});

// A reload closes the sheets but keeps their history entries, so those are dropped here.
if (depth() > 0 && history.length > depth()) stepBack(depth());
else if (depth() > 0) history.replaceState(null, "");

/**
 * Puts a sheet on top of the others until its signal aborts.
 * @param {{ close(): void, signal: AbortSignal, isPartOfPlay?: boolean }} sheet
 */
export function stackSheet(sheet) {
  open.push(sheet);
  sheet.signal.addEventListener("abort", () => {
    open.splice(open.indexOf(sheet), 1);
    setTimeout(settle);
  });
  settle();
}
