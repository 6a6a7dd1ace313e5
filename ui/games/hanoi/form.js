import { t } from "../../app/i18n.js";
import { choice, stepper, toggle } from "../../widgets/controls.js";

/** @type {import("../game.js").CreateForm} */
export function createForm(view, sheet) {
  const size = /** @type {Rust.HanoiSize} */ (view.size);
  const state = { ...size, goal: size.goalIsRight ? "right" : "middle" };
  const set = (/** @type {Partial<typeof state>} */ change) => Object.assign(state, change);
  return {
    rows: [
      stepper(t("setup.discs"), sheet.offer.hanoi, state.discs, (discs) => set({ discs })).element,
      choice(
        t("setup.pegs"),
        [
          [3, "3"],
          [4, "4"],
        ],
        state.pegs,
        (pegs) => set({ pegs }),
      ),
      choice(
        t("setup.goal"),
        [
          ["middle", t("setup.goal.second")],
          ["right", t("setup.goal.right")],
        ],
        state.goal,
        (goal) => set({ goal }),
      ),
      toggle(t("setup.scattered"), state.scattered, (scattered) => set({ scattered })),
    ],
    read: async () => ({
      code: `hanoi:${state.discs},pegs=${state.pegs},goal=${state.goal}${state.scattered ? ",scattered" : ""}`,
    }),
  };
}
