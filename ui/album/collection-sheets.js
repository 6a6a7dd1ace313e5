// These sheets name a collection, choose one, and remove one.

import { callAside, singly } from "../app/core.js";
import { button, el, write } from "../app/dom.js";
import { describeError, t } from "../app/i18n.js";
import { goUp } from "../app/navigation.js";
import { menuItem } from "../widgets/controls.js";
import { finishRemovals, removeThings } from "../widgets/removing.js";
import { ask, openSheet } from "../widgets/sheet.js";
import { countedField } from "../widgets/text-field.js";
import { toast } from "../widgets/toast.js";
import { stopAdding } from "./adding-bar.js";
import { isOwn } from "./entries.js";
import { collectionName } from "./tiles.js";

/**
 * The sheet stays open, with the reason, if Rust refuses the name.
 * @template Result
 * @param {string} title
 * @param {string} value
 * @param {(name: string) => Promise<Result>} use
 * @returns {Promise<Result | undefined>}
 */
function askName(title, value, use) {
  return ask((answer) => {
    const problem = el("p", { class: "problem", role: "alert" });
    const submit = singly(() => use(field.input.value).then(answer, (error) => write(problem, describeError(error))));
    const field = countedField(t("collection.name"), { value, onEnter: submit });
    const sheet = openSheet(title, [field.element, problem], {
      actions: [button("button primary", null, t("postcard.save"), submit)],
    });
    field.input.focus();
    field.input.select();
    return sheet;
  });
}

export const makeCollection = () =>
  askName(t("collection.new"), "", async (name) => ({
    id: await callAside("make_collection", { name }),
    name: name.trim(),
  }));

/** @param {Rust.AlbumCollection} collection */
export const renameCollection = (collection) =>
  askName(t("collection.rename"), collectionName(collection), (name) =>
    callAside("rename_collection", { id: collection.id, name }),
  );

/**
 * @param {Rust.AlbumCollection[]} collections
 * @param {string | undefined} current The photos are in this collection, and can also be taken out of it.
 * @returns {Promise<{ id: string | undefined, name: string } | undefined>}
 */
export function chooseDestination(collections, current) {
  const others = collections.filter((collection) => isOwn(collection) && collection.id !== current);
  return ask((answer) => {
    const make = singly(() => makeCollection().then((made) => made && answer(made)));
    return openSheet(t("collection.moveTo"), [
      el(
        "div",
        { class: "menu" },
        menuItem("plus", [t("collection.new")], make),
        current && menuItem("picture", [t("collection.none")], () => answer({ id: undefined, name: "" })),
        ...others.map(({ id, name }) => menuItem("folder", [name ?? ""], () => answer({ id, name: name ?? "" }))),
      ),
    ]);
  });
}

/**
 * @param {string} name
 * @param {number} count This many photos are in no other collection.
 * @returns {Promise<"keep" | "remove" | undefined>}
 */
function askAboutPhotos(name, count) {
  const question = el("p", { class: "file-name" }, t("collection.removeQuestion", { name, count }));
  return ask((answer) =>
    openSheet(t("collection.remove"), [question], {
      actions: [
        button("button", null, t("collection.keepPhotos"), () => answer("keep")),
        button("button danger", null, t("collection.removePhotos"), () => answer("remove")),
      ],
    }),
  );
}

/**
 * A photo that another collection holds too is never removed with this one.
 * @param {Rust.AlbumCollection} collection
 * @param {AbortSignal} signal
 */
export async function removeCollection({ id, name }, signal) {
  await stopAdding(id);
  const { collections } = await callAside("album", {});
  const elsewhere = new Set(collections.flatMap((other) => (other.id === id ? [] : other.pictures)));
  const photos = collections.find((same) => same.id === id)?.pictures.filter((photo) => !elsewhere.has(photo)) ?? [];
  const answer = photos.length > 0 ? await askAboutPhotos(name ?? "", photos.length) : "keep";
  if (!answer) return;
  /** @type {Rust.Thing[]} */
  const things = answer === "remove" ? photos.map((id) => ({ kind: "photo", id })) : [];
  const removal = await removeThings([{ kind: "collection", id }, ...things], signal);
  if (!removal) return;
  await goUp("#/album");
  toast(removal.sentence, { action: [t("action.undo"), removal.undo], onLapse: () => finishRemovals([removal.id]) });
}
