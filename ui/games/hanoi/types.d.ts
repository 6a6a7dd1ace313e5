// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type HanoiBoard = {
/**
 * This lists each peg's discs, bottom first. Disc 1 is the smallest.
 */
pegs: Array<Array<number>>,
/**
 * This is the goal peg, counted from 1.
 */
goal: number,
/**
 * For each peg, this says why nothing can be lifted from it, if that is so.
 */
pegRefusals: Array<RuleError | null>,
/**
 * For each disc, smallest first, this says why it cannot be lifted, if that is so.
 */
discRefusals: Array<RuleError | null>,
/**
 * This lists the pegs from and to which a disc may go, counted from 1. It is absent under the classic
 * rule.
 */
ways: Array<[number, number]> | null, };

type HanoiChoice = { discs: number, pegs: number, goalIsRight: boolean, rule: HanoiRule, scattered: boolean, };

type HanoiRule = "classic" | "cyclic" | "adjacent";

type HanoiRuleSizeChoices = { rule: HanoiRule, discs: Span, pegs: Array<number>, };

type HanoiSize = { discs: number, pegs: number, goalIsRight: boolean, rule: HanoiRule, scattered: boolean, };

type HanoiSizeChoices = { rules: Array<HanoiRuleSizeChoices>, min: number, max: number, };
}
