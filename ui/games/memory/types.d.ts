// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type Card = {
/**
 * Absent while the card is face down.
 */
face: string | null, matched: boolean, };

type Deck = "numbers" | "pictures" | "partners" | "photos" | "words" | "own";

type MemoryBoard = { cards: Array<Card>, deck: Deck,
/**
 * The pairs that each player has found.
 */
scores: Array<number>,
/**
 * Whose turn it is, counted from 1.
 */
turn: number,
/**
 * Present if the computer is the second player.
 */
computer: Skill | null, };

type MemorySize = { pairs: number, deck: Deck,
/**
 * Another, if that one has too few pairs.
 */
dealtDeck: Deck, players: number, computer: Skill | null, };

type Skill = "easy" | "medium" | "hard";
}
