// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type About = { version: string, data: string | null, log: string | null,
/**
 * An export can be saved in a folder, or else shared, as the player chooses.
 */
savesOrShares: boolean,
/**
 * The system's cloud backup has the games, and leaves out the photos.
 */
backupLacksPhotos: boolean, };

type AgainstPar = "open" | "met" | "missed";

type Aid = "seen" | "coach";

type Album = {
/**
 * The puzzles and wins that are listed are those of this game. A gift is in the game that its sender chose.
 */
game: Kind,
/**
 * The puzzles under way come first, the latest on top. Today's picture, the player's photos and the built-in ones follow.
 */
pictures: Array<AlbumPicture>,
/**
 * The newest comes first, and that of the built-in pictures last.
 */
collections: Array<AlbumCollection>,
/**
 * The newest comes first.
 */
postcards: Array<AlbumPostcard>,
/**
 * The id of today's picture.
 */
today: string, date: string, };

type AlbumCollection = { id: string,
/**
 * The collection of the built-in pictures has none.
 */
name: string | null,
/**
 * These are the ids of its pictures, in their order.
 */
pictures: Array<string>, done: number,
/**
 * This is its first picture that is not wrapped.
 */
cover: PictureInfo | null, };

type AlbumOrder = "added" | "oldest" | "newest";

type AlbumPicture = { id: string, turns: number,
/**
 * The original file's name. A built-in picture has none.
 */
name: string | null,
/**
 * A wrapped photo keeps this secret.
 */
caption: string | null, takenOn: string | null,
/**
 * It came as a gift, and is not shown until it has been solved.
 */
isWrapped: boolean,
/**
 * It is in no collection.
 */
isLoose: boolean, puzzle: UnderWay | null,
/**
 * The player has solved it from the album.
 */
done: boolean,
/**
 * This is the id of the latest such win in the album's game.
 */
win: number | null, };

type AlbumPostcard = { slot: string,
/**
 * The picture is kept secret until the puzzle has been solved.
 */
picture: string | null,
/**
 * The greeting is kept secret until the puzzle has been solved.
 */
greeting: string | null,
/**
 * How far its puzzle has got, while that is under way.
 */
percent: number | null,
/**
 * This is the id of its latest win in the album's game.
 */
win: number | null, };

type AppError = { "code": "bad_slot", "params": { max: number, } } | { "code": "already_won" } | { "code": "no_undo" } | { "code": "no_earlier_game" } | { "code": "computers_turn" } | { "code": "position_gone" } | { "code": "not_in_this_game" } | { "code": "no_such_replay" } | { "code": "no_such_round" } | { "code": "not_an_archive" } | { "code": "archive_damaged" } | { "code": "archive_too_large", "params": { max: number, } } | { "code": "export_too_large", "params": { max: number, } } | { "code": "left_out_of_export", "params": { games: number, photos: number, } } | { "code": "import_cut_short", "params": { reason: string, } } | { "code": "cancelled" } | { "code": "saves_closed" } | { "code": "not_erased", "params": { reason: string, } } | { "code": "partly_erased", "params": { reason: string, } } | { "code": "archive_too_new" } | { "code": "writing_failed", "params": { reason: string, } } | { "code": "unknown_picture", "params": { name: string, } } | { "code": "picture_missing" } | { "code": "nothing_to_paste" } | { "code": "bad_setting" } | { "code": "saving_failed", "params": { reason: string, } } | { "code": "reading_failed", "params": { reason: string, } } | { "code": "saves_set_aside", "params": { name: string, } } | { "code": "saves_mended" } | { "code": "saves_too_new" } | { "code": "saves_missing" } | { "code": "word_too_long", "params": { max: number, } } | { "code": "too_many_pairs", "params": { max: number, } } | { "code": "list_too_long", "params": { max: number, } } | { "code": "list_not_text" } | { "code": "bad_deck" } | { "code": "deck_too_small" } | { "code": "photo_removed" } | { "code": "frame_too_narrow" } | { "code": "pieces_too_small" } | { "code": "table_full" } | { "code": "no_photos" } | { "code": "too_many_photos", "params": { max: number, } } | { "code": "too_many_files", "params": { max: number, } } | { "code": "zip_locked" } | { "code": "zip_unsupported" } | { "code": "name_missing" } | { "code": "name_taken", "params": { name: string, } } | { "code": "collection_removed" } | { "code": "undo_lapsed" } | { "code": "not_wiped", "params": { reason: string, } } | { "code": "photos_absent", "params": { count: number, } } | { "code": "saves_back" } | { "code": "game_set_aside" } | { "code": "unexpected", "params": { reason: string, } };

