// Each check does what a player would, through the real commands, and throws if the result is wrong.

import { call, callAside } from "../app/core.js";
import { goTo } from "../app/navigation.js";
import { colourBars } from "../app/system-bars.js";
import { readTiles } from "../widgets/pictures.js";
import { countShown, expect, framesASecond, showsPicture, until } from "./watching.js";

const MOST_MOVES = 300;
const CHART_RED = [200, 80, 72];
const MOST_COLOUR_ERROR = 16;
const PIECES_LAID = 200;

async function paintHome() {
  await until(() => countShown(".game-card img") === 4, "The four games are not shown.");
  await until(() => [...document.images].every((image) => image.naturalWidth > 0), "The art did not load.");
  await until(() => showsPicture(".lead canvas"), "Today's picture is not painted.");
  expect((await framesASecond()) > 0, "The window paints no frames.");
}

/** @param {string} code */
async function win(code) {
  let view = await callAside("open_game", { code });
  const { game } = view;
  for (let moves = 0; !view.solved; moves++) {
    expect(moves < MOST_MOVES, "The hints do not lead to a win.");
    await call("settle", { game });
    view = await call("play", { game, notation: (await callAside("hint", { game })).notation });
  }
  expect(view.saved, "The win was not saved.");
  await goTo(`#/${game}`);
  await until(() => countShown(".stage .board") > 0 && countShown(".win") > 0, "The won board is not shown.");
}

/** @param {string} format */
async function decode(format) {
  await callAside("pick_photos", { title: format, photos: "", all: "" });
  const { result } = await callAside("import_photos", {});
  const picture = result?.added[0]?.id;
  expect(picture, `It was refused: ${JSON.stringify(result?.refused)}`);
  const [{ data, width }] = readTiles(await callAside("preview", { picture: picture ?? "", width: 48 })).images;
  const colour = [...data.slice(4 * (4 * width + 4)).slice(0, 3)];
  expect(
    colour.every((part, at) => Math.abs(part - CHART_RED[at]) <= MOST_COLOUR_ERROR),
    `Its red corner came out as ${colour}.`,
  );
}

/** @param {string} code */
async function drawTable(code) {
  const { game, size } = await callAside("open_game", { code });
  const { columns } = /** @type {Rust.Grid} */ (size);
  const putHome = (/** @type {number} */ at) => `${at + 1}@${100 * (at % columns)},${100 * Math.floor(at / columns)}`;
  await call("play", { game, notation: Array.from({ length: PIECES_LAID }, (_, at) => putHome(at)).join(";") });
  await goTo(`#/${game}`);
  await until(() => showsPicture(".stage canvas.cloth"), "The pieces on the table are not painted.");
}

async function exportAndImport() {
  await goTo("#/");
  async function holdings() {
    const [pictures, { views }] = [await call("pictures", {}), await call("overview", {})];
    return JSON.stringify([pictures.map(({ id }) => id).sort(), views.map(({ solved, moves }) => [solved, moves])]);
  }
  const before = await holdings();
  expect((await callAside("export_data", { title: "" })).result, "No file was saved.");
  await callAside("erase_data", {});
  expect((await holdings()) !== before, "The erase changed nothing.");
  await callAside("pick_archive", { title: "" });
  await callAside("answer_archive", { choices: { bringBack: true, settings: true, replaceDeck: false } });
  expect((await holdings()) === before, "The import did not bring everything back.");
}

/** @param {Rust.Plan["pragmas"]} connections */
function checkPragmas(connections) {
  for (const pragmas of connections) {
    const { journal_mode: journal, synchronous, fullfsync, checkpoint_fullfsync: checkpoints } = pragmas;
    const isSafe = journal === "wal" && synchronous !== "0" && fullfsync === "1" && checkpoints === "1";
    expect(isSafe, `A connection has ${JSON.stringify(pragmas)}.`);
  }
}

/**
 * @param {Rust.Plan} plan
 * @returns {(readonly [name: string, check: () => unknown])[]}
 */
export const checksFor = ({ games, formats, largeTable, pragmas }) => [
  ["paint home", paintHome],
  ["colour the system's bars", colourBars],
  ...games.map((code) => /** @type {const} */ ([`win ${code}`, () => win(code)])),
  ...formats.map((format) => /** @type {const} */ ([`decode ${format}`, () => decode(format)])),
  [`draw ${largeTable}`, () => drawTable(largeTable)],
  ["export and import", exportAndImport],
  ["read back the pragmas", () => checkPragmas(pragmas)],
];
