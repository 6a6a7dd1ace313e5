// The player is shown what an export or a deck file holds, and nothing is imported until they agree.

import { call, callAside, createQueue } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { describeError, formatList, t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { applySettings } from "../app/settings.js";
import { toggle } from "../widgets/controls.js";
import { showNotices } from "../widgets/notices.js";
import { tellOfDataChange } from "../widgets/removing.js";
import { openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";
import { withProgress } from "./transfer-progress.js";

/**
 * @import { Child } from "../app/dom.js"
 * @typedef {[label: string, choices: () => Partial<Rust.Choices>]} Answer
 */

const oneAtATime = createQueue();

/** Reloads the settings and goes home, because all the data may have changed. Returns whether a notice was shown. */
export async function startAfresh() {
  const { settings, notices } = await call("startup", {});
  await applySettings(settings);
  await goTo("#/");
  return showNotices(notices);
}

/** @param {Rust.Counts} counts */
const phrases = (counts) =>
  Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? t(`count.${kind}`, { count }) : []));

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {Answer[]} answers The last one gets the primary button.
 * @returns {Promise<Rust.Choices | undefined>} It is undefined if the player closed the sheet.
 */
async function ask(title, content, answers) {
  /** @type {Rust.Choices | undefined} */
  let chosen;
  const cancel = button("button", null, t("action.cancel"), () => sheet.close());
  const buttons = answers.map(([label, choices], at) =>
    button(at === answers.length - 1 ? "button primary" : "button", null, label, () => {
      chosen = { bringBack: false, settings: false, replaceDeck: false, ...choices() };
      sheet.close();
    }),
  );
  const sheet = openSheet(title, content, { actions: [cancel, ...buttons] });
  // This sheet can open in the middle of a game, so Cancel takes the focus and a stray Enter imports nothing.
  cancel.focus();
  await sheet.closed;
  return chosen;
}

/**
 * @param {string} name
 * @param {Extract<Rust.Contents, { kind: "export" }>} contents
 */
function askAboutExport(name, { holds, removedHere, hasSettings }) {
  const choices = { bringBack: false, settings: hasSettings };
  /** @type {(choice: keyof typeof choices, label: string, detail: string) => HTMLElement} */
  const option = (choice, label, detail) =>
    toggle(label, choices[choice], (isOn) => Object.assign(choices, { [choice]: isOn }), detail);
  const [held, removed] = [holds, removedHere].map(phrases);
  const content = [
    el("p", { class: "file-name" }, t(held.length > 0 ? "archive.holds" : "archive.empty", { name })),
    held.length > 0 && el("ul", { class: "facts" }, ...held.map((text) => el("li", {}, text))),
    holds.wins > 0 && el("p", { class: "note" }, t("archive.winsCount")),
    removed.length > 0 &&
      option("bringBack", t("archive.bringBack"), t("archive.bringBack.about", { list: formatList(removed) })),
    hasSettings && option("settings", t("archive.settings"), t("archive.settings.about")),
  ];
  return ask(t("archive.question"), content, [[t("archive.import"), () => choices]]);
}

/** @param {Rust.DeckFile} deck */
function askAboutDeck({ name, pairs, isKnown, otherVersion, wasDeleted }) {
  if (isKnown) return void toast(t("archive.deckKnown", { name }));
  const content = [
    el("p", { class: "file-name" }, el("b", { dir: "auto" }, name), el("small", {}, t("size.pairs", { count: pairs }))),
    otherVersion !== null && el("p", { class: "file-name" }, t("archive.otherVersion", { name: otherVersion })),
    wasDeleted && el("p", {}, t("archive.deckDeleted")),
  ];
  /** @type {Answer[]} */
  const answers =
    otherVersion === null
      ? [[t("archive.addDeck"), () => ({})]]
      : [
          [t("archive.replace"), () => ({ replaceDeck: true })],
          [t("archive.keepBoth"), () => ({})],
        ];
  return ask(t("archive.deckQuestion"), content, answers);
}

/** @param {Rust.Merged} merged */
function describeMerge({ added, hasOtherChanges, hasLeftOut, cancelled }) {
  const list = formatList(phrases(added));
  if (cancelled) return list ? t("data.stopped", { list }) : t("data.stoppedEarly");
  const sentences = [
    list && t("data.added", { list }),
    !list && hasOtherChanges && t("data.updated"),
    hasLeftOut && t("data.leftOut"),
    added.decks > 0 && t("deck.where"),
  ];
  return sentences.filter(Boolean).join(" ") || t("data.nothingNew");
}

/** @param {Rust.Imported} imported */
function tellOutcome(imported) {
  if (imported.kind === "export") return toast(describeMerge(imported));
  const { name, replaced } = imported;
  if (!replaced) return toast(`${t("archive.deckAdded", { name })} ${t("deck.where")}`);
  const undo = () => callAside("save_deck", { deck: replaced }).then(tellOfDataChange);
  toast(t("archive.deckReplaced", { name: replaced.name }), { action: [t("action.undo"), undo] });
}

/** @param {Rust.WaitingArchive} waiting */
async function offer({ name, contents }) {
  if ("Err" in contents) throw contents.Err;
  const choices = await (contents.Ok.kind === "deck" ? askAboutDeck(contents.Ok) : askAboutExport(name, contents.Ok));
  const imported = await withProgress(t("data.import"), callAside("answer_archive", { choices }));
  if (imported && !(await startAfresh())) tellOutcome(imported);
}

/** Offers each waiting file in turn. A refusal names its file, because several may have come together. */
export function offerWaitingArchives() {
  return oneAtATime(async () => {
    /** @type {string[]} */
    const refusals = [];
    for (;;) {
      const waiting = await withProgress(t("data.import"), callAside("describe_archive", {}));
      if (!waiting) break;
      await offer(waiting).catch(async (error) => {
        if (error?.code === "import_cut_short") await startAfresh();
        if (error?.code === "transfer_cancelled") return toast(t("data.stoppedEarly"));
        refusals.push(t("archive.refused", { name: waiting.name, reason: describeError(error) }));
        toast(refusals.join("\n"), { lasts: true });
      });
    }
  });
}
