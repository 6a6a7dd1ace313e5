// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type SwapBoard = { columns: number, rows: number,
/**
 * For each cell, this gives the home cell of its tile, counted from 1.
 */
tiles: Array<number>,
/**
 * For each cell, this gives the number of its piece, counted from 1. The classic form leaves it out.
 */
pieces?: Array<number>, };

type SwapChoice = { columns: number, rows: number, joined: boolean, };

type SwapSize = {
/**
 * The classic form leaves this out.
 */
joined?: boolean, columns: number, rows: number, };
}