type Average = { of: number,
/**
 * This is absent while there are too few solves, or too many of the latest were given up.
 */
currentMs: number | null, hasEnough: boolean, bestMs: number | null, };

type Best = "time" | "moves" | "par";

type Bytes = ArrayBuffer;

type Camera = {
/**
 * This and `y` give the middle of the view.
 */
x: number, y: number,
/**
 * This many cell widths fit along the view's shorter side.
 */
span: number, };

type Check = { name: string, failure: string | null, };

type ChildShelf = { collection: string, games: Array<Kind>, size: ChildSize, };

type ChildSize = "tiny" | "small" | "bigger";

type Choices = {
/**
 * Also import the things that were removed from this device.
 */
bringBack: boolean,
/**
 * Import the settings that have not been changed on this device.
 */
settings: boolean,
/**
 * A deck's file replaces the version that is here.
 */
replaceDeck: boolean, };

type ClockState = "waiting" | "running" | "paused" | "stopped";

type CollectionDeck = { id: string,
/**
 * A deal has fewer than this if some of the photos look alike.
 */
pairs: number, };

type CollectionDecks = { collection: string,
/**
 * The collection of the built-in pictures has none.
 */
name: string | null, photos: CollectionDeck, captions: CollectionDeck, };

type Contents = { "kind": "export" } & ExportContents | { "kind": "deck" } & DeckFile | { "kind": "gift" } & GiftFile;

type Counts = { wins: number,
/**
 * These are the games under way.
 */
unfinished: number, photos: number, collections: number, decks: number, postcards: number, };

type Cut = { picture: string, turns: number,
/**
 * The frame is measured in the turned picture.
 */
frame: Frame, };

type DailyGame = { game: Kind, code: string, par: number, parKind: ParKind, begun: boolean,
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
 * An identical deck is already on this device.
 */
isKnown: boolean,
/**
 * If this device has another version that the file could replace, this is its name.
 */
otherVersion: string | null, wasDeleted: boolean,
/**
 * How many of its photos the player has removed from this device. Their pairs stay out unless asked for.
 */
removedPhotos: number, };

type DeckSummary = { id: string, name: string,
/**
 * How many pairs it can deal.
 */
pairs: number, first: [Face, Face] | null, };

type DeckTaken = {
/**
 * This is the deck's name on this device.
 */
name: string,
/**
 * This is the version that was replaced. Undo saves it again.
 */
replaced: OwnDeck | null, };

type Decks = {
/**
 * The newest deck comes first.
 */
own: Array<DeckSummary>,
/**
 * How many pairs the player's photos make, up to the most that a game has.
 */
photos: number, };

type Desk = { camera: Camera | null,
/**
 * These are the trays that the player has added. Any other is shown only while it holds a piece.
 */
trays: Array<NamedTray>, openTray: number | null, order: TrayOrder, edgesOnly: boolean,
/**
 * The lid has a place once it has been shown.
 */
lid: Lid | null, showsLid: boolean,
/**
 * The picture is shown faintly in the frame.
 */
showsGuide: boolean,
/**
 * With none, the table has the colour that suits the picture.
 */
table: TableColour | null, };

type DeskLimits = { trays: number, nameChars: number, };

type Draft = { cut: Cut, code: string, result: SendersResult | null, greeting: string,
/**
 * This is a PNG of the words that are printed on the card, in black on white. The page draws it.
 */
lettering: Array<number> | null, };

type EarlierGame = { id: number, code: string, size: Size, moves: number, elapsedMs: number,
/**
 * This is in milliseconds since 1970. It is absent for an untouched deal, or a game saved by the first release.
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
 * It would turn, frame, caption or move pictures that are here, or rename a collection.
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
 * On an estimated board only moves that go round in a circle are found, so finding no slip there proves nothing.
 */
hasVerdict: boolean, };

