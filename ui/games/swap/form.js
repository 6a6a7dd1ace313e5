import { call } from "../../app/core.js";
import { fill } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { changeSetting, settings } from "../../app/settings.js";
import { stepper, toggle } from "../../widgets/controls.js";

/** @type {import("../game.js").CreateForm} */
export function createForm(view, sheet) {
  let { columns, rows } = /** @type {Rust.Grid} */ (view.size);
  let side = Math.round(Math.sqrt(columns * rows));
  const field = sheet.pictureField(async (picture) => {
    const framing = await call("fit_grid", { picture, side });
    ({ columns, rows } = framing);
    fill(size.shown, t("size.grid", { columns, rows }));
    return framing;
  });
  const size = stepper(t("setup.tiles"), sheet.offer.swap, side, (value) => {
    side = value;
    field.refit();
  });
  field.refit();
  return {
    rows: [
      field.element,
      size.element,
      toggle(t("settings.fitGrid"), settings.fitGrid, (isOn) => changeSetting("fitGrid", isOn).then(field.refit)),
    ],
    async read() {
      const picture = await field.read();
      return { code: `swap:${columns}x${rows}`, picture };
    },
  };
}
