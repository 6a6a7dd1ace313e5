// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type SlidingBoard = { columns: number, rows: number,
/**
 * Row by row, 0 the gap.
 */
tiles: Array<number>,
/**
 * The tiles that a tap would slide towards the gap.
 */
movable: Array<number>,
/**
 * Present if only the tiles up to this one must come home. With 0, it is the gap that must.
 */
upto: number | null, };
}
