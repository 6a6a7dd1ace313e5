import { callAside } from "../../app/core.js";
import { button, clamp, el, fill } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { LANGUAGES } from "../../app/languages.js";
import { laterSheet } from "../../app/later-sheet.js";
import { settings } from "../../app/settings.js";
import { hasVoice, watchVoices } from "../../app/speech.js";
import { dropdown, stepper, toggle } from "../../widgets/controls.js";
import { pictureChoices, tableOfCards } from "./choosers.js";
import { drawing, photo, smallCard, word, wordsLanguage } from "./faces.js";
import { playersField } from "./players-field.js";

/** Each entry is a number of pairs, and the number of columns in its small picture. */
const PICTURED_SIZES = [
  [3, 3],
  [6, 4],
  [10, 5],
  [18, 6],
];

/**
 * In each entry, `value` is a built-in deck's name, or the id of one of the player's own decks.
 * @typedef {{ value: string, name: string, most: number, sample: Rust.Face[], isOwn: boolean }} Offered
 */

/**
 * @param {import("../game.js").FormSheet} sheet
 * @returns {Promise<Offered[]>}
 */
async function offeredDecks({ sizeChoices, library: [newest] }) {
  const { own, photos } = await callAside("decks", {});
  /** @type {Partial<Record<Rust.Deck, Rust.Face[]>>} */
  const samples = {
    numbers: ["numbers-3a", "numbers-3b"].map(drawing),
    pictures: ["pictures-1", "pictures-1"].map(drawing),
    partners: ["partners-1a", "partners-1b"].map(drawing),
    photos: Array(2).fill(photo(newest.id, newest.turns)),
    words: [drawing("pictures-18"), word(t("face.pictures-18"))],
  };
  const builtIn = sizeChoices.decks.flatMap(([value, most]) => {
    const sample = samples[value];
    return sample
      ? { value, name: t(`deck.${value}`), most: value === "photos" ? photos : most, sample, isOwn: false }
      : [];
  });
  const made = own.map(({ id, name, pairs, first }) => ({
    value: id,
    name,
    most: pairs,
    sample: first ?? [],
    isOwn: true,
  }));
  return [...builtIn, ...made];
}

