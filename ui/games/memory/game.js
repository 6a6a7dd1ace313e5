import { t } from "../../app/i18n.js";

/** A collection is dealt with at most this many pairs, which a small phone shows well. The options offer more. */
const COLLECTION_PAIRS = 10;

/** @type {import("../game.js").Game} */
export const game = {
  accent: "violet",
  pieces: (/** @type {Rust.MemorySize} */ { pairs }) => t("size.pairs", { count: pairs }),
  options: (/** @type {Rust.MemorySize} */ { players, computer }) => [
    players > (computer ? 2 : 1) && t("size.players", { count: players }),
    computer !== null && t("size.computer", { skill: t(`skill.${computer}`) }),
  ],
  faces: (/** @type {Rust.MemorySize} */ { dealtDeck }) => t(`deck.${dealtDeck}`),
  choiceForDeck: (/** @type {Rust.MemorySize} */ size) => ({
    ...size,
    game: "memory",
    pairs: COLLECTION_PAIRS,
    deck: "own",
  }),
  how({ size, deck }) {
    const { dealtDeck } = /** @type {Rust.MemorySize} */ (size);
    const areTwins = deck?.pairs.every(([one, other]) => JSON.stringify(one) === JSON.stringify(other));
    const kind = dealtDeck === "own" ? (areTwins ? "pictures" : "own") : dealtDeck;
    return `${t("help.memory.how")} ${t(`deck.${kind}.about`)}`;
  },
  variant: (/** @type {Rust.MemorySize} */ { players }) => players > 1 && t("help.memory.players"),
  keys: [
    [["←", "↑", "→", "↓"], "keys.choose"],
    [["Enter"], "keys.turn"],
  ],
  settings: [],
  board: () => import("./board.js"),
  form: () => import("./form.js"),
};
