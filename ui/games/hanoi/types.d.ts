// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type HanoiBoard = {
/**
 * For each peg its discs, bottom first, 1 the smallest.
 */
pegs: Array<Array<number>>,
/**
 * The goal peg, counted from 1.
 */
goal: number, scattered: boolean,
/**
 * The discs that cannot be lifted.
 */
covered: Array<number>, };

type HanoiOffer = { min: number, max: number, };

type HanoiSize = { discs: number, pegs: number, goalIsRight: boolean, scattered: boolean, };
}
