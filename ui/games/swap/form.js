import { call } from "../../app/core.js";
import { fill } from "../../app/dom.js";
import { formatGrid, t } from "../../app/i18n.js";
import { settings } from "../../app/settings.js";
import { stepper, toggle } from "../../widgets/controls.js";
import { isCropped } from "../../widgets/framer.js";
import { roomShape } from "../../widgets/room.js";

/** @type {import("../game.js").CreateForm} */
export function createForm(view, sheet) {
  const [current, cut] = [/** @type {Rust.Grid} */ (view.size), view.pictures.at(0)];
  const opening = {
    side: Math.round(Math.sqrt(current.columns * current.rows)),
    fitGrid: settings.fitGrid,
    fillScreen: isCropped(cut, sheet.library),
  };
  let state = opening;
  let grid = current;
  const wasJoined = "joined" in view.size;
  let isJoined = wasJoined;

  /**
   * The current game's grid and crop are kept until the player changes something.
   * @param {Rust.PictureInfo} picture
   */
  function framingFor({ id, turns }) {
    const isUnchanged = id === cut?.picture && turns === cut.turns && JSON.stringify(state) === JSON.stringify(opening);
    if (isUnchanged) return call("framing_of", { cut, columns: current.columns, rows: current.rows });
    const fitting = { followsShape: state.fitGrid, room: state.fillScreen ? roomShape() : null };
    return call("fit_grid", { picture: id, side: state.side, fitting });
  }
  let shown = cut?.picture;
  const field = sheet.pictureField(async (picture) => {
    // Filling the screen is chosen for one picture, so another starts whole.
    if (picture.id !== shown) [state, fillSwitch.checked] = [{ ...state, fillScreen: false }, false];
    shown = picture.id;
    const framing = await framingFor(picture);
    grid = { columns: framing.columns, rows: framing.rows };
    fill(size.shown, formatGrid(grid));
    return framing;
  });
  /** @param {Partial<typeof state>} change */
  function set(change) {
    state = { ...state, ...change };
    field.refit();
  }
  const size = stepper(t("setup.tiles"), sheet.sizeChoices.swap, state.side, (side) => set({ side }));
  const fillRow = toggle(
    t("setup.fillScreen"),
    state.fillScreen,
    (fillScreen) => set({ fillScreen }),
    t("setup.crops"),
  );
  const fillSwitch = /** @type {HTMLInputElement} */ (fillRow.lastChild);
  set({});
  return {
    rows: [
      field.element,
      size.element,
      fillRow,
      toggle(t("settings.joinPieces"), isJoined, (isOn) => {
        isJoined = isOn;
      }),
      toggle(t("settings.fitGrid"), state.fitGrid, (fitGrid) => set({ fitGrid })),
    ],
    showsPicture: () => true,
    async read() {
      const picture = await field.read();
      return {
        choice: { game: "swap", columns: grid.columns, rows: grid.rows, joined: isJoined },
        picture,
        settings: { fitGrid: state.fitGrid, ...(isJoined !== wasJoined && { joinPieces: isJoined }) },
      };
    },
  };
}
