import { call } from "../../app/core.js";
import { el } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { settings } from "../../app/settings.js";
import { choice, stepper } from "../../widgets/controls.js";

/** @type {import("../game.js").CreateForm} */
export function createForm(view, sheet) {
  const size = /** @type {Rust.MemorySize} */ (view.size);
  const photos = sheet.library.filter(({ name }) => name !== null).length;
  const lacksPhotos = settings.wantsPhotoDeck && size.deck === "pictures" && photos < size.pairs;
  const state = {
    pairs: size.pairs,
    deck: /** @type {Rust.Deck} */ (lacksPhotos ? "photos" : size.deck),
    players: size.computer ? "computer" : String(size.players),
    skill: size.computer ?? "medium",
  };
  const note = el("p", { class: "note", role: "status" });
  /** @type {[typeof state.skill, string][]} */
  const skills = [
    ["easy", t("skill.easy")],
    ["medium", t("skill.medium")],
    ["hard", t("skill.hard")],
  ];
  const skillRow = choice(t("setup.skill"), skills, state.skill, (skill) => set({ skill }));
  function code() {
    const players = state.players === "computer" ? `computer=${state.skill}` : `players=${state.players}`;
    return `memory:${state.pairs},deck=${state.deck},${players}`;
  }
  /** @param {Partial<typeof state>} change */
  async function set(change) {
    const { deck, players } = Object.assign(state, change);
    skillRow.hidden = players !== "computer";
    const { dealtDeck } = /** @type {Rust.MemorySize} */ (await call("size_of", { code: code() }));
    if (dealtDeck === deck) note.textContent = t(`deck.${deck}.about`);
    else if (deck === "photos") note.textContent = t("deck.fewPhotos", { count: photos });
    else note.textContent = t("deck.fewPairs", { count: new Map(sheet.offer.decks).get(deck) ?? 0 });
  }
  set({});
  /** @type {[Rust.Deck, string][]} */
  const decks = sheet.offer.decks.map(([deck]) => [deck, t(`deck.${deck}`)]);
  return {
    rows: [
      stepper(t("setup.pairs"), sheet.offer.memory, state.pairs, (pairs) => set({ pairs })).element,
      choice(t("setup.deck"), decks, state.deck, (deck) => set({ deck })),
      note,
      choice(
        t("setup.players"),
        [
          ["1", "1"],
          ["2", "2"],
          ["computer", t("setup.computer")],
        ],
        state.players,
        (players) => set({ players }),
      ),
      skillRow,
    ],
    read: async () => ({ code: code(), settings: { wantsPhotoDeck: state.deck === "photos" } }),
  };
}