type Fitting = {
/**
 * The columns and rows follow the frame's shape.
 */
followsShape: boolean,
/**
 * The picture is cropped to fill this room. Without one it is whole.
 */
room: Room | null, };

type Frame = { x: number, y: number, width: number, height: number, };

type Framing = { columns: number, rows: number,
/**
 * The frame when it is zoomed all the way out.
 */
frame: Frame, maxZoom: number, };

type GameName = Kind;

type GiftFile = { name: string,
/**
 * How many wrapped photos it would add to the collection on this device.
 */
puzzles: number,
/**
 * How many photos it would add unwrapped, because the player owns them or has solved them.
 */
seenPhotos: number,
/**
 * How many wrapped photos on this device it gives another size or rotation, apart from those that are begun.
 */
changedPuzzles: number,
/**
 * How many photos on this device it gives another caption.
 */
changedCaptions: number, size: PuzzleSize,
/**
 * It would change nothing that the player can see, unless removed photos are brought back.
 */
isKnown: boolean,
/**
 * How many of its photos the player has removed from this device. They stay out unless asked for.
 */
removedPhotos: number, };

type GiftTaken = {
/**
 * This is absent if every photo was left out.
 */
collection: string | null,
/**
 * How many wrapped photos joined the collection.
 */
puzzles: number,
/**
 * How many photos joined it unwrapped.
 */
seenPhotos: number, };

type Greeting = { text: string, result: SendersResult | null, };

type Hint = {
/**
 * The moves to the goal, this one included.
 */
remaining: number,
/**
 * That number is proved to be the fewest.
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
 * The ids of the collections that the batch's folders went into.
 */
collections: Array<string>,
/**
 * The slots of the postcards among the files, whether they are new or not.
 */
postcards: Array<string>,
/**
 * How many files held the same photo or postcard as an earlier one of the batch.
 */
repeats: number,
/**
 * How many photos of a folder that was added again stayed out, because the player had removed them.
 */
leftOut: number,
/**
 * How many of a folder's files had no ending, and turned out to be no pictures.
 */
passedOver: number,
/**
 * Each refused file's name, with the reason.
 */
refused: Array<[string, Failure]>, };

type Imported = { "kind": "export" } & Merged | { "kind": "deck" } & DeckTaken | { "kind": "gift" } & GiftTaken;

type JobEnd<T> = {
/**
 * A cancelled job has a result only if it keeps what it had done until then.
 */
result: T | null, cancelled: boolean, };

type JudgedDeck = {
/**
 * Says for each pair whether it can be dealt. It cannot if it repeats an earlier face or has lost its photo.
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

type Keepsake = {
/**
 * This is the game at its win.
 */
view: View,
/**
 * These are the pieces in the order in which they found their places.
 */
order: Array<number>,
/**
 * This names the picture or postcard that can be cut again. It is absent once that has been removed.
 */
source: string | null,
/**
 * These are the other times that it was finished from the album.
 */
others: Array<OtherWin>, };

type Language = string;

type Lead = { "kind": "unfinished", game: Kind, slot: string, purpose: Purpose, size: Size,
/**
 * A game that does not count its moves has none.
 */
moves: number | null, elapsedMs: number,
/**
 * This is the picture that is being put together, unless it is a secret until then.
 */
picture: PictureInfo | null, } | { "kind": "postcard", slot: string, } | { "kind": "picture" } & SuggestedPicture;

type Lid = { x: number, y: number, width: number, };

type Look = { theme: Theme, isDark: boolean,
/**
 * This is the page's background, as `#rrggbb`.
 */
paper: string, };

type Losses = { photos: number, collections: number, postcards: number, decks: number,
/**
 * These are the games under way that show any of the removed things.
 */
puzzles: number,
/**
 * These are the pairs that are taken out of decks which stay.
 */
pairs: number,
/**
 * Damaged databases have been set aside. They are deleted too, since the removed things could be read in them.
 */
damagedCopies: boolean,
/**
 * The removal deletes more than the player chose, so the player is asked first.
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
 * Something changed that `added` does not count, such as a rotation, a frame or a setting.
 */
hasOtherChanges: boolean,
/**
 * Something was not imported because it had been removed from this device.
 */
hasLeftOut: boolean, };

