import { call } from "../../app/core.js";
import { t } from "../../app/i18n.js";
import { stepper, toggle } from "../../widgets/controls.js";
import { cropSwitch } from "../../widgets/crop-switch.js";

/** @type {import("../game.js").CreateForm} */
export function createForm(view, sheet) {
  const { columns, rows } = /** @type {Rust.Grid} */ (view.size);
  const cut = view.pictures.at(0);
  const state = { columns, rows, hasPicture: cut !== undefined };
  const square = cropSwitch(t("setup.squareTiles"), cut, sheet.library, () => field.refit());
  const field = sheet.pictureField(({ id }) =>
    call("fit_frame", { picture: id, columns: state.columns, rows: state.rows, hasSquareTiles: square.follow(id) }),
  );
  /** @param {Partial<typeof state>} change */
  function set(change) {
    Object.assign(state, change);
    for (const row of [field.element, square.element]) row.hidden = !state.hasPicture;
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
      square.element,
      field.element,
    ],
    showsPicture: () => state.hasPicture,
    read: async () => ({
      choice: { game: "sliding", columns: state.columns, rows: state.rows },
      picture: state.hasPicture ? await field.read() : undefined,
    }),
  };
}
