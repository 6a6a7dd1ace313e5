// The sheets that are open. While there are any they hold one history entry, so Back closes the top one.

/** @type {{ close(): void }[]} */
const open = [];
let isLeavingEntry = false;

/** Tells of each sheet that opens or closes. */
export const sheetEvents = new EventTarget();

export const isSheetOpen = () => open.length > 0;

export function closeSheets() {
  for (const sheet of [...open].reverse()) sheet.close();
}

/** Settles once history is at rest. A screen that was pushed during a sheet's step back would be stepped over. */
export async function historyAtRest() {
  if (isLeavingEntry) await new Promise((landed) => addEventListener("popstate", landed, { once: true }));
}

/** Runs a moment after a change, so that one sheet can replace another without touching history. */
function settle() {
  sheetEvents.dispatchEvent(new Event("change"));
  if (isLeavingEntry || isSheetOpen() === Boolean(history.state?.isSheet)) return;
  isLeavingEntry = !isSheetOpen();
  if (isLeavingEntry) history.back();
  else history.pushState({ isSheet: true }, "");
}

addEventListener("popstate", () => {
  if (!isLeavingEntry) open.at(-1)?.close();
  isLeavingEntry = false;
  setTimeout(settle);
});

// A reload keeps the entry but not the sheet.
if (history.state?.isSheet) history.replaceState(null, "");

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
