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
covered: Array<number>,
/**
 * From which peg to which a disc may go, counted from 1. Absent if it may go anywhere.
 */
ways: Array<[number, number]> | null, };

type HanoiOffer = { rules: Array<HanoiRuleOffer>, min: number, max: number, };

type HanoiRule = "classic" | "cyclic" | "adjacent";

type HanoiRuleOffer = { rule: HanoiRule, discs: Span, pegs: Array<number>, };

type HanoiSize = { discs: number, pegs: number, goalIsRight: boolean, rule: HanoiRule, scattered: boolean, };
}
