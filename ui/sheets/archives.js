// The player is shown what an export, a deck's file or a gift holds, and nothing changes until they agree.

import { call, callAside, createQueue } from "../app/core.js";
import { button, el, icon } from "../app/dom.js";
import { describeError, formatList, t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { applySettings } from "../app/settings.js";
import { toggle } from "../widgets/controls.js";
import { showNotices } from "../widgets/notices.js";
import { tellOfDataChange } from "../widgets/removing.js";
import { ask, openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";
import { withProgress } from "./progress.js";

/**
 * @import { Child } from "../app/dom.js"
 * @typedef {[label: string, choices: () => Partial<Rust.Choices>]} Answer
 */

const NO_EXTRAS = { bringBack: false, settings: false, replaceDeck: false };
const oneAtATime = createQueue();

/** Reloads the settings and goes home, because all the data may have changed. Returns any trouble with the saves. */
async function reload() {
  const { settings, notices } = await call("startup", {});
  await applySettings(settings);
  await goTo("#/");
  return notices;
}

export const startAfresh = async () => showNotices(await reload());

/** @param {Rust.Counts} counts */
const phrases = (counts) =>
  Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? t(`count.${kind}`, { count }) : []));

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {Answer[]} answers The last one gets the primary button.
 * @returns {Promise<Rust.Choices | undefined>} It is undefined if the player closed the sheet.
 */
function askToImport(title, content, answers) {
  return ask((answer) => {
    const cancel = button("button", null, t("action.cancel"), () => sheet.close());
    const buttons = answers.map(([label, choices], at) =>
      button(at === answers.length - 1 ? "button primary" : "button", null, label, () =>
        answer({ ...NO_EXTRAS, ...choices() }),
      ),
    );
    const sheet = openSheet(title, content, { actions: [cancel, ...buttons] });
    // This sheet can open in the middle of a game, so Cancel takes the focus and a stray Enter imports nothing.
    cancel.focus();
    return sheet;
  });
}

/**
 * Makes a switch that sets one of the player's choices.
 * @template {string} Choice
 * @param {Record<Choice, boolean>} choices
 * @param {Choice} choice
 * @param {string} [list] It names the things that the choice is about.
 */
function option(choices, choice, list = "") {
  const set = (/** @type {boolean} */ isOn) => Object.assign(choices, { [choice]: isOn });
  return toggle(t(`archive.${choice}`), choices[choice], set, t(`archive.${choice}.about`, { list }));
}

/**
 * @param {string} name
 * @param {Extract<Rust.Contents, { kind: "export" }>} contents
 */
function askAboutExport(name, { holds, removedHere, newerDecks, changesPictures, hasSettings }) {
  const choices = { bringBack: false, settings: hasSettings };
  const [held, removed] = [holds, removedHere].map(phrases);
  const content = [
    el("p", { class: "file-name" }, t(held.length > 0 ? "archive.holds" : "archive.empty", { name })),
    held.length > 0 && el("ul", { class: "facts" }, ...held.map((text) => el("li", {}, text))),
    holds.wins > 0 && el("p", { class: "note" }, t("archive.winsCount")),
    newerDecks > 0 && el("p", {}, t("archive.newerDecks", { list: t("count.decks", { count: newerDecks }) })),
    changesPictures && el("p", {}, t("archive.changesPictures")),
    removed.length > 0 && option(choices, "bringBack", formatList(removed)),
    hasSettings && option(choices, "settings"),
  ];
  return askToImport(t("archive.question"), content, [[t("archive.import"), () => choices]]);
}

/** @param {Rust.DeckFile} deck */
function askAboutDeck({ name, pairs, otherVersion, wasDeleted, removedPhotos }) {
  const choices = { bringBack: false };
  const content = [
    el("p", { class: "file-name" }, el("b", { dir: "auto" }, name), el("small", {}, t("size.pairs", { count: pairs }))),
    otherVersion !== null && el("p", { class: "file-name" }, t("archive.otherVersion", { name: otherVersion })),
    wasDeleted && el("p", {}, t("archive.deckDeleted")),
    removedPhotos > 0 && option(choices, "bringBack", t("count.photos", { count: removedPhotos })),
  ];
  /** @type {Answer[]} */
  const answers =
    otherVersion === null
      ? [[t("archive.addDeck"), () => choices]]
      : [
          [t("archive.replace"), () => ({ ...choices, replaceDeck: true })],
          [t("archive.keepBoth"), () => choices],
        ];
  return askToImport(t("archive.deckQuestion"), content, answers);
}

/** @param {Rust.GiftFile} gift */
function askAboutGift({ name, puzzles, seenPhotos, changedPuzzles, changedCaptions, size, isKnown, removedPhotos }) {
  const [choices, removed] = [{ bringBack: isKnown }, t("count.photos", { count: removedPhotos })];
  const facts = [
    puzzles > 0 && t("gift.puzzles", { count: puzzles }),
    puzzles + changedPuzzles > 0 && [t(`game.${size.game}`), t("size.pieces", { count: size.pieces })],
  ].flatMap((fact) => fact || []);
  const counts = Object.entries({ seenPhotos, changedPuzzles, changedCaptions });
  const content = [
    el(
      "p",
      { class: "file-name gift-name" },
      icon("gift"),
      el("b", { dir: "auto" }, name),
      facts.length > 0 && el("small", {}, formatList(facts)),
      ...counts.map(([kind, number]) => number > 0 && el("small", {}, t(`gift.${kind}`, { number }))),
    ),
    // A known gift can only bring removed photos back, so that is the whole question.
    isKnown
      ? el("p", {}, t("archive.bringBack.about", { list: removed }))
      : removedPhotos > 0 && option(choices, "bringBack", removed),
  ];
  const onlyUpdates = puzzles + seenPhotos === 0 && !isKnown;
  const ifAdding = puzzles > 0 ? "gift.question" : "gift.collectionQuestion";
  const question = isKnown ? "archive.bringBack" : onlyUpdates ? "gift.updateQuestion" : ifAdding;
  return askToImport(t(question), content, [[t(onlyUpdates ? "gift.update" : "archive.addDeck"), () => choices]]);
}

