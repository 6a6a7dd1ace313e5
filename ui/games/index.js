// This module lists the games. Everything else about a game is in its folder, and loads only when it is played.

import { el } from "../app/dom.js";
import { formatList, t } from "../app/i18n.js";
import { loadLaterStyles, loadStyles } from "../app/styles.js";
import { game as hanoi } from "./hanoi/game.js";
import { game as jigsaw } from "./jigsaw/game.js";
import { game as memory } from "./memory/game.js";
import { game as sliding } from "./sliding/game.js";
import { game as swap } from "./swap/game.js";

/** @type {Record<Rust.Kind, import("./game.js").Game>} */
export const GAMES = { hanoi, sliding, swap, memory, jigsaw };

export const KINDS = /** @type {Rust.Kind[]} */ (Object.keys(GAMES));

/** A picture of the album can be played in each of these. */
export const ALBUM_KINDS = KINDS.filter((kind) => GAMES[kind].hasAlbum);

/** A collection can be dealt as a deck of this game. */
export const [DECK_KIND] = KINDS.filter((kind) => GAMES[kind].choiceForDeck);

/** A game whose sizes follow from its picture has no path of levels. */
export const PATH_KINDS = KINDS.filter((kind) => !GAMES[kind].sizes);

export const EXAMPLE_CODE = "sliding:4x4#k3f9";

/** At startup, Rust fills this with the sizes and options that the player can choose. */
export const sizeChoices = /** @type {Rust.SizeChoices} */ ({});

/**
 * Returns the game that an address names. An unknown name gives the first game.
 * @param {string | undefined} name
 */
export function gameNamed(name) {
  return KINDS.find((kind) => kind === name) ?? KINDS[0];
}

/**
 * Returns the title, accent and art that stand for a game on a card, a tab or a screen.
 * @param {Rust.Kind} game
 * @returns {import("../widgets/present.js").Look}
 */
export function lookOf(game) {
  return {
    title: t(`game.${game}`),
    attributes: { "data-game": game, "data-accent": GAMES[game].accent },
    art: (loading) => el("img", { loading, src: `games/${game}/art.svg`, alt: "", draggable: "false" }),
  };
}

/**
 * Puts a size and its options into words.
 * @param {Rust.Kind} game
 * @param {Rust.Size} size
 */
export function describeSize(game, size) {
  const { pieces, options } = GAMES[game];
  const series = "relay" in size && (size.relay ? t("size.relay") : t("size.marathon", { count: size.boards }));
  return formatList([pieces(size), ...[...(options?.(size) ?? []), series].flatMap((option) => option || [])]);
}

/**
 * Waits for a part of a game and for that game's styles.
 * @template Part
 * @param {Rust.Kind} game
 * @param {Promise<Part> | undefined} loading
 */
export async function withStylesOf(game, loading) {
  return (await Promise.all([loading, loadLaterStyles(), loadStyles(`games/${game}/style.css`)]))[0];
}

/** @param {Rust.Kind} game */
export async function loadBoard(game) {
  const loading = GAMES[game].board();
  await withStylesOf(game, loading);
  return (await loading).createBoard;
}