type Motion = "system" | "full" | "reduced";

type NamedTray = { number: number, name: string,
/**
 * A removed tray keeps its name, since Undo can put its pieces back.
 */
isRemoved: boolean, };

type Offers = { undo: boolean, lessons: boolean,
/**
 * The aim is exactly par, so no hint follows a lesson's longer way.
 */
exactPar: boolean,
/**
 * The `stages` command can review a win of this game.
 */
stages: boolean,
/**
 * The game counts its moves, and has a coach and a review.
 */
coach: boolean,
/**
 * The game has a par, stars and Show solution.
 */
par: boolean,
/**
 * The player can peek at the whole picture.
 */
peek: boolean,
/**
 * The player can lay the whole picture on the table, like the lid of a box.
 */
lid: boolean,
/**
 * The picture is the puzzle, so choosing one is a main action.
 */
picture: boolean,
/**
 * The player can choose the size and options.
 */
setup: boolean,
/**
 * The game is reached from the album, and a win leads on to another of its pictures.
 */
album: boolean, newGame: boolean,
/**
 * The `write_out` command works for this game.
 */
notation: boolean, };

type OtherWin = { win: Win, size: Size, };

type Overview = {
/**
 * There is none while the saves cannot be read.
 */
lead: Lead | null,
/**
 * These are the views of free play, for each game that has a card.
 */
views: Array<View>,
/**
 * The speed sessions that are switched on.
 */
sessions: Array<View>, today: Today,
/**
 * These are the stars of all the paths.
 */
stars: StarCount, };

type OwnDeck = { id: string, name: string, pairs: Array<[Face, Face]>, };

type Path = { steps: Array<PathStep>,
/**
 * This is the place in `steps` of the first step that is not done, counting on from the one that was won
 * last. So a player who jumps ahead goes on from there.
 */
next: number | null, stars: StarCount, };

type PathStep = { topic: Topic,
/**
 * A drill gives the slot of the phase that the player goes on with.
 */
slot: string,
/**
 * The most stars that it has earned. It has none until it is won.
 */
stars: number | null,
/**
 * It has been won. A drill must have been won alone, with no help from the coach.
 */
done: boolean, };

type Phase = "watch" | "marks" | "alone";

type PhotoError = { "code": "unreadable", "params": { reason: string, } } | { "code": "empty_file" } | { "code": "file_too_large", "params": { max: number, } } | { "code": "video" } | { "code": "camera_raw" } | { "code": "unsupported_format", "params": { format: string, } } | { "code": "rare_variant", "params": { format: string, } } | { "code": "not_a_picture" } | { "code": "cut_off" } | { "code": "damaged" } | { "code": "too_small", "params": { width: number, height: number, min: number, } } | { "code": "side_too_long", "params": { width: number, height: number, max: number, } } | { "code": "too_many_pixels", "params": { width: number, height: number, max: number, } } | { "code": "cancelled" };

type PhotoInHand = {
/**
 * This is the photo's place in the batch, counted from 1.
 */
number: number,
/**
 * This grows when a folder is reached.
 */
count: number,
/**
 * This is the id of the batch's first photo, once that can be played.
 */
first: string | null,
/**
 * These are the collections that the batch's folders have become so far.
 */
collections: Array<string>, };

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
 * This is the size as stored, before any turning.
 */
size: [number, number],
/**
 * Quarter turns clockwise.
 */
turns: number, };

type PieceCounts = {
/**
 * A postcard keeps its picture secret.
 */
cut: Cut | null, sizes: Array<CutSize>,
/**
 * This is absent if the picture is too small or too long for any size.
 */
chosen: CutSize | null,
/**
 * The photo has just been added. Asking again with `waits` may put more sizes on offer.
 */
awaitsDetail: boolean, };

type Pieces = { limits: DeskLimits,
/**
 * This is a cell's width over its height.
 */
cellShape: number, scales: Array<Scale>, shadowScale: Scale, pieces: Array<PieceLooks>,
/**
 * The pieces stand out best on this table.
 */
table: TableColour, };

type Plan = { games: Array<string>, largeTable: string,
/**
 * The picker answers with the photo whose format is its title.
 */
formats: Array<string>,
/**
 * These are the pragmas of each connection, as SQLite reads them back.
 */
pragmas: Array<{ [key in string]: string }>, };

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

