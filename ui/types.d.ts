// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

export type Board = HanoiBoard | SlidingBoard | SwapBoard | MemoryBoard;

export type Card = {
/**
 * Absent while the card is face down.
 */
face: string | null, matched: boolean, };

export type ClockState = "waiting" | "running" | "paused" | "stopped";

export type Cut = { picture: string, turns: number,
/**
 * In the turned picture.
 */
frame: Frame, };

export type Deck = "numbers" | "pictures" | "partners" | "photos";

export type EarlierGame = { id: number, code: string, moves: number, elapsedMs: number, solved: boolean, };

export type Failure = { code: string, params: Record<string, string | number> };

export type Frame = { x: number, y: number, width: number, height: number, };

export type Framing = { columns: number, rows: number,
/**
 * Zoomed all the way out.
 */
frame: Frame, maxZoom: number, };

export type HanoiBoard = {
/**
 * For each peg its discs, bottom first, 1 the smallest.
 */
pegs: Array<Array<number>>,
/**
 * The goal peg, counted from 1.
 */
goal: number, scattered: boolean, };

export type HostError = { "code": "bad_slot", "params": { max: number, } } | { "code": "already_won" } | { "code": "no_undo" } | { "code": "no_earlier_game" } | { "code": "unknown_picture", "params": { name: string, } } | { "code": "picture_missing" } | { "code": "nothing_to_paste" } | { "code": "bad_setting" } | { "code": "saving_failed", "params": { reason: string, } } | { "code": "saves_set_aside", "params": { name: string, } } | { "code": "saves_too_new" } | { "code": "game_set_aside" } | { "code": "unexpected", "params": { reason: string, } };

export type ImportProgress = {
/**
 * The photo in hand, counted from 1.
 */
number: number, count: number,
/**
 * Of the whole batch.
 */
percent: number, };

export type ImportReport = { added: Array<PictureInfo>,
/**
 * Each file's name, with the reason.
 */
refused: Array<[string, Failure]>, cancelled: boolean, };

export type Kind = "hanoi" | "sliding" | "swap" | "memory";

export type Language = "system" | "en" | "fr" | "ja" | "pl" | "ru";

export type MemoryBoard = { cards: Array<Card>, deck: Deck,
/**
 * The pairs that each player has found.
 */
scores: Array<number>,
/**
 * Whose turn it is, counted from 1.
 */
turn: number, };

export type Motion = "system" | "full" | "reduced";

export type Offer = { hanoi: Span, sliding: Span, swap: Span, memory: Span,
/**
 * Each deck with the most pairs that it serves.
 */
decks: Array<[Deck, number]>, };

export type PhotoError = { "code": "unreadable", "params": { reason: string, } } | { "code": "empty_file" } | { "code": "file_too_large", "params": { max: number, } } | { "code": "video" } | { "code": "camera_raw" } | { "code": "unsupported_format", "params": { format: string, } } | { "code": "not_a_picture" } | { "code": "cut_off" } | { "code": "damaged" } | { "code": "too_small", "params": { width: number, height: number, min: number, } } | { "code": "side_too_long", "params": { width: number, height: number, max: number, } } | { "code": "too_many_pixels", "params": { width: number, height: number, max: number, } } | { "code": "cancelled" };

export type PictureInfo = {
/**
 * A built-in picture's name, or the hash of a photo.
 */
id: string,
/**
 * The original file's name; absent for a built-in picture.
 */
name: string | null,
/**
 * As stored, before turning.
 */
size: [number, number],
/**
 * Quarter turns clockwise.
 */
turns: number, };

export type RuleError = { "code": "empty_code" } | { "code": "code_too_long", "params": { max: number, } } | { "code": "unknown_game", "params": { name: string, } } | { "code": "bad_size", "params": { example: string, } } | { "code": "size_out_of_range", "params": { size: string, min: number, max: number, } } | { "code": "unknown_option", "params": { name: string, } } | { "code": "option_twice", "params": { name: string, } } | { "code": "bad_option", "params": { name: string, choices: string, } } | { "code": "bad_seed", "params": { max: number, } } | { "code": "uneven_rows" } | { "code": "bad_tile", "params": { tile: string, max: number, } } | { "code": "tile_twice", "params": { tile: number, } } | { "code": "unsolvable" } | { "code": "already_solved" } | { "code": "bad_layout" } | { "code": "bad_notation", "params": { example: string, } } | { "code": "no_such_peg", "params": { max: number, } } | { "code": "empty_peg", "params": { peg: number, } } | { "code": "same_peg" } | { "code": "disc_too_large", "params": { disc: number, onto: number, } } | { "code": "no_tile_that_way" } | { "code": "tile_not_in_line", "params": { tile: number, } } | { "code": "no_such_cell", "params": { max: number, } } | { "code": "same_cell" } | { "code": "no_such_card", "params": { max: number, } };

export type Settings = { theme: Theme, language: Language, motion: Motion, sound: boolean, vibration: boolean,
/**
 * The clock and the move counter.
 */
showScore: boolean,
/**
 * An arrow key moves the gap, not the tile.
 */
invertArrows: boolean, rowColours: boolean,
/**
 * Numbers on Fifteen's picture tiles.
 */
tileNumbers: boolean,
/**
 * A photo's grid follows its shape.
 */
fitGrid: boolean,
/**
 * Photo Swap's tiles lose their outline at home.
 */
meltHomeTiles: boolean,
/**
 * The games whose first-visit help has been shown.
 */
introduced: Array<Kind>, };

export type SlidingBoard = { columns: number, rows: number,
/**
 * Row by row, 0 the gap.
 */
tiles: Array<number>, };

export type Span = { min: number, max: number, };

export type Startup = { settings: Settings, offer: Offer,
/**
 * Free play in each game.
 */
views: Array<View>,
/**
 * Trouble with the saves, of which the player is told once.
 */
notices: Array<Failure>, };

export type SwapBoard = { columns: number, rows: number,
/**
 * For each cell, the home cell of its tile, counted from 1.
 */
tiles: Array<number>, };

export type Theme = "system" | "light" | "dark";

export type View = {
/**
 * Names this attempt; a new game or a restart has another.
 */
id: number, game: Kind, code: string, moves: number, solved: boolean, elapsedMs: number, clock: ClockState, canUndo: boolean, canRedo: boolean, assisted: boolean,
/**
 * The whole picture is to be shown, until a tap starts the puzzle.
 */
previewing: boolean,
/**
 * The board will change by itself then, so the page asks again.
 */
settlesInMs: number | null,
/**
 * The picture on the tiles, or one for each pair of a photo deck.
 */
pictures: Array<Cut>,
/**
 * False while the disk refuses this game's moves.
 */
saved: boolean, board: Board, };
