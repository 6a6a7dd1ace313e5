// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type SwapBoard = { columns: number, rows: number,
/**
 * For each cell, the home cell of its tile, counted from 1.
 */
tiles: Array<number>, };
}