/** @type {import("../game.js").CreateForm} */
export async function createForm(view, sheet) {
  const size = /** @type {Rust.MemorySize} */ (view.size);
  const { min, max } = sheet.sizeChoices.memory;
  const collections = await callAside("collection_decks", {});
  let decks = await offeredDecks(sheet);
  const dealt = collections.find(({ photos, captions }) => [photos.id, captions.id].includes(view.deck?.id ?? ""));
  const players = playersField(size);
  const state = {
    /** This is the number that the player last chose. A deck with fewer pairs deals fewer. */
    pairs: size.pairs,
    deck: dealt ? "photos" : (view.deck?.id ?? size.dealtDeck),
    /** The deck of photos draws on this collection, or else on the whole album. */
    collection: dealt,
    hasCaptions: dealt !== undefined && dealt.captions.id === view.deck?.id,
    speakCards: settings.speakCards,
    wordsLanguage: settings.wordsLanguage,
  };
  const deck = () => decks.find(({ value }) => value === state.deck) ?? decks[0];
  const ofCollection = () =>
    state.deck === "photos"
      ? state.collection?.[state.hasCaptions && state.collection.name !== null ? "captions" : "photos"]
      : undefined;
  const most = () => Math.min(ofCollection()?.pairs ?? deck().most, max);
  const pairs = () => clamp(state.pairs, min, Math.max(most(), min));

  const deckTiles = el("div", { class: "tiles", role: "group", "aria-label": t("setup.deck") });
  const sizeTiles = el("div", { class: "tiles sizes", role: "radiogroup", "aria-label": t("records.size") });
  const [steps, note, voiceNote] = [
    el("div"),
    el("p", { class: "note", role: "status" }),
    el("p", { class: "note", hidden: true }, t("deck.noVoice")),
  ];

  const loadEditor = () => import("./deck-editor.js");
  const edit = laterSheet(sheet.signal, loadEditor, async ({ editDeck }) =>
    listAgain(await editDeck(state.deck, sheet)),
  );
  const make = laterSheet(sheet.signal, loadEditor, async ({ editDeck }) => {
    const saved = await editDeck(undefined, sheet);
    await listAgain(saved);
    if (saved) set({ pairs: Math.min(most(), 12) });
  });
  /** @param {string} [chosen] */
  async function listAgain(chosen) {
    decks = await offeredDecks(sheet);
    state.deck = chosen ?? state.deck;
    drawDecks();
    set({});
    /** @type {HTMLElement} */ (deckTiles.querySelector(":checked")).focus();
  }
  addEventListener("datachange", () => listAgain(), { signal: sheet.signal });
  const editButton = button("button", null, t("deck.edit"), edit);

  function drawDecks() {
    const options = decks.map(({ value, name, sample }) => {
      const cards = el("span", { class: "two-cards" }, ...sample.map((face) => smallCard(face, sheet.signal)));
      return { value, name, content: [cards, el("span", { dir: "auto" }, name)] };
    });
    const choices = pictureChoices(t("setup.deck"), options, deck().value, (deck) => set({ deck }));
    fill(deckTiles, ...choices, button("", "plus", t("deck.make"), make));
  }

  function drawSizes() {
    const options = PICTURED_SIZES.filter(([count]) => count <= most()).map(([value, columns]) => ({
      value,
      name: t("size.pairs", { count: value }),
      content: [tableOfCards(value, columns)],
    }));
    sizeTiles.hidden = options.length < 2;
    fill(
      sizeTiles,
      ...pictureChoices(t("records.size"), options, pairs(), (pairs) => {
        state.pairs = pairs;
        drawSteps();
      }),
    );
  }

  function drawSteps() {
    const exact = stepper(t("setup.pairs"), { min, max: most() }, pairs(), (pairs) => {
      state.pairs = pairs;
      drawSizes();
    });
    fill(steps, most() > min && exact.element);
  }

  async function tellOfVoice() {
    const language = state.deck === "words" ? wordsLanguage(state.wordsLanguage) : document.documentElement.lang;
    voiceNote.hidden = !state.speakCards || (await hasVoice(language));
  }
  watchVoices(tellOfVoice, sheet.signal);

  /** @param {Partial<typeof state>} change */
  function set(change) {
    Object.assign(state, change);
    const { value, isOwn } = deck();
    languageRow.hidden = value !== "words";
    collectionRow.hidden = value !== "photos";
    captionsRow.hidden = !ofCollection() || state.collection?.name === null;
    editButton.hidden = !isOwn;
    const tooFew = isOwn ? "deck.tooFew" : ofCollection() ? "deck.tooFewCaptions" : "deck.tooFewPhotos";
    if (most() < min) note.textContent = t(tooFew);
    else if (isOwn || ofCollection())
      note.textContent = t("size.pairs", { count: ofCollection()?.pairs ?? deck().most });
    else note.textContent = t(`deck.${value}.about`);
    drawSizes();
    drawSteps();
    tellOfVoice();
  }

  const sources = collections.map((source) =>
    el("option", { value: source.collection, selected: source === dealt }, source.name ?? t("collection.builtIn")),
  );
  const collectionRow = dropdown(
    t("collection.label"),
    [el("option", { value: "" }, t("collection.all")), ...sources],
    (id) => set({ collection: collections.find(({ collection }) => collection === id) }),
  );
  const captionsRow = toggle(t("deck.withCaptions"), state.hasCaptions, (hasCaptions) => set({ hasCaptions }));
  const languages = Object.entries(LANGUAGES).map(([value, name]) =>
    el("option", { value, lang: value, selected: value === wordsLanguage() }, name),
  );
  const languageRow = dropdown(t("deck.language"), languages, (language) => set({ wordsLanguage: language }));
  drawDecks();
  set({});
  return {
    rows: [
      deckTiles,
      note,
      editButton,
      languageRow,
      collectionRow,
      captionsRow,
      sizeTiles,
      steps,
      ...players.rows,
      toggle(t("settings.speakCards"), state.speakCards, (speakCards) => set({ speakCards })),
      voiceNote,
    ],
    async read() {
      const [{ value, isOwn }, { speakCards, wordsLanguage }] = [deck(), state];
      if (most() < min) throw { code: "deck_too_small", params: {} };
      const [table, own] = [players.read(), isOwn ? value : ofCollection()?.id];
      return {
        choice: {
          game: "memory",
          pairs: pairs(),
          deck: own ? "own" : /** @type {Rust.Deck} */ (value),
          ...table.choice,
        },
        deck: own,
        settings: { speakCards, wordsLanguage, ...table.settings },
      };
    },
  };
}
