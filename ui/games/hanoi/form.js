import { clamp, el, fill } from "../../app/dom.js";
import { formatNumber, t } from "../../app/i18n.js";
import { choice, stepper, toggle } from "../../widgets/controls.js";

/** @type {import("../game.js").CreateForm} */
export function createForm(view, sheet) {
  const size = /** @type {Rust.HanoiSize} */ (view.size);
  const state = { ...size, goal: size.goalIsRight ? "right" : "middle" };
  const set = (/** @type {Partial<typeof state>} */ change) => Object.assign(state, change);
  const { rules } = sheet.sizeChoices.hanoi;
  const [discRow, pegRow] = [el("div"), el("div")];
  const note = el("p", { class: "note", role: "status" });

  /**
   * Fits the player's choices to the rule's limits. The choices are kept, and return if the player changes the rule
   * back.
   * @param {Rust.HanoiRule} chosen
   */
  function allowedBy(chosen) {
    const limits = rules.find(({ rule }) => rule === chosen) ?? rules[0];
    const pegs = limits.pegs.includes(state.pegs) ? state.pegs : limits.pegs[0];
    return { limits, pegs, discs: clamp(state.discs, limits.discs.min, limits.discs.max) };
  }

  /** @param {Rust.HanoiRule} rule */
  function setRule(rule) {
    const { limits, discs, pegs } = allowedBy(set({ rule }).rule);
    /** @type {[number, string][]} */
    const pegCounts = limits.pegs.map((count) => [count, formatNumber(count)]);
    fill(discRow, stepper(t("setup.discs"), limits.discs, discs, (discs) => set({ discs })).element);
    fill(pegRow, pegCounts.length > 1 && choice(t("setup.pegs"), pegCounts, pegs, (pegs) => set({ pegs })));
    note.textContent = t(`rule.${rule}.about`);
  }
  setRule(state.rule);

  /** @type {[Rust.HanoiRule, string][]} */
  const ruleNames = rules.map(({ rule }) => [rule, t(`rule.${rule}`)]);
  /** @type {[string, string][]} */
  const goals = [
    ["middle", t("setup.goal.second")],
    ["right", t("setup.goal.right")],
  ];
  return {
    rows: [
      discRow,
      choice(t("setup.goal"), goals, state.goal, (goal) => set({ goal })),
      toggle(t("setup.scattered"), state.scattered, (scattered) => set({ scattered })),
      choice(t("setup.rule"), ruleNames, state.rule, setRule),
      note,
      pegRow,
    ],
    async read() {
      const { discs, pegs } = allowedBy(state.rule);
      const { rule, scattered, goal } = state;
      return { choice: { game: "hanoi", discs, pegs, rule, scattered, goalIsRight: goal === "right" } };
    },
  };
}