type Purpose = { "mode": "free" } | { "mode": "daily", date: string, } | { "mode": "level", number: number, } | { "mode": "challenge", number: number, } | { "mode": "drill", name: string, phase: Phase, phases: Array<[Phase, string]>, } | { "mode": "album", picture: string, } | { "mode": "postcard" } | { "mode": "wrapped" } | { "mode": "child" } | { "mode": "practice" } | { "mode": "speed" };

type PuzzleSize = { game: Kind, pieces: number, };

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
size: string,
/**
 * If this is false, only the time is a record, and a finished game is looked at and not reviewed.
 */
countsMoves: boolean, holders: Array<RecordHolder>, averageOf5Ms: number | null, averageOf12Ms: number | null,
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
 * [`undo_removal`] and [`finish_removals`] take this id.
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

type Reward = { caption: string | null, takenOn: string | null, };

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

type Seat = {
/**
 * A player with no name is called by their number.
 */
name: string, colour: SeatColour, };

type SeatColour = "violet" | "coral" | "teal" | "amber";

type SendersResult = { moves: number, elapsedMs: number, };

type Session = {
/**
 * This has as many solves as were asked for, the latest first.
 */
solves: Array<Solve>, count: number, averages: Array<Average>, };

type SettingValue = unknown;

type Settings = { theme: Theme, language: Language, motion: Motion, sound: boolean, vibration: boolean,
/**
 * No figures or stars are shown, and nothing on a board is timed.
 */
calm: boolean,
/**
 * The clock and the move counter are shown.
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
 * Tiles that show a picture also show their numbers.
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
 * The album's puzzles have about the square of this many tiles.
 */
usualSide: number,
/**
 * A tap on a picture of the album plays this game.
 */
albumGame: Kind,
/**
 * The sizes of shaped pieces are offered with about this count chosen.
 */
usualPieces: number,
/**
 * They are offered with rotation switched on.
 */
turnPieces: boolean, albumOrder: AlbumOrder,
/**
 * A card that is turned says its name.
 */
speakCards: boolean,
/**
 * This is the language of the names on the cards of the Words deck.
 */
wordsLanguage: Language,
/**
 * This is the skill that was chosen for the last game against the computer.
 */
computerSkill: Skill,
/**
 * These are the players of a game for several, in their order of play.
 */
seats: [Seat, Seat, Seat, Seat],
/**
 * The route of the game, or of the child's shelf, that a parent has locked the app to.
 */
lockedTo: string | null,
/**
 * This is what a parent last put on the child's shelf.
 */
childShelf: ChildShelf | null,
/**
 * The player has been told that a hint limits a win to one star.
 */
knowsHintCost: boolean,
/**
 * The Hint button takes the shortest way, and not the one that a person can learn.
 */
shortestHints: boolean,
/**
 * A picture's tiles lose their outline once they are in the right place.
 */
meltHomeTiles: boolean,
/**
 * The games whose first-visit help has been shown.
 */
introduced: Array<Kind>, };

type Share = {
/**
 * If the game shows a built-in picture, this code names it. The view's code leaves out the default
 * picture, and the picture of a game saved in format 1.
 */
code: string,
/**
 * The game shows photos or a deck of the player's own, which no code can carry.
 */
lacksPhotos: boolean, };

type Shelf = { games: Array<ShelfGame>, pictures: Array<PictureInfo>, };

type ShelfGame = { game: Kind,
/**
 * The child chooses a picture before this game begins.
 */
asksForPicture: boolean,
/**
 * These are the ids of the pictures that the child has solved in it.
 */
done: Array<string>, };

type SizeWon = {
/**
 * The size as a code with no seed.
 */
code: string, size: Size, wins: number, };

type SkipReason = "title" | "one_word" | "many_words" | "too_long" | "repeated";

type SkippedLine = {
/**
 * Lines are counted from 1.
 */
line: number, text: string, reason: SkipReason, };

type Solve = { id: number, standing: Standing, elapsedMs: number,
/**
 * This includes undone moves.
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
 * That number is proved to be the fewest.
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

type SuggestedPicture = { picture: PictureInfo, isToday: boolean, isWrapped: boolean,
/**
 * This is the collection that its puzzle leads back to.
 */
collection: string | null, };

