// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type Board = HanoiBoard | SlidingBoard | SwapBoard | MemoryBoard | JigsawBoard | JigsawChanges;

type Choice = { "game": "hanoi" } & HanoiChoice | { "game": "sliding" } & SlidingChoice | { "game": "swap" } & SwapChoice | { "game": "memory" } & MemoryChoice | { "game": "jigsaw" } & JigsawChoice;

type Fault = { "code": "disc_was_home", "params": { disc: number, } } | { "code": "blocks_peg", "params": { disc: number, peg: number, larger: number, } } | { "code": "covers_disc", "params": { disc: number, larger: number, } } | { "code": "longer_way" } | { "code": "gap_away" } | { "code": "tile_was_finished", "params": { tile: number, } } | { "code": "tile_away", "params": { tile: number, } } | { "code": "tile_was_parked", "params": { first: number, second: number, } } | { "code": "other_way_round" };

type Grid = { columns: number, rows: number, };

type Kind = "hanoi" | "sliding" | "swap" | "memory" | "jigsaw";

type Leg = { number: number, of: number, };

type Mark = {
/**
 * This many of the game's moves lead to the position.
 */
step: number,
/**
 * This is the distance from the goal, if it was worked out.
 */
distance: number | null,
/**
 * This is false if the distance is an estimate.
 */
exact: boolean,
/**
 * This is the move to play here, if the one that was played was wasted.
 */
better: string | null,
/**
 * This says what was wrong with the move that was played.
 */
slip: Slip | null,
/**
 * The move that was played is known to have cost this many extra moves.
 */
wasted: number, };

type Outcome = { "kind": "solved" } | { "kind": "draw" } | { "kind": "player_won", player: number, } | { "kind": "computer_beaten" } | { "kind": "computer_won" };

type Par = { moves: number, kind: ParKind, };

type ParKind = "proved" | "found" | "mean";

type Reason = { "code": "disc_home", "params": { disc: number, peg: number, } } | { "code": "disc_aside", "params": { disc: number, peg: number, larger: number, } } | { "code": "tile_home", "params": { tile: number, } } | { "code": "tile_home_for_now", "params": { tile: number, } } | { "code": "tile_closer", "params": { tile: number, } } | { "code": "tile_aside", "params": { tile: number, other: number, } } | { "code": "swap_one_home" } | { "code": "swap_both_home" } | { "code": "pieces_join" } | { "code": "piece_home" } | { "code": "piece_aside" } | { "code": "start_with_corner" } | { "code": "not_upright" } | { "code": "new_card" } | { "code": "new_second_card" } | { "code": "known_pair" } | { "code": "known_partner" } | { "code": "round_the_rule" } | { "code": "free_disc", "params": { disc: number, peg: number, } } | { "code": "move_freed_disc", "params": { disc: number, peg: number, } } | { "code": "odd_tower", "params": { discs: number, peg: number, } } | { "code": "even_tower", "params": { discs: number, peg: number, spare: number, } } | { "code": "gather", "params": { disc: number, peg: number, } } | { "code": "gather_in_order", "params": { disc: number, peg: number, next: number, } } | { "code": "tower_parked", "params": { peg: number, } } | { "code": "tower_aside", "params": { peg: number, larger: number, } } | { "code": "tower_on_top", "params": { peg: number, } } | { "code": "smallest_round", "params": { first: number, second: number, third: number, } } | { "code": "only_other_move" } | { "code": "gap_to_corner" } | { "code": "place_tile", "params": { tile: number, row: number, } } | { "code": "park_in_row", "params": { first: number, second: number, } } | { "code": "bring_below", "params": { first: number, second: number, } } | { "code": "park_in_column", "params": { first: number, second: number, } } | { "code": "bring_beside", "params": { first: number, second: number, } } | { "code": "untangle", "params": { first: number, second: number, } } | { "code": "turn_in", "params": { first: number, second: number, } } | { "code": "last_square" } | { "code": "line_up" } | { "code": "straight_home" };

type RuleError = { "code": "empty_code" } | { "code": "code_too_long", "params": { max: number, } } | { "code": "unknown_game", "params": { name: string, } } | { "code": "bad_size", "params": { example: string, } } | { "code": "size_out_of_range", "params": { size: string, min: number, max: number, } } | { "code": "unknown_option", "params": { name: string, } } | { "code": "option_twice", "params": { name: string, } } | { "code": "bad_option", "params": { name: string, choices: string, } } | { "code": "bad_seed", "params": { max: number, } } | { "code": "bad_start", "params": { discs: number, pegs: number, } } | { "code": "bad_relay" } | { "code": "bad_scramble", "params": { number: number, } } | { "code": "uneven_rows" } | { "code": "not_square", "params": { count: number, } } | { "code": "bad_tile", "params": { tile: string, max: number, } } | { "code": "tile_twice", "params": { tile: number, } } | { "code": "unsolvable" } | { "code": "already_solved" } | { "code": "too_many_pieces", "params": { count: number, max: number, } } | { "code": "bad_layout" } | { "code": "bad_notation", "params": { example: string, } } | { "code": "against_rule", "params": { rule: string, } } | { "code": "no_such_peg", "params": { max: number, } } | { "code": "empty_peg", "params": { peg: number, } } | { "code": "disc_covered", "params": { disc: number, } } | { "code": "same_peg" } | { "code": "disc_too_large", "params": { disc: number, onto: number, } } | { "code": "no_tile_that_way" } | { "code": "tile_not_in_line", "params": { tile: number, } } | { "code": "no_such_cell", "params": { max: number, } } | { "code": "same_cell" } | { "code": "no_such_card", "params": { max: number, } } | { "code": "no_such_piece", "params": { max: number, } } | { "code": "no_such_tray", "params": { max: number, } } | { "code": "piece_fixed" } | { "code": "piece_joined" } | { "code": "piece_twice", "params": { piece: number, } } | { "code": "off_table" };

type SeriesChoice = {
/**
 * This is true for a relay and false for a marathon.
 */
relay: boolean,
/**
 * The number of boards in a marathon. A relay ignores it, because its first board decides its length.
 */
boards: number, };

type SeriesSize = { relay: boolean, boards: number, };

type Size = HanoiSize | Grid | SwapSize | MemorySize | JigsawSize | SeriesSize;

type SizeChoices = { hanoi: HanoiSizeChoices, sliding: Span, swap: Span, memory: Span,
/**
 * These games have relays and marathons. Each comes with the number of boards that a marathon may have.
 */
marathons: Array<[Kind, Span]>,
/**
 * Each deck comes with the most pairs that it can deal.
 */
decks: Array<[Deck, number]>, };

type Slip = "longer" | "detour" | "broken_row" | "no_gain" | "missed_pair" | "seen_card";

type Span = { min: number, max: number, };

type Written = { position: string, solution: string | null, };
}
