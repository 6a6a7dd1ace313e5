// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

export type Best = "time" | "moves" | "par";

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

export type Hint = {
/**
 * Moves to the goal, this one included.
 */
remaining: number,
/**
 * Whether that is proved least.
 */
exact: boolean, notation: string, reason: Reason,
/**
 * The discs, tiles, cells or cards that the reason speaks of, counted from 1.
 */
pieces: Array<number>,
/**
 * The pegs or cells that they are bound for, counted from 1.
 */
targets: Array<number>, };

export type Hole = { game: Kind, code: string,
/**
 * Memory's is rounded, as a scorecard has whole numbers.
 */
par: number, begun: boolean,
/**
 * The first win is the one that scores.
 */
win: Win | null, overPar: number | null, };

export type HostError = { "code": "bad_slot", "params": { max: number, } } | { "code": "already_won" } | { "code": "no_undo" } | { "code": "no_earlier_game" } | { "code": "computers_turn" } | { "code": "position_gone" } | { "code": "not_in_this_game" } | { "code": "no_such_replay" } | { "code": "no_such_round" } | { "code": "not_an_archive" } | { "code": "archive_damaged" } | { "code": "archive_too_large", "params": { max: number, } } | { "code": "archive_too_new" } | { "code": "writing_failed", "params": { reason: string, } } | { "code": "unknown_picture", "params": { name: string, } } | { "code": "picture_missing" } | { "code": "nothing_to_paste" } | { "code": "bad_setting" } | { "code": "saving_failed", "params": { reason: string, } } | { "code": "saves_set_aside", "params": { name: string, } } | { "code": "saves_too_new" } | { "code": "game_set_aside" } | { "code": "unexpected", "params": { reason: string, } };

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

export type Level = { slot: string, code: string,
/**
 * The most earned; absent until it is won.
 */
stars: number | null, };

export type Mark = {
/**
 * How many of the game's moves lead to it.
 */
step: number,
/**
 * From the goal; absent where it was not worked out.
 */
distance: number | null,
/**
 * False for an estimate.
 */
exact: boolean,
/**
 * The move to play here, if the one that was played was wasted.
 */
better: string | null, };

export type MemoryBoard = { cards: Array<Card>, deck: Deck,
/**
 * The pairs that each player has found.
 */
scores: Array<number>,
/**
 * Whose turn it is, counted from 1.
 */
turn: number,
/**
 * Present if the computer is the second player.
 */
computer: Skill | null, };

export type Merged = { wins: number, photos: number, };

export type Motion = "system" | "full" | "reduced";

export type Offer = { hanoi: Span, sliding: Span, swap: Span, memory: Span,
/**
 * Each deck with the most pairs that it serves.
 */
decks: Array<[Deck, number]>, };

export type Overview = {
/**
 * Free play in each game.
 */
views: Array<View>, today: Today,
/**
 * The stars earned in the levels of each game, and the most that there are.
 */
levelStars: Array<[number, number]>, };

export type Par = { moves: number,
/**
 * False for the best found, which is not proved least.
 */
exact: boolean, };

export type PhotoError = { "code": "unreadable", "params": { reason: string, } } | { "code": "empty_file" } | { "code": "file_too_large", "params": { max: number, } } | { "code": "video" } | { "code": "camera_raw" } | { "code": "unsupported_format", "params": { format: string, } } | { "code": "rare_variant", "params": { format: string, } } | { "code": "not_a_picture" } | { "code": "cut_off" } | { "code": "damaged" } | { "code": "too_small", "params": { width: number, height: number, min: number, } } | { "code": "side_too_long", "params": { width: number, height: number, max: number, } } | { "code": "too_many_pixels", "params": { width: number, height: number, max: number, } } | { "code": "cancelled" };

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

export type Reason = { "code": "disc_home", "params": { disc: number, peg: number, } } | { "code": "disc_aside", "params": { disc: number, peg: number, larger: number, } } | { "code": "tile_home", "params": { tile: number, } } | { "code": "tile_closer", "params": { tile: number, } } | { "code": "tile_aside", "params": { tile: number, other: number, } } | { "code": "swap_one_home" } | { "code": "swap_both_home" } | { "code": "new_card" } | { "code": "new_second_card" } | { "code": "known_pair" } | { "code": "known_partner" } | { "code": "free_disc", "params": { disc: number, peg: number, } } | { "code": "move_freed_disc", "params": { disc: number, peg: number, } } | { "code": "place_tile", "params": { tile: number, row: number, } } | { "code": "park_in_row", "params": { first: number, second: number, } } | { "code": "bring_below", "params": { first: number, second: number, } } | { "code": "park_in_column", "params": { first: number, second: number, } } | { "code": "bring_beside", "params": { first: number, second: number, } } | { "code": "untangle", "params": { first: number, second: number, } } | { "code": "turn_in", "params": { first: number, second: number, } } | { "code": "last_square" };

export type Records = {
/**
 * Each size that has been won, as a code with no seed, and how often. The latest comes first.
 */
sizes: Array<[string, number]>,
/**
 * The one that the rest is about.
 */
size: string, holders: Array<[Best, Win]>, averageOf5Ms: number | null, averageOf12Ms: number | null,
/**
 * Over the last twelve wins that count.
 */
movesASecond: number | null,
/**
 * The latest wins that count, oldest first.
 */
progress: Array<Win>, };

export type Replay = {
/**
 * At the win.
 */
view: View,
/**
 * A run of tiles is split into its slides.
 */
moves: Array<string>,
/**
 * The game's clock at each move, in milliseconds.
 */
times: Array<number>, };

export type Round = { today: Today, date: string, slot: string, holes: Array<Hole>,
/**
 * Over the games that have been won.
 */
overPar: number | null,
/**
 * For the calendar: the games won on each day that has any.
 */
days: Record<string, number | undefined>, };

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

export type Skill = "easy" | "medium" | "hard";

export type SlidingBoard = { columns: number, rows: number,
/**
 * Row by row, 0 the gap.
 */
tiles: Array<number>, };

export type Span = { min: number, max: number, };

export type Startup = { settings: Settings, offer: Offer,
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

export type Today = { date: string,
/**
 * Of the four games.
 */
won: number,
/**
 * Complete rounds on days in a row.
 */
streak: number, };

export type View = {
/**
 * Names this attempt; a new game or a restart has another.
 */
id: number, game: Kind, code: string, moves: number, solved: boolean, elapsedMs: number, clock: ClockState, canUndo: boolean, canRedo: boolean, assisted: boolean,
/**
 * Absent until `find_par` has searched for it, and in a game for two.
 */
par: Par | null,
/**
 * The most moves that earn three stars, and two.
 */
starLimits: [number, number] | null,
/**
 * Earned by the win.
 */
stars: number | null,
/**
 * The records that the win has just set.
 */
bests: Array<Best>,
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

export type Win = { id: number, code: string,
/**
 * Milliseconds since 1970.
 */
wonAt: number, elapsedMs: number, moves: number,
/**
 * Undone moves included, as records count them.
 */
allMoves: number, par: Par | null, stars: number | null, assisted: boolean,
/**
 * An unassisted first attempt at a fresh deal, which can set a record.
 */
counts: boolean, };

export type Written = { position: string, solution: string | null, };
