// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type Card = {
/**
 * The face is absent while the card is face down.
 */
face: string | null, matched: boolean, };

type Deck = "numbers" | "pictures" | "partners" | "photos" | "words" | "own";

type MemoryBoard = { cards: Array<Card>,
/**
 * For each card, this is the player who found its pair, counted from 1.
 */
finders: Array<number | null>, deck: Deck,
/**
 * This counts the pairs that each player has found.
 */
scores: Array<number>,
/**
 * This is the player whose turn it is, counted from 1.
 */
turn: number,
/**
 * This is present if the computer plays.
 */
computer: Skill | null,
/**
 * These are the players that the computer plays, counted from 1.
 */
computers: Array<number>, };

type MemoryChoice = { pairs: number, deck: Deck, players: number,
/**
 * A game against the computer has two players, even if `players` is 1.
 */
computer: Skill | null,
/**
 * These are the players that the computer plays, counted from 1. If none is listed, it plays the last.
 */
computers: Array<number>, };

type MemorySize = { pairs: number, deck: Deck,
/**
 * This differs from `deck` if that deck has too few pairs.
 */
dealtDeck: Deck, players: number, computer: Skill | null,
/**
 * These are the players that the computer plays, counted from 1.
 */
computers: Array<number>, };

type Skill = "easy" | "medium" | "hard";
}