type Theme = "system" | "light" | "dark";

type Thing = { "kind": "photo", "id": string } | { "kind": "collection", "id": string } | { "kind": "postcard", "id": string } | { "kind": "deck", "id": string };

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

type Topic = { "mode": "drill", name: string, } | { "mode": "level", number: number, size: Size, } | { "mode": "challenge", number: number, };

type TrayOrder = "mixed" | "colour" | "shape";

type UnderWay = { game: Kind,
/**
 * This is one of the picture's own slots, or the slot of free play.
 */
slot: string, percent: number, };

type Verdict = { checks: Array<Check>,
/**
 * These are measured and reported, and cannot fail.
 */
facts: Record<string, unknown>, };

type Vibration = "tap" | "success" | "warning";

type View = {
/**
 * This identifies the attempt. A new game or a restart has another id.
 */
id: number, game: Kind, slot: string, purpose: Purpose, code: string, share: Share, size: Size,
/**
 * The size that a win of three stars leads on to.
 */
larger: Size | null,
/**
 * This is the shape of the space that `fit_room` laid the board out for.
 */
room: Room | null, offers: Offers,
/**
 * In a relay or a marathon, this says which board is in play.
 */
leg: Leg | null, moves: number, solved: boolean, outcome: Outcome | null,
/**
 * The game was won unaided, at a par that no search could lower.
 */
perfect: boolean, elapsedMs: number,
/**
 * This and `won_at` are in milliseconds since 1970.
 */
begunAt: number | null, wonAt: number | null, clock: ClockState, canUndo: boolean, canRedo: boolean, aid: Aid | null,
/**
 * This is absent until `find_par` has searched for it, and in a game for two.
 */
par: Par | null,
/**
 * Par as it is shown: a mean is rounded to whole moves.
 */
shownPar: number | null, againstPar: AgainstPar | null,
/**
 * This is known even in a game for two, since a hint gives the same kind of figure.
 */
parKind: ParKind | null,
/**
 * The most moves that earn three stars, and two.
 */
starLimits: [number, number] | null,
/**
 * These are the stars that the win earned.
 */
stars: number | null,
/**
 * In a drill, this says what was wrong with the last move.
 */
fault: Fault | null,
/**
 * The records that the win has just set.
 */
bests: Array<Best>,
/**
 * The win is the first of its size, and so set its records by default.
 */
firstWin: boolean,
/**
 * The game waits for a tap to start. A picture is shown whole until then.
 */
previewing: boolean,
/**
 * The board will change by itself after this time, and the page must then ask for the view again.
 */
settlesInMs: number | null,
/**
 * In calm play, the board stays as it is until the next move or a call to `settle`.
 */
waitsForTap: boolean,
/**
 * This has the picture on the tiles, or one for each pair of a photo deck. If they are removed, the game
 * shows numbers.
 */
pictures: Array<Cut>,
/**
 * These are the faces of a deck of the player's own, by pair. They do not reveal where the cards lie.
 */
deck: DealtDeck | null,
/**
 * There were too few photos, or the deck is gone, so drawings were dealt.
 */
deckRanShort: boolean,
/**
 * This is false while any move or win has not been saved.
 */
saved: boolean,
/**
 * This is absent until the player arranges the screen around a table of pieces.
 */
desk: Desk | null, board: Board, };

type WaitingArchive = { name: string, contents: { Ok : Contents } | { Err : Failure }, };

type Win = { id: number, code: string,
/**
 * This is in milliseconds since 1970.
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

type WordList = {
/**
 * This is the table as it was split, with its title and heading. Blank lines are left out.
 */
rows: Array<Array<string>>,
/**
 * This gives the line that each row starts on, counted from 1.
 */
lines: Array<number>, pairs: Array<[string, string]>, skipped: Array<SkippedLine>,
/**
 * This and the next two fields are the choices that were used, whether they were given or guessed.
 */
separator: string, columns: [number, number], hasHeading: boolean, };

type WrittenSolve = {
/**
 * This is the position, or the deal's code if the game cannot write out positions.
 */
scramble: string, solution: string,
/**
 * The game's clock at each move, in milliseconds.
 */
times: Array<number>, };
}
