// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type About = { version: string, data: string | null, log: string | null, };

type AgainstPar = "open" | "met" | "missed";

type Aid = "seen" | "coach";

type Album = {
/**
 * The puzzles under way come first, the latest on top. Today's picture, the player's photos and the built-in ones follow.
 */
pictures: Array<AlbumPicture>,
/**
 * The newest comes first.
 */
postcards: Array<AlbumPostcard>,
/**
 * The id of today's picture.
 */
today: string, date: string, };

type AlbumPicture = { id: string, turns: number,
/**
 * The original file's name. A built-in picture has none.
 */
name: string | null, puzzle: UnderWay | null,
/**
 * The player has solved it from the album.
 */
done: boolean, };

type AlbumPostcard = { slot: string,
/**
 * The picture is kept secret until the puzzle has been solved.
 */
picture: string | null,
/**
 * How far its puzzle has got, while that is under way.
 */
percent: number | null, };

type AppError = { "code": "bad_slot", "params": { max: number, } } | { "code": "already_won" } | { "code": "no_undo" } | { "code": "no_earlier_game" } | { "code": "computers_turn" } | { "code": "position_gone" } | { "code": "not_in_this_game" } | { "code": "no_such_replay" } | { "code": "no_such_round" } | { "code": "not_an_archive" } | { "code": "archive_damaged" } | { "code": "archive_too_large", "params": { max: number, } } | { "code": "export_too_large", "params": { max: number, } } | { "code": "left_out_of_export", "params": { games: number, photos: number, } } | { "code": "import_cut_short", "params": { reason: string, } } | { "code": "cancelled" } | { "code": "saves_closed" } | { "code": "not_erased", "params": { reason: string, } } | { "code": "partly_erased", "params": { reason: string, } } | { "code": "archive_too_new" } | { "code": "writing_failed", "params": { reason: string, } } | { "code": "unknown_picture", "params": { name: string, } } | { "code": "picture_missing" } | { "code": "nothing_to_paste" } | { "code": "bad_setting" } | { "code": "saving_failed", "params": { reason: string, } } | { "code": "reading_failed", "params": { reason: string, } } | { "code": "saves_set_aside", "params": { name: string, } } | { "code": "saves_mended" } | { "code": "saves_too_new" } | { "code": "saves_missing" } | { "code": "word_too_long", "params": { max: number, } } | { "code": "too_many_pairs", "params": { max: number, } } | { "code": "list_too_long", "params": { max: number, } } | { "code": "bad_deck" } | { "code": "deck_too_small" } | { "code": "photo_removed" } | { "code": "frame_too_narrow" } | { "code": "is_folder" } | { "code": "undo_lapsed" } | { "code": "not_wiped", "params": { reason: string, } } | { "code": "photos_absent", "params": { count: number, } } | { "code": "saves_back" } | { "code": "game_set_aside" } | { "code": "unexpected", "params": { reason: string, } };

type Average = { of: number,
/**
 * Absent while there are too few solves, or too many of the latest were given up.
 */
currentMs: number | null, hasEnough: boolean, bestMs: number | null, };

type Best = "time" | "moves" | "par";

type Bytes = ArrayBuffer;

type Choices = {
/**
 * Takes what was removed here too.
 */
bringBack: boolean,
/**
 * Takes the settings that have not been changed here.
 */
settings: boolean,
/**
 * A deck's file replaces the version that is here.
 */
replaceDeck: boolean, };

type ClockState = "waiting" | "running" | "paused" | "stopped";

type Contents = { "kind": "export" } & ExportContents | { "kind": "deck" } & DeckFile;

type Counts = { wins: number,
/**
 * Games under way.
 */
unfinished: number, photos: number, decks: number, postcards: number, };

type Course = {
/**
 * The games that have a course.
 */
games: Array<Kind>, game: Kind, drills: Array<CourseDrill>, };

type CourseDrill = { name: string,
/**
 * The slot of the phase that the player goes on with.
 */
slot: string,
/**
 * The most stars that it has earned. It has none until it has been played to its end.
 */
stars: number | null,
/**
 * It has been won alone, with no help from the coach.
 */
learnt: boolean, };

type Cut = { picture: string, turns: number,
/**
 * In the turned picture.
 */
frame: Frame, };

