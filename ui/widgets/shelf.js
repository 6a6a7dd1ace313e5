// A shelf is a grid of square pictures. Only the rows near the view exist, so it stays fast with thousands.

import { clamp, el, setVariables } from "../app/dom.js";

/** This many rows are kept beyond each end of the view, so that pictures load early and Tab finds the next one. */
const SPARE_ROWS = 2;

/**
 * The shelf's style must set `--least` to an item's smallest width, in pixels.
 * @template Item
 * @param {HTMLElement} scroller The caller puts the shelf inside this element.
 * @param {(item: Item, signal: AbortSignal) => HTMLElement} render `signal` aborts when the item has scrolled away.
 * @param {AbortSignal} signal
 */
export function createShelf(scroller, render, signal) {
  const element = el("ul", { class: "shelf" });
  /** @type {Item[]} */
  let items = [];
  /** @type {Map<number, { holder: HTMLElement, life: AbortController }>} */
  const alive = new Map();
  let layout = { columns: 1, side: 0, top: 0, height: 0 };

  /** @param {(at: number) => boolean} isGone */
  function drop(isGone) {
    for (const [at, { holder, life }] of alive) {
      if (!isGone(at)) continue;
      life.abort();
      holder.remove();
      alive.delete(at);
    }
  }

  function fillView() {
    const { columns, side, top, height } = layout;
    if (side === 0 || signal.aborted) return;
    const row = (/** @type {number} */ pixels) => Math.floor((scroller.scrollTop - top + pixels) / side);
    const [first, end] = [row(0) - SPARE_ROWS, row(height) + 1 + SPARE_ROWS].map((row) =>
      clamp(row * columns, 0, items.length),
    );
    drop((at) => (at < first || at >= end) && !alive.get(at)?.holder.contains(document.activeElement));
    for (let at = first; at < end; at++) {
      if (alive.has(at)) continue;
      const life = new AbortController();
      const holder = el(
        "li",
        { "aria-posinset": at + 1, "aria-setsize": items.length },
        render(items[at], life.signal),
      );
      place(holder, at);
      const next = Math.min(...[...alive.keys()].filter((other) => other > at));
      element.insertBefore(holder, alive.get(next)?.holder ?? null);
      alive.set(at, { holder, life });
    }
  }

  /** @type {(holder: HTMLElement, at: number) => void} */
  function place({ style }, at) {
    const { columns, side } = layout;
    style.insetInlineStart = `${(at % columns) * side}px`;
    style.top = `${Math.floor(at / columns) * side}px`;
  }

  function measure() {
    if (element.clientWidth === 0) return;
    const least = Number.parseFloat(getComputedStyle(element).getPropertyValue("--least"));
    const columns = Math.max(2, Math.floor(element.clientWidth / least));
    const side = Math.floor(element.clientWidth / columns);
    setVariables(element, { side: `${side}px`, rows: Math.ceil(items.length / columns) });
    const top = element.getBoundingClientRect().top - scroller.getBoundingClientRect().top + scroller.scrollTop;
    layout = { columns, side, top, height: scroller.clientHeight };
    for (const [at, { holder }] of alive) place(holder, at);
    fillView();
  }

  // Setting the shelf's height can add a scrollbar and so change its width, so measuring waits for the next frame.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(scroller);
  scroller.addEventListener("scroll", fillView, { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    for (const { life } of alive.values()) life.abort();
  });

  return {
    element,
    /**
     * Items that are as they were stay in place, so that the shelf does not flicker while photos arrive.
     * @param {Item[]} all
     */
    show(all) {
      const before = items;
      items = all;
      drop((at) => JSON.stringify(before[at]) !== JSON.stringify(all[at]));
      for (const { holder } of alive.values()) holder.setAttribute("aria-setsize", String(all.length));
      measure();
    },
  };
}
