// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type JoinedBoard = { columns: number, rows: number,
/**
 * For each cell, the home cell of its tile, counted from 1.
 */
tiles: Array<number>,
/**
 * For each cell, the number of its piece, counted from 1.
 */
pieces: Array<number>, };

type JoinedSize = {
/**
 * Always true. The classic form's size lacks it.
 */
joined: boolean, columns: number, rows: number, };

type SwapBoard<Tile = number> = { columns: number, rows: number,
/**
 * For each cell, the home cell of its tile, counted from 1.
 */
tiles: Array<Tile>, };
}