type DailyGame = { game: Kind, code: string, par: number, begun: boolean,
/**
 * The first win is the one that scores.
 */
win: Win | null, overPar: number | null, };

type DealtDeck = {
/**
 * How many pairs the deck could deal.
 */
most: number, id: string, name: string, pairs: Array<[Face, Face]>, };

type DeckFile = { name: string, pairs: number,
/**
 * This very deck is here.
 */
isKnown: boolean,
/**
 * The name of a different version of it that is here, and that it could replace.
 */
otherVersion: string | null, wasDeleted: boolean, };

type DeckSummary = { id: string, name: string,
/**
 * How many pairs it can deal.
 */
pairs: number, first: [Face, Face] | null, };

type DeckTaken = {
/**
 * As it is called here.
 */
name: string,
/**
 * The version that it replaced. Saving that again is the Undo.
 */
replaced: OwnDeck | null, };

type Decks = {
/**
 * The newest first.
 */
own: Array<DeckSummary>,
/**
 * How many pairs the player's photos make, up to the most that a game has.
 */
photos: number, };

type Draft = { cut: Cut, code: string, result: SendersResult | null, greeting: string, };

type EarlierGame = { id: number, code: string, size: Size, moves: number, elapsedMs: number,
/**
 * Milliseconds since 1970. An untouched deal has none, and neither has a game that the first release saved.
 */
playedAt: number | null, begun: boolean, solved: boolean,
/**
 * It is a speed solve that its session's averages count as the worst, so it cannot be removed.
 */
givenUp: boolean, aid: Aid | null, };

type ExportContents = { holds: Counts,
/**
 * The part of it that the player has removed from this device.
 */
removedHere: Counts,
/**
 * How many decks here it would replace by newer versions.
 */
newerDecks: number,
/**
 * It would turn or frame pictures that are here.
 */
changesPictures: boolean, hasSettings: boolean, };

type Face = { "kind": "word", text: string, } | { "kind": "drawing", name: string, } | { "kind": "photo", picture: string, turns: number, frame: Frame | null, };

type Failure = { code: string, params: Record<string, string | number> };

type Findings = { steps: Array<JudgedStep>,
/**
 * The moves that all slips have cost together.
 */
wasted: number,
/**
 * Some distances are estimates.
 */
isEstimate: boolean,
/**
 * An estimate finds only moves that went round in a circle, so finding none there is no verdict.
 */
hasVerdict: boolean, };

type Fitting = {
/**
 * The columns and rows follow the frame's shape.
 */
followsShape: boolean,
/**
 * The picture is cropped to fill this room.
 */
room: Room | null, };

type Frame = { x: number, y: number, width: number, height: number, };

type Framing = { columns: number, rows: number,
/**
 * The frame when it is zoomed all the way out.
 */
frame: Frame, maxZoom: number, };

type GameName = Kind;

type Greeting = { text: string, result: SendersResult | null, };

type Hint = {
/**
 * The moves to the goal, this one included.
 */
remaining: number,
/**
 * Whether that number is proved least.
 */
exact: boolean, notation: string, reason: Reason,
/**
 * These are the discs, tiles, cells or cards that the reason mentions, counted from 1. Any past 255 are
 * left out.
 */
pieces: Array<number>,
/**
 * These are the pegs or cells that the pieces are going to, counted from 1.
 */
targets: Array<number>,
/**
 * In a lesson, these are the later goals that the move serves, farthest first. Each is a piece and its
 * target.
 */
serves: Array<[number, number]>, };

type ImportReport = {
/**
 * Each photo of the batch that is now in the album is listed once.
 */
added: Array<PictureInfo>,
/**
 * How many of those were there before.
 */
known: number,
/**
 * The slots of the postcards among the files, whether they are new or not.
 */
postcards: Array<string>,
/**
 * How many files held the same photo or postcard as an earlier one of the batch.
 */
repeats: number,
/**
 * Each refused file's name, with the reason.
 */
refused: Array<[string, Failure]>, };

type Imported = { "kind": "export" } & Merged | { "kind": "deck" } & DeckTaken;

type JobEnd<T> = {
/**
 * A cancelled job has a result only if it keeps what it had done until then.
 */
result: T | null, cancelled: boolean, };

type JudgedDeck = {
/**
 * For each pair, whether it is dealt. One that repeats an earlier pair's face, or has lost its photo, is not.
 */
fair: Array<boolean>, id: string, name: string, pairs: Array<[Face, Face]>, };

