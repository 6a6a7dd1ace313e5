import { call } from "../../app/core.js";
import { t } from "../../app/i18n.js";
import { stepper, toggle } from "../../widgets/controls.js";

/** @type {import("../game.js").CreateForm} */
export function createForm(view, sheet) {
  const { columns, rows } = /** @type {Rust.Grid} */ (view.size);
  const state = { columns, rows, hasPicture: view.pictures.length > 0 };
  const field = sheet.pictureField(({ id }) =>
    call("fit_frame", { picture: id, columns: state.columns, rows: state.rows }),
  );
  /** @param {Partial<typeof state>} change */
  function set(change) {
    field.element.hidden = !Object.assign(state, change).hasPicture;
    if (state.hasPicture) field.refit();
  }
  set({});
  return {
    rows: [
      stepper(t("setup.columns"), sheet.sizeChoices.sliding, columns, (columns) => set({ columns })).element,
      stepper(t("setup.rows"), sheet.sizeChoices.sliding, rows, (rows) => set({ rows })).element,
      view.purpose.mode !== "speed" &&
        !view.leg &&
        toggle(t("setup.pictureTiles"), state.hasPicture, (hasPicture) => set({ hasPicture })),
      field.element,
    ],
    read: async () => ({
      choice: { game: "sliding", columns: state.columns, rows: state.rows },
      picture: state.hasPicture ? await field.read() : undefined,
    }),
  };
}
