// Starts what a tap in the album leads to.

import { call, callAside, singly } from "../app/core.js";
import { button, el, fill } from "../app/dom.js";
import { t } from "../app/i18n.js";
import { goTo } from "../app/navigation.js";
import { changeSetting } from "../app/settings.js";
import { DECK_KIND, GAMES, lookOf } from "../games/index.js";
import { albumPlace } from "../play/album-place.js";
import { offerWayBack } from "../play/way-back.js";
import { chooseSize } from "./sizes-sheet.js";

/** @param {{ game: Rust.Kind, slot: string }} key */
const goToGame = ({ game, slot }) => goTo(`#/${game}/${slot}`, { resumes: true });

/** @param {string} slot */
export const playPostcard = async (slot) => goToGame(await call("open_postcard", { slot }));

/**
 * A win loses its picture when that is removed, and has none to show if the picture is added again.
 * @param {number} id
 */
const showsPicture = async (id) => Boolean((await callAside("keepsake", { id }).catch(() => null))?.source);

/**
 * Goes on with a picture's puzzle, shows the finished one, or begins one.
 * @param {Rust.Kind} game
 * @param {Partial<import("./entries.js").Entry> & { id: string }} entry
 * @param {AbortSignal} [signal]
 */
export async function playEntry(game, { id, puzzle, win, postcard, isWrapped }, signal) {
  const isKept = !puzzle && win && GAMES[game].keepsake && (await showsPicture(win));
  if (signal?.aborted) return;
  if (isKept) return goTo(`#/finished/${win}`);
  if (!puzzle && !isWrapped && GAMES[game].sizes) return chooseSize(game, id, signal);
  if (postcard && !GAMES[game].sizes) return playPostcard(id);
  const key = puzzle ?? (await callAside("open_picture", { picture: id }));
  // The album lists one game's wins, and a present that has been solved must show there.
  if (isWrapped && key.game !== game) await changeSetting("albumGame", key.game);
  if (!signal?.aborted) await goToGame(key);
}

/**
 * Plays a photo that has just been added. One that was here already goes on with its pieces.
 * @param {string} id
 */
export async function playAdded(id) {
  const { game, pictures } = await callAside("album", {});
  const puzzle = GAMES[game].sizes && pictures.find((picture) => picture.id === id)?.puzzle;
  await playEntry(game, { id, puzzle });
}

/** @param {string} deck */
async function playDeck(deck) {
  const game = DECK_KIND;
  const choice = GAMES[game].choiceForDeck?.((await call("view", { game })).size);
  if (!choice) return;
  await call("set_up_deck", { code: await call("code_of", { choice }), deck });
  albumPlace.isDealing = true;
  await goTo(`#/${game}`, { resumes: true });
  albumPlace.isDealing = false;
  await offerWayBack({ game });
}

/**
 * Makes the buttons that deal a collection as cards. Each shows only if the collection has enough pairs for it.
 * @param {string} id
 */
export function createDeckButtons(id) {
  const { title, attributes } = lookOf(DECK_KIND);
  const element = el("div", { class: "deck-buttons", ...attributes });
  let drawn = "";
  async function refresh() {
    const { photos, captions } =
      (await callAside("collection_decks", {})).find(({ collection }) => collection === id) ?? {};
    const decks = [photos, captions].flatMap((deck) => (deck && deck.pairs > 1 ? deck.id : []));
    if (drawn === decks.join()) return;
    drawn = decks.join();
    const labels = [title, t("collection.withCaptions", { game: title })];
    fill(
      element,
      ...decks.map((deck, at) =>
        button(
          "button",
          at > 0 ? "caption" : "copy",
          labels[at],
          singly(() => playDeck(deck)),
        ),
      ),
    );
  }
  return { element, refresh };
}
