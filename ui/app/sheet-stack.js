// The sheets that are open. Each holds a history entry, so Back closes the top one.
// The entry is pushed as its sheet opens: Android's Back skips entries that were pushed with no tap before them.

/** @type {{ close(): void }[]} */
const open = [];
let isSteppingBack = false;

/** Tells of each sheet that opens or closes. */
export const sheetEvents = new EventTarget();

export const isSheetOpen = () => open.length > 0;

export function closeSheets() {
  for (const sheet of [...open].reverse()) sheet.close();
}

/** How many sheets' entries lie above the screen's own. */
const depth = () => Number(history.state?.sheets ?? 0);

/** Settles once history is at rest. A screen that was pushed during a sheet's step back would be stepped over. */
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

/** Runs a moment after a sheet has closed, so that another can replace it without touching history. */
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

// A reload keeps the entries but not the sheets.
if (depth() > 0 && history.length > depth()) stepBack(depth());
else if (depth() > 0) history.replaceState(null, "");

/**
 * Puts a sheet on top until `signal` aborts.
 * @param {{ close(): void, signal: AbortSignal }} sheet
 */
export function stackSheet(sheet) {
  open.push(sheet);
  sheet.signal.addEventListener("abort", () => {
    open.splice(open.indexOf(sheet), 1);
    setTimeout(settle);
  });
  settle();
}