type JudgedStep = {
/**
 * The distance as a whole number of moves.
 */
movesLeft: number | null,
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

type Language = string;

type Level = { slot: string, code: string, size: Size,
/**
 * The most stars that it has earned. It has none until it is won.
 */
stars: number | null, };

type Losses = { photos: number, postcards: number, decks: number,
/**
 * Games under way that show any of them.
 */
puzzles: number,
/**
 * Pairs of the decks that stay.
 */
pairs: number,
/**
 * Damaged databases that were kept, in which their names and words could be read.
 */
damagedCopies: boolean,
/**
 * More goes than the player chose, so the player is asked first.
 */
asksFirst: boolean, };

type Merged = {
/**
 * A game that has been played further counts as added.
 */
added: Counts,
/**
 * How many decks were replaced by newer versions.
 */
newerDecks: number,
/**
 * Rotations, frames, settings and the like that changed, which are not counted.
 */
hasOtherChanges: boolean,
/**
 * Something that was removed here stayed out.
 */
hasLeftOut: boolean, };

type Motion = "system" | "full" | "reduced";

type Offers = { undo: boolean, lessons: boolean,
/**
 * The aim is exactly par, so no hint follows a lesson's longer way.
 */
exactPar: boolean,
/**
 * `stages` answers for its win.
 */
stages: boolean,
/**
 * Par, stars and a played solution.
 */
par: boolean,
/**
 * A look at the whole picture.
 */
peek: boolean,
/**
 * The picture is the puzzle, so choosing one is a main action.
 */
picture: boolean,
/**
 * Size and options.
 */
setup: boolean,
/**
 * A win leads on to the album's next picture.
 */
album: boolean, newGame: boolean,
/**
 * `write_out` answers.
 */
notation: boolean, };

type Overview = {
/**
 * Each game's free play.
 */
views: Array<View>,
/**
 * The speed sessions that are switched on.
 */
sessions: Array<View>, today: Today, levelStars: StarCount,
/**
 * How many puzzles of the album are under way.
 */
puzzlesUnderWay: number, };

type OwnDeck = { id: string, name: string, pairs: Array<[Face, Face]>, };

type Phase = "watch" | "marks" | "alone";

type PhotoError = { "code": "unreadable", "params": { reason: string, } } | { "code": "empty_file" } | { "code": "file_too_large", "params": { max: number, } } | { "code": "video" } | { "code": "camera_raw" } | { "code": "unsupported_format", "params": { format: string, } } | { "code": "rare_variant", "params": { format: string, } } | { "code": "not_a_picture" } | { "code": "cut_off" } | { "code": "damaged" } | { "code": "too_small", "params": { width: number, height: number, min: number, } } | { "code": "side_too_long", "params": { width: number, height: number, max: number, } } | { "code": "too_many_pixels", "params": { width: number, height: number, max: number, } } | { "code": "cancelled" };

type PhotoInHand = {
/**
 * Its place in the batch, counted from 1.
 */
number: number, count: number, };

type PictureInfo = {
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

type PostcardError = { "code": "postcard_cropped" } | { "code": "postcard_unreadable" } | { "code": "postcard_too_new" } | { "code": "not_for_postcard" } | { "code": "greeting_too_long", "params": { max: number, } };

type Progress = {
/**
 * The `cancel` command takes this id.
 */
job: number,
/**
 * It is absent until the work has begun, as while a file dialog is open.
 */
percent: number | null,
/**
 * What else the job has to show so far. Its type depends on the command.
 */
detail: unknown, };

type Purpose = { "mode": "free" } | { "mode": "daily", date: string, } | { "mode": "level", number: number, next: string | null, } | { "mode": "challenge", number: number, next: string | null, } | { "mode": "drill", name: string, phase: Phase, phases: Array<[Phase, string]>, next: string | null, } | { "mode": "album", picture: string, } | { "mode": "postcard" } | { "mode": "practice" } | { "mode": "speed" };

type RecordHolder = { best: Best,
/**
 * The milliseconds, the moves, or the moves over par.
 */
figure: number, win: Win, };

type Records = {
/**
 * The size that was won last comes first.
 */
sizes: Array<SizeWon>,
/**
 * The code of the size that the other fields are about.
 */
size: string, holders: Array<RecordHolder>, averageOf5Ms: number | null, averageOf12Ms: number | null,
/**
 * The pace over the last twelve wins that count.
 */
movesASecond: number | null,
/**
 * The latest wins that count, the oldest first.
 */
progress: Array<Win>, };

type Removal = {
/**
 * For [`undo_removal`] and [`finish_removals`].
 */
id: number, losses: Losses, };

type Replay = {
/**
 * The game at its win.
 */
view: View,
/**
 * Each move shifts one piece.
 */
moves: Array<string>,
/**
 * The game's clock at each move, in milliseconds.
 */
times: Array<number>, };

type Room = number;

type Round = { today: Today, date: string, slot: string, games: Array<DailyGame>,
/**
 * The sum over the games that have been won.
 */
overPar: number | null,
/**
 * How many games were won on each day that has any, for the calendar.
 */
days: Record<string, number | undefined>,
/**
 * The days on which the whole round was won.
 */
completeDays: Array<string>, };

type SendersResult = { moves: number, elapsedMs: number, };

type Session = {
/**
 * As many as were asked for, the latest first.
 */
solves: Array<Solve>, count: number, averages: Array<Average>, };

type SettingValue = unknown;

type Settings = { theme: Theme, language: Language, motion: Motion, sound: boolean, vibration: boolean,
/**
 * No figures or stars are shown, and nothing on a board is timed.
 */
calm: boolean,
/**
 * The clock and the move counter.
 */
showScore: boolean,
/**
 * An arrow key moves the gap, not the tile.
 */
invertArrows: boolean, tileColours: TileColours,
/**
 * Tiles slide as the mouse passes over them.
 */
hover: boolean,
/**
 * The player's own keys for up, left, down and right, by their position.
 */
ownKeys: [string, string, string, string] | null,
/**
 * Discs and tiles move with no animation.
 */
instantMoves: boolean,
/**
 * The games whose card leads to a speed session.
 */
speedGames: Array<Kind>,
/**
 * Numbers on tiles that show a picture.
 */
tileNumbers: boolean,
/**
 * A photo's grid follows its shape.
 */
fitGrid: boolean,
/**
 * The album's puzzles have pieces that join.
 */
joinPieces: boolean,
/**
 * They have about this many tiles squared.
 */
usualSide: number,
/**
 * A picture is cropped to the room that it has.
 */
fillScreen: boolean,
/**
 * A card that is turned says its name.
 */
speakCards: boolean,
/**
 * That of the names in the deck of drawings and names.
 */
wordsLanguage: Language,
/**
 * That of the last game against the computer.
 */
computerSkill: Skill,
/**
 * The route of the game that a parent has locked the app to.
 */
lockedTo: string | null,
/**
 * The player has been told what a hint costs.
 */
knowsHintCost: boolean,
/**
 * The Hint button takes the shortest way, and not the one that a person can learn.
 */
shortestHints: boolean,
/**
 * A picture's tiles lose their outline at home.
 */
meltHomeTiles: boolean,
/**
 * The games whose first-visit help has been shown.
 */
introduced: Array<Kind>, };

type Share = {
/**
 * It always names a built-in picture. The view's own leaves out the default one, and any saved in format 1.
 */
code: string,
/**
 * The game shows photos or a deck of the player's own, which no code can carry.
 */
lacksPhotos: boolean, };

type SizeWon = {
/**
 * The size as a code with no seed.
 */
code: string, size: Size, wins: number, };

type SkipReason = "title" | "one_word" | "many_words" | "too_long" | "repeated";

type SkippedLine = {
/**
 * Counted from 1.
 */
line: number, text: string, reason: SkipReason, };

type Solve = { id: number, standing: Standing, elapsedMs: number,
/**
 * Undone moves included.
 */
moves: number, movesASecond: number | null,
/**
 * The time of each stage, or of each board of a series.
 */
splitsMs: Array<number>, };

type SortedGames = { unfinished: Array<EarlierGame>, won: Array<EarlierGame>,
/**
 * The ids of the oldest unfinished games, which the player is offered to remove.
 */
surplus: Array<number>,
/**
 * How many unfinished games would then be left.
 */
kept: number, };

type Stage = { moves: number,
/**
 * The fewest moves from where the stage began that leave the finished rows alone.
 */
par: number,
/**
 * Whether that number is proved least.
 */
exact: boolean, slips: number, elapsedMs: number,
/**
 * How many of the replay's moves lead to the stage's beginning.
 */
step: number,
/**
 * The moves that reach its par.
 */
way: Array<string>,
/**
 * Each slip has a mark.
 */
marks: Array<Mark>, };

type Standing = "counted" | "best" | "uncounted" | "helped" | "abandoned";

type StarCount = { earned: number, total: number, };

type Startup = { settings: Settings, sizeChoices: SizeChoices,
/**
 * Trouble with the saves, of which the player is told once.
 */
notices: Array<Failure>, };

type Theme = "system" | "light" | "dark";

type Thing = { "kind": "photo", "id": string } | { "kind": "postcard", "id": string } | { "kind": "deck", "id": string };

type TileColours = "plain" | "rows" | "fringe";

type Today = { date: string, won: number,
/**
 * How many games the round has.
 */
games: number, isComplete: boolean,
/**
 * How many days in a row have a complete round.
 */
streak: number, };

type UnderWay = {
/**
 * It is the picture's own slot, or free play.
 */
slot: string, percent: number, };

type Vibration = "tap" | "success" | "warning";

type View = {
/**
 * Names this attempt; a new game or a restart has another.
 */
id: number, game: Kind, slot: string, purpose: Purpose, code: string, share: Share, size: Size,
/**
 * The size that a win of three stars leads on to.
 */
larger: Size | null,
/**
 * What the board was laid out for, by `fit_room`.
 */
room: Room | null, offers: Offers,
/**
 * In a relay or a marathon.
 */
leg: Leg | null, moves: number, solved: boolean, outcome: Outcome | null,
/**
 * Won unaided, at a par that no search could lower.
 */
perfect: boolean, elapsedMs: number, clock: ClockState, canUndo: boolean, canRedo: boolean, aid: Aid | null,
/**
 * Absent until `find_par` has searched for it, and in a game for two.
 */
par: Par | null,
/**
 * Par as it is shown: a mean is rounded to whole moves.
 */
shownPar: number | null, againstPar: AgainstPar | null,
/**
 * Known in a game for two as well, since it is also the kind of figure that a hint gives.
 */
parKind: ParKind | null,
/**
 * The most moves that earn three stars, and two.
 */
starLimits: [number, number] | null,
/**
 * Earned by the win.
 */
stars: number | null,
/**
 * In a drill, what was wrong with the last move.
 */
fault: Fault | null,
/**
 * The records that the win has just set.
 */
bests: Array<Best>,
/**
 * It set them as the first of its size.
 */
firstWin: boolean,
/**
 * The whole picture is to be shown, until a tap starts the puzzle.
 */
previewing: boolean,
/**
 * The board will change by itself then, so the page asks again.
 */
settlesInMs: number | null,
/**
 * In calm play it changes at the next move, or at `settle`.
 */
waitsForTap: boolean,
/**
 * The picture on the tiles, or one for each pair of a photo deck. Once they are removed, it shows numbers.
 */
pictures: Array<Cut>,
/**
 * The faces of a deck of the player's own, by pair. Where they lie stays a secret.
 */
deck: DealtDeck | null,
/**
 * There were too few photos, or the deck is gone, so drawings were dealt.
 */
deckRanShort: boolean,
/**
 * False while the disk lacks any move or win.
 */
saved: boolean, board: Board, };

type WaitingArchive = { name: string, contents: { Ok : Contents } | { Err : Failure }, };

type Win = { id: number, code: string,
/**
 * Milliseconds since 1970.
 */
wonAt: number, elapsedMs: number, moves: number,
/**
 * Records count the undone moves too.
 */
allMoves: number, par: Par | null, stars: number | null, aid: Aid | null,
/**
 * It was an unaided first attempt at a fresh deal, so it can set a record.
 */
counts: boolean, };

type WinsPage = { wins: Array<Win>, hasMore: boolean, };

type WordList = { pairs: Array<[string, string]>,
/**
 * Blank lines are not among them.
 */
skipped: Array<SkippedLine>, };

type WrittenSolve = {
/**
 * A position, or else a code.
 */
scramble: string, solution: string,
/**
 * The game's clock at each move, in milliseconds.
 */
times: Array<number>, };
}
