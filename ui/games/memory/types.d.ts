// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type Card = {
/**
 * The face is absent while the card is face down.
 */
face: string | null, matched: boolean, };

type Deck = "numbers" | "pictures" | "partners" | "photos" | "words" | "own";

type MemoryBoard = { cards: Array<Card>, deck: Deck,
/**
 * This counts the pairs that each player has found.
 */
scores: Array<number>,
/**
 * This is the player whose turn it is, counted from 1.
 */
turn: number,
/**
 * This is present if the computer is the second player.
 */
computer: Skill | null, };

type MemoryChoice = { pairs: number, deck: Deck, players: number,
/**
 * A game against the computer has two players, even if `players` is 1.
 */
computer: Skill | null, };

type MemorySize = { pairs: number, deck: Deck,
/**
 * This differs from `deck` if that deck has too few pairs.
 */
dealtDeck: Deck, players: number, computer: Skill | null, };

type Skill = "easy" | "medium" | "hard";
}
