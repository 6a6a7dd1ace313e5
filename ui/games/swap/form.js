import { call } from "../../app/core.js";
import { fill } from "../../app/dom.js";
import { formatGrid, t } from "../../app/i18n.js";
import { settings } from "../../app/settings.js";
import { stepper, toggle } from "../../widgets/controls.js";
import { cropSwitch } from "../../widgets/crop-switch.js";
import { roomShape } from "../../widgets/room.js";

/** @type {import("../game.js").CreateForm} */
export function createForm(view, sheet) {
  const [current, cut] = [/** @type {Rust.Grid} */ (view.size), view.pictures.at(0)];
  const opening = { side: Math.round(Math.sqrt(current.columns * current.rows)), fitGrid: settings.fitGrid };
  let state = opening;
  let grid = current;
  const wasJoined = "joined" in view.size;
  let isJoined = wasJoined;

  /**
   * The current game's grid and crop are kept until the player changes something.
   * @param {Rust.PictureInfo} picture
   */
  function framingFor({ id, turns }) {
    const fillsScreen = filling.follow(id);
    const isSame = JSON.stringify(state) === JSON.stringify(opening) && fillsScreen === filling.wasOn;
    if (isSame && id === cut?.picture && turns === cut.turns)
      return call("framing_of", { cut, columns: current.columns, rows: current.rows });
    const fitting = { followsShape: state.fitGrid, room: fillsScreen ? roomShape() : null };
    return call("fit_grid", { picture: id, side: state.side, fitting });
  }
  const filling = cropSwitch(t("setup.fillScreen"), cut, sheet.library, () => field.refit());
  const field = sheet.pictureField(async (picture) => {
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
  set({});
  return {
    rows: [
      field.element,
      size.element,
      filling.element,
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