/**
 * Shows the collection if the gift has changed it, and gives the sentences that say what happened.
 * @type {(gift: Rust.GiftFile, choices: Rust.Choices | undefined, taken: Rust.GiftTaken) => Promise<string>}
 */
async function showGift(gift, choices, { collection, puzzles, seenPhotos }) {
  if (gift.isKnown && !choices?.bringBack) return t("gift.known", { name: gift.name });
  await goTo(`#/album/${collection}`);
  const broughtBack = seenPhotos - gift.seenPhotos;
  const sentences = [
    puzzles > 0 && t("gift.added", { count: puzzles }),
    broughtBack > 0 && t("import.added", { count: broughtBack }),
    puzzles === 0 && gift.seenPhotos > 0 && t("gift.inAlbum", { name: gift.name }),
    gift.seenPhotos > 0 && t("import.known", { count: gift.seenPhotos }),
    puzzles + seenPhotos === 0 && t("gift.updated"),
    gift.removedPhotos > 0 && !choices?.bringBack && t("data.leftOut"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {Rust.Merged} merged
 * @param {boolean} cancelled
 */
function describeMerge({ added, newerDecks, hasOtherChanges, hasLeftOut }, cancelled) {
  const list = formatList(phrases(added));
  const replaced = newerDecks > 0 && t("data.replaced", { list: t("count.decks", { count: newerDecks }) });
  const sentences = cancelled
    ? [list ? t("data.stopped", { list }) : t("data.stoppedEarly"), replaced]
    : [
        list && t("data.added", { list }),
        replaced,
        !list && !replaced && hasOtherChanges && t("data.updated"),
        hasLeftOut && t("data.leftOut"),
        added.decks > 0 && t("deck.where"),
      ];
  return sentences.filter(Boolean).join(" ") || t("data.nothingNew");
}

/**
 * This is what became of the files that came together. One toast tells it all, so that none hides another's Undo.
 * @typedef {object} Outcome
 * @property {string[]} sentences
 * @property {string[]} troubles If there are any, the toast stays until the player closes it.
 * @property {Rust.OwnDeck[]} replaced The decks as they were before, the one replaced last coming first.
 */

/**
 * @param {Rust.WaitingArchive} waiting
 * @param {Outcome} outcome
 */
async function offer({ name, contents }, { sentences, troubles, replaced }) {
  if ("Err" in contents) throw contents.Err;
  const held = contents.Ok;
  /** @type {Rust.Choices | undefined} */
  let choices;
  if (held.kind === "export") choices = await askAboutExport(name, held);
  // A known gift changes nothing that shows, but its time must be kept, or an older one could replace its captions.
  else if (held.kind === "gift")
    choices = held.isKnown && held.removedPhotos === 0 ? NO_EXTRAS : await askAboutGift(held);
  else if (held.isKnown) sentences.push(t("archive.deckKnown", { name: held.name }));
  else choices = await askAboutDeck(held);

  const { result, cancelled } = await withProgress(t("data.import"), "answer_archive", { choices });
  if (!result) return void (cancelled && sentences.push(t("data.stoppedEarly")));
  if (result.kind === "gift")
    return void sentences.push(await showGift(/** @type {Rust.GiftFile} */ (held), choices, result));
  troubles.push(...(await reload()).map(describeError));
  if (result.kind === "export") sentences.push(describeMerge(result, cancelled));
  else if (!result.replaced) sentences.push(`${t("archive.deckAdded", { name: result.name })} ${t("deck.where")}`);
  else {
    sentences.push(t("archive.deckReplaced", { name: result.replaced.name }));
    replaced.unshift(result.replaced);
  }
}

/** @param {Outcome} outcome */
function tell({ sentences, troubles, replaced }) {
  async function undo() {
    for (const deck of replaced) await callAside("save_deck", { deck });
    tellOfDataChange();
  }
  const text = [...new Set([...sentences, ...troubles])].join("\n");
  if (text)
    toast(text, { lasts: troubles.length > 0, action: replaced.length > 0 ? [t("action.undo"), undo] : undefined });
}

/** Offers each waiting file in turn. A refusal names its file, because several may have come together. */
export function offerWaitingArchives() {
  return oneAtATime(async () => {
    /** @type {Outcome} */
    const outcome = { sentences: [], troubles: [], replaced: [] };
    for (;;) {
      const { result: waiting, cancelled } = await withProgress(t("data.import"), "describe_archive", {});
      if (cancelled) outcome.sentences.push(t("data.stoppedEarly"));
      else if (!waiting) return tell(outcome);
      if (!waiting) continue;
      await offer(waiting, outcome).catch(async (error) => {
        if (error?.code === "import_cut_short") outcome.troubles.push(...(await reload()).map(describeError));
        outcome.troubles.push(t("archive.refused", { name: waiting.name, reason: describeError(error) }));
      });
    }
  });
}
