import { call } from "../../app/core.js";
import { t } from "../../app/i18n.js";
import { stepper, toggle } from "../../widgets/controls.js";
import { isCropped } from "../../widgets/framer.js";

/** @type {import("../game.js").CreateForm} */
export function createForm(view, sheet) {
  const { columns, rows } = /** @type {Rust.Grid} */ (view.size);
  const cut = view.pictures.at(0);
  const state = { columns, rows, hasPicture: cut !== undefined, hasSquareTiles: isCropped(cut, sheet.library) };
  const squareRow = toggle(
    t("setup.squareTiles"),
    state.hasSquareTiles,
    (hasSquareTiles) => set({ hasSquareTiles }),
    t("setup.crops"),
  );
  const squareSwitch = /** @type {HTMLInputElement} */ (squareRow.lastChild);
  let shown = cut?.picture;
  const field = sheet.pictureField(({ id }) => {
    // Square tiles are chosen for one picture, so another starts whole.
    if (id !== shown) [state.hasSquareTiles, squareSwitch.checked] = [false, false];
    shown = id;
    return call("fit_frame", {
      picture: id,
      columns: state.columns,
      rows: state.rows,
      hasSquareTiles: state.hasSquareTiles,
    });
  });
  /** @param {Partial<typeof state>} change */
  function set(change) {
    Object.assign(state, change);
    for (const row of [field.element, squareRow]) row.hidden = !state.hasPicture;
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
      squareRow,
      field.element,
    ],
    showsPicture: () => state.hasPicture,
    read: async () => ({
      choice: { game: "sliding", columns: state.columns, rows: state.rows },
      picture: state.hasPicture ? await field.read() : undefined,
    }),
  };
}
