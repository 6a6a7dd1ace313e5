// In these sheets the player sorts, spreads, adds and names trays, and chooses the table's colour.

import { button, el } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { choice, menuItem } from "../../widgets/controls.js";
import { openSheet } from "../../widgets/sheet.js";
import { clearMarks, mark } from "./context.js";
import { layOut, putInTray } from "./moves.js";
import { trayName } from "./speech.js";
import { listOf } from "./tray.js";

/** @import { Context } from "./context.js" */

/** @type {Rust.TableColour[]} */
const TABLES = ["green", "blue", "wine", "sand", "charcoal"];
/** @type {Rust.TrayOrder[]} */
const ORDERS = ["mixed", "colour", "shape"];
const IN_PLAY = { isPartOfPlay: true };

/**
 * Lists the trays' numbers. Undo can put a piece back in a tray that was removed, and that tray then shows again.
 * @param {Context} context
 */
export function traysOf({ state, desk }) {
  const numbers = [
    1,
    desk.openTray(),
    ...desk.now.trays.flatMap(({ number, isRemoved }) => (isRemoved ? [] : number)),
    ...state.pieces.flatMap(({ tray }) => tray ?? []),
  ];
  return [...new Set(numbers)].sort((one, other) => one - other);
}

/** @param {Context} context */
function unusedTray(context) {
  const used = traysOf(context);
  return Array.from({ length: context.scene.sprites.set.limits.trays }, (_, at) => at + 1).find(
    (number) => !used.includes(number),
  );
}

/** @type {(context: Context, number: number, onNamed?: () => unknown) => void} */
function nameTray(context, number, onNamed) {
  const { desk, scene } = context;
  const isNew = !traysOf(context).includes(number);
  const others = desk.now.trays.filter((tray) => tray.number !== number);
  const input = el("input", {
    type: "text",
    class: "line",
    dir: "auto",
    maxlength: scene.sprites.set.limits.nameChars,
    placeholder: trayName({ ...desk.now, trays: [] }, number),
    value: isNew ? "" : desk.now.trays.find((tray) => tray.number === number)?.name,
  });
  function save() {
    desk.change({ trays: [...others, { number, name: input.value.trim(), isRemoved: false }] });
    sheet.close();
    return onNamed?.();
  }
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    save();
  });
  const title = t(isNew ? "jigsaw.newTray" : "jigsaw.renameTray");
  const sheet = openSheet(title, [el("label", { class: "text-field" }, el("span", {}, t("jigsaw.trayName")), input)], {
    actions: [button("button primary", null, t("postcard.save"), save)],
    ...IN_PLAY,
  });
  input.focus();
}

/**
 * Asks which tray the selected pieces go to.
 * @param {Context} context
 */
export function chooseTray(context) {
  const [{ state, desk }, unused] = [context, unusedTray(context)];
  const pieces = [...state.selected];
  async function putIn(/** @type {number} */ number) {
    await putInTray(context, pieces, number);
    clearMarks(context);
  }
  const close = () => sheet.close();
  const items = traysOf(context).map((number) =>
    menuItem("tray", [trayName(desk.now, number)], close, () => putIn(number)),
  );
  const add =
    unused !== undefined &&
    menuItem("plus", [t("jigsaw.newTray")], close, () => nameTray(context, unused, () => putIn(unused)));
  const sheet = openSheet(t("jigsaw.toTray"), [el("div", { class: "menu" }, ...items, add)], IN_PLAY);
}

/** @param {Context} context */
export async function spread(context) {
  clearMarks(context);
  if (await layOut(context, listOf(context.scene, context.desk))) await context.camera.showAll();
}

/** @type {(context: Context, number: number) => Promise<void>} */
async function removeTray(context, number) {
  const { state, desk } = context;
  const inside = state.pieces.filter(({ tray }) => tray === number).map(({ index }) => index);
  if (inside.length > 0 && !(await putInTray(context, inside, 1))) return;
  const trays = desk.now.trays.map((tray) => (tray.number === number ? { ...tray, isRemoved: true } : tray));
  desk.change({ trays, openTray: 1 });
}

/** @param {Context} context */
function tableColours({ desk, scene }) {
  /** @param {Rust.TableColour} table */
  function swatch(table) {
    const [name, checked] = [t(`jigsaw.table.${table}`), table === (desk.now.table ?? scene.sprites.set.table)];
    const input = el("input", {
      type: "radio",
      name: "table",
      class: "swatch",
      "data-table": table,
      "aria-label": name,
      title: name,
      checked,
    });
    input.addEventListener("change", () => desk.change({ table }));
    return input;
  }
  const swatches = el(
    "div",
    { class: "swatches", role: "radiogroup", "aria-label": t("jigsaw.table") },
    ...TABLES.map(swatch),
  );
  return el("div", { class: "row wraps" }, el("span", {}, t("jigsaw.table")), swatches);
}

/** @param {Context} context */
export function openTrayOptions(context) {
  const { state, desk, screen, tray } = context;
  const [open, unused] = [desk.openTray(), unusedTray(context)];
  const loose = state.stack.filter((group) => group.length === 1 && !group[0].fixed).map(([{ index }]) => index);
  /** @type {(iconName: import("../../app/dom.js").IconName, key: string, action: () => unknown) => HTMLElement} */
  const item = (iconName, key, action) => menuItem(iconName, [t(key)], () => sheet.close(), action);
  function startSelecting() {
    mark(context, { isSelecting: true });
    screen.say(t("jigsaw.selecting"));
  }
  /** @type {[Rust.TrayOrder, string][]} */
  const orders = ORDERS.map((order) => [order, t(`jigsaw.order.${order}`)]);
  const sheet = openSheet(
    t("jigsaw.sort"),
    [
      choice(t("jigsaw.order"), orders, desk.now.order, (order) => desk.change({ order })),
      el(
        "div",
        { class: "menu" },
        tray.list().length > 0 && item("spread", "jigsaw.spread", () => spread(context)),
        loose.length > 0 && item("import", "jigsaw.gather", () => putInTray(context, loose, open)),
        item("select", "jigsaw.selectSeveral", startSelecting),
        unused !== undefined && item("plus", "jigsaw.newTray", () => nameTray(context, unused)),
        open !== 1 && item("tray", "jigsaw.renameTray", () => nameTray(context, open)),
        open !== 1 && item("remove", "jigsaw.removeTray", () => removeTray(context, open)),
      ),
      tableColours(context),
    ],
    IN_PLAY,
  );
}
