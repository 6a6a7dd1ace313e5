// The bar beside the tray has its tabs and tools. While pieces are selected, it has what can be done with them.

import { button, clamp, el, fill, setAttributes, withKey, write } from "../../app/dom.js";
import { formatNumber, t } from "../../app/i18n.js";
import { quick } from "../../app/taps.js";
import { canTurn, letGo, selectedGroups } from "./choosing.js";
import { mark } from "./context.js";
import { turn } from "./moves.js";
import { trayName } from "./speech.js";
import { chooseTray, openTrayOptions, spread, traysOf } from "./tray-sheets.js";

/** @import { Context } from "./context.js" */

/** @type {(tabs: HTMLElement, at: number) => void} */
function scrollToTab(tabs, at) {
  const [row, tab] = [tabs, tabs.children[at]].map((element) => element.getBoundingClientRect());
  tabs.scrollBy(clamp(0, tab.right - row.right, tab.left - row.left), 0);
}

/** @param {Context} context */
function createTabs(context) {
  const { state, desk } = context;
  const element = el("div", { class: "tray-tabs" });
  /** @param {number} number */
  function tab(number) {
    const parts = [el("span", { dir: "auto" }, trayName(desk.now, number)), " ", el("b", { class: "scored" })];
    const made = el("button", { type: "button", "data-tray": number }, ...parts);
    made.addEventListener("click", () => desk.change({ openTray: number }));
    return made;
  }
  let shown = { names: "", numbers: traysOf(context), open: 0 };
  context.watchers.push(() => {
    const numbers = traysOf(context);
    const names = JSON.stringify([numbers, desk.now.trays]);
    if (names !== shown.names) fill(element, ...numbers.map(tab));
    for (const [at, number] of numbers.entries()) {
      setAttributes(element.children[at], { "aria-pressed": String(number === desk.openTray()) });
      write(element.children[at].children[1], formatNumber(state.pieces.filter(({ tray }) => tray === number).length));
    }
    const [added, open] = [numbers.find((number) => !shown.numbers.includes(number)), desk.openTray()];
    if (names !== shown.names || open !== shown.open) scrollToTab(element, numbers.indexOf(added ?? open));
    shown = { names, numbers, open };
  });
  return element;
}

/** @param {Context} context */
export function createTrayBar(context) {
  const { state, desk, screen, tray } = context;
  const edges = withKey(
    "E",
    button("tool", "edges", t("jigsaw.edges"), () => desk.change({ edgesOnly: !desk.now.edgesOnly })),
  );
  const spreadOut = button("tool spread", "spread", t("jigsaw.spreadShort"), () => spread(context));
  const options = button("tool", "settings", t("jigsaw.sort"), () => openTrayOptions(context));
  const usual = el("div", { class: "tray-usual" }, createTabs(context), edges, spreadOut, options);

  const label = el("p");
  const turning = withKey(
    "R",
    quick(button("tool", "rotate", t("jigsaw.turn"), () => turn(context, [...state.selected][0]))),
  );
  const away = button("tool", "tray", t("jigsaw.toTray"), () => state.selected.size > 0 && chooseTray(context));
  const several = button("tool", "select", t("jigsaw.several"), () => {
    mark(context, { isSelecting: !state.isSelecting });
    screen.say(t(state.isSelecting ? "jigsaw.selecting" : "jigsaw.picked"));
  });
  const close = button("icon-button", "close", t("action.cancel"), () => letGo(context));
  const chosen = el("div", { class: "tray-chosen" }, label, turning, away, several, close);
  const element = el("div", { class: "tray-bar" }, usual, chosen);

  context.watchers.push(() => {
    const [groups, { question, isSelecting }] = [selectedGroups(state), state];
    const isChoosing = groups.length > 0 || isSelecting || question !== null;
    const hadFocus = element.contains(document.activeElement);
    const isChanged = isChoosing !== element.hasAttribute("data-choosing");
    setAttributes(element, { "data-choosing": isChoosing, "data-asking": question !== null });
    setAttributes(edges, { "aria-pressed": String(desk.now.edgesOnly) });
    setAttributes(spreadOut, { "aria-disabled": String(tray.list().length === 0) });
    setAttributes(several, { hidden: question !== null, "aria-pressed": String(isSelecting) });
    setAttributes(away, {
      hidden: question !== null,
      "aria-disabled": String(!groups.some((group) => group.length === 1)),
    });
    turning.hidden = question !== null || groups.length !== 1 || !canTurn(state, groups[0][0].index);
    write(label, question ? t("jigsaw.question") : t("size.pieces", { count: state.selected.size }));
    if (hadFocus && isChanged) tray.focus();
  });
  return element;
}
