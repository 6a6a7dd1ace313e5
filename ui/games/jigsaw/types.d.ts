// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.

declare namespace Rust {
type Colour = "white" | "lightBlue" | "blue" | "turquoise" | "green" | "darkGreen" | "yellow" | "beige" | "orange" | "brown" | "red" | "pink" | "purple" | "grey" | "black";

type CutSize = { columns: number, rows: number,
/**
 * The picture has enough pixels for so many pieces. No other size is on offer.
 */
isSharp: boolean, };

type JigsawBoard = { pieces: Array<JigsawPiece>,
/**
 * This differs between any two positions that the page could confuse.
 */
key: number,
/**
 * This many pieces have found their place.
 */
placed: number,
/**
 * All the pieces with a straight side are one group.
 */
hasRim: boolean, };

type JigsawChanges = {
/**
 * This is the key of the position before.
 */
since: number, groups: Array<JigsawGroup>,
/**
 * This differs between any two positions that the page could confuse.
 */
key: number,
/**
 * This many pieces have found their place.
 */
placed: number,
/**
 * All the pieces with a straight side are one group.
 */
hasRim: boolean, };

type JigsawChoice = { columns: number, rows: number, rotation: boolean, };

type JigsawGroup = {
/**
 * This is its lowest piece. The others lie beside it as they do in the picture.
 */
first: JigsawPiece,
/**
 * These pieces were not in the group before.
 */
gained: Array<number>, };

type JigsawPiece = {
/**
 * A piece in a tray has no place on the table.
 */
at: [number, number] | null, turns: number,
/**
 * This is the lowest number in its group.
 */
group: number, tray: number | null,
/**
 * A group that was put down later has a higher rank.
 */
rank: number, fixed: boolean, };

type JigsawSize = { rotation: boolean, columns: number, rows: number, };

type LayOutArea = { "kind": "near", x: number, y: number, } | { "kind": "aroundFrame", viewShape: number, };

type PieceLooks = {
/**
 * These are the top, right, bottom and left side of the upright piece.
 */
sides: [PieceSide, PieceSide, PieceSide, PieceSide], isEdge: boolean,
/**
 * These are its one or two main colours.
 */
colours: Array<Colour>,
/**
 * A tray is sorted by one of these two numbers. Neither gives away where a piece belongs.
 */
byColour: number, byShape: number, };

type PieceSide = "straight" | "tab" | "socket";

type Scale = {
/**
 * This is a cell's width and height in pixels.
 */
cell: [number, number],
/**
 * Each sheet holds this many pieces, by their numbers.
 */
piecesASheet: number, };

type TableColour = "green" | "blue" | "wine" | "sand" | "charcoal";
}
