// Looks at a screen's pixels. A word or an icon is painted if the screen changes where it lies when it is hidden.

/** The least change that counts, in levels of 255. A disabled control's text changes by about twice this. */
const FAINTEST = 24;
const MARGIN_PX = 8;
const ONE_ROW_PX = 72;

/** These are in the page, and are not meant to be seen. */
const UNSEEN = [
  ".unseen, select, textarea, .miniature, .card-front, .small-card, input[type=text], input[type=radio]",
  '[data-clock="paused"] .board-room, [data-previewing] .board-room',
  // In a game, a toast takes the score's place until it is tapped away.
  ".game:has(.toast) .score",
  // A path scrolls by itself, so only its next step must be in view.
  ".step:not([aria-current]), .challenges > small",
  // A shelf makes its rows as they scroll into view, so only its first is the same at every look.
  ".shelf li:not([aria-posinset='1'], [aria-posinset='2'])",
  // A jigsaw's tray and its tabs scroll by themselves, so only the chosen piece and the open tab must be in view.
  ':is(.slots, .tray-tabs) > [aria-pressed="false"]',
  // A phone keeps that screen's title for screen readers.
  ".game:has(.jigsaw) h1",
  // The coach's signs lie on the pieces.
  ".field:has(.signpost) .tile-number",
].join();

/** Runs in the page. Scrolls down by `scroll` pixels, and lists what should show. */
function survey(unseen, scroll) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  // A game must fit without scrolling.
  const scroller = top.querySelector(top === document.body ? ".page, .home, .album-scroller, .solves" : ".sheet-body");
  scroller?.scrollTo(0, scroll);
  const origin = scroller ? scroller.getBoundingClientRect().top - scroller.scrollTop : Number.POSITIVE_INFINITY;

  const plain = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const holds = (outer, inner) =>
    Math.min(inner.left - outer.left, inner.top - outer.top, outer.right - inner.right, outer.bottom - inner.bottom) >
    -1.5;
  function isWhole(element, box) {
    for (let holder = element; holder && holder !== top.parentNode; holder = holder.parentElement) {
      const confines =
        getComputedStyle(holder).overflow !== "visible" || holder.matches("a, button:not(.peg), .panel, .win");
      if (confines && !holds(holder.getBoundingClientRect(), box)) return false;
    }
    return holds({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, box);
  }
  const shouldShow = (element) =>
    element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === "visible" &&
    !element.closest(unseen);
  const nameOf = (element) => element.closest("[aria-label]")?.ariaLabel ?? element.parentElement.textContent;
  const things = [];
  const add = (name, element, box, checks) =>
    things.push({ name, isWhole: isWhole(element, box), depth: Math.max(box.top - origin, 0), ...checks });

  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!shouldShow(text.parentElement)) continue;
    for (const { index, 0: letter } of text.data.matchAll(/[\p{L}\p{N}]/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + letter.length);
      const { left, right, top, height } = [...range.getClientRects()].findLast(({ width }) => width > 0) ?? {};
      // A line has room above and below its letters.
      const box = { left, right, top: top + height * 0.2, bottom: top + height * 0.85 };
      const upper = { ...box, bottom: top + height * 0.6 };
      const lower = { ...box, top: top + height * 0.5 };
      // These letters may lie in one half of the line.
      const parts = /[ー一\p{Script_Extensions=Arabic}\p{Script=Devanagari}]/u.test(letter) ? [box] : [upper, lower];
      add(`"${text.data}"`, text.parentElement, box, { parts });
    }
  }
  for (const element of [...top.querySelectorAll(".icon, input, progress")].filter(shouldShow)) {
    const box = plain(element.getBoundingClientRect());
    add(`the sign of "${nameOf(element)}"`, element, box, { parts: [box] });
  }
  for (const control of [...top.querySelectorAll("a, button, label")].filter(shouldShow)) {
    const box = control.getBoundingClientRect();
    const hit = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    // A piece may cover another control of its board, as a disc covers its peg.
    const isCovered = !control.closest("[inert]") && !(control.closest(".board") ?? control).contains(hit);
    add(`the control "${control.ariaLabel ?? control.textContent}"`, control, box, { isCovered, parts: [] });
  }
  return { width: innerWidth, room: scroller?.clientHeight ?? innerHeight, things };
}

/** Runs in the page. The content security policy allows no style element. */
function hideInk(isHidden) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`* { -webkit-text-fill-color: transparent !important; text-decoration: none !important }
    .icon, input, progress { opacity: 0 !important }`);
  document.adoptedStyleSheets = isHidden ? [sheet] : [];
}

function differs(shown, hidden, width, { left, top, right, bottom }) {
  for (let y = Math.round(top); y < Math.round(bottom); y++) {
    for (let at = (y * width + Math.round(left)) * 4; at < (y * width + Math.round(right)) * 4; at++) {
      if (Math.abs(shown[at] - hidden[at]) >= FAINTEST) return true;
    }
  }
  return false;
}

/** Every text and control that should show, and is cut off, covered or not painted. The page's timers must be held. */
export async function unseenThings(page) {
  const verdicts = [];
  for (let scroll = 0; Number.isFinite(scroll); ) {
    const { width, room, things } = await page.run(survey, UNSEEN, scroll);
    const shown = await page.pixels();
    await page.run(hideInk, true);
    const hidden = await page.pixels();
    await page.run(hideInk, false);
    for (const [at, { name, isWhole, isCovered, parts }] of things.entries()) {
      verdicts[at] ??= `${name} is cut off`;
      if (!isWhole || !verdicts[at]) continue;
      const isPainted = parts.every((part) => differs(shown, hidden, width, part));
      verdicts[at] = isCovered ? `${name} is covered` : !isPainted && `${name} is not painted`;
    }
    // A list that shows one row has no room for a margin.
    const margin = room < ONE_ROW_PX ? 0 : MARGIN_PX;
    // The next look starts at the first thing that has not been seen yet.
    const below = things.filter(({ depth }, at) => verdicts[at] && depth - margin > scroll);
    scroll = Math.min(...below.map(({ depth }) => depth - margin));
  }
  return [...new Set(verdicts.filter(Boolean))];
}
