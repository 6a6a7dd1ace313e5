// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type SlidingBoard = { columns: number, rows: number,
/**
 * The tiles are listed row by row, with 0 for the gap.
 */
tiles: Array<number>,
/**
 * A tap on one of these tiles would slide it towards the gap.
 */
movable: Array<number>,
/**
 * If this is present, only the tiles up to it must come home. If it is 0, only the gap must.
 */
upto: number | null, };

type SlidingChoice = { columns: number, rows: number, };
}
