// Choosing the next game's size, options and picture. Each form only spells a code; Rust checks and deals it.

import { call } from "../core.js";
import { button, el, fill } from "../dom.js";
import { offer } from "../games.js";
import { t } from "../i18n.js";
import { changeSetting, settings } from "../settings.js";
import { choice, stepper, toggle } from "./controls.js";
import { createFramer } from "./framer.js";
import { openLibrary } from "./library.js";
import { openSheet } from "./sheet.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Cut, HanoiBoard, Kind, MemoryBoard, PictureInfo, SlidingBoard, View } from "../types.js"
 * @import { Match } from "./match.js"
 * @typedef {{ rows: Child[], read(): Promise<{ code: string, picture?: Cut }> }} Form
 * @typedef {(view: View, library: PictureInfo[], chosen?: PictureInfo) => Form} CreateForm
 */

/** @type {CreateForm} */
function hanoiForm(view) {
  const board = /** @type {HanoiBoard} */ (view.board);
  const state = {
    discs: board.pegs.flat().length,
    pegs: board.pegs.length,
    goal: board.goal === 2 ? "middle" : "right",
    scattered: board.scattered,
  };
  const set = (/** @type {Partial<typeof state>} */ change) => Object.assign(state, change);
  return {
    rows: [
      stepper(t("setup.discs"), offer.hanoi, state.discs, (discs) => set({ discs })).element,
      choice(
        t("setup.pegs"),
        [
          [3, "3"],
          [4, "4"],
        ],
        state.pegs,
        (pegs) => set({ pegs }),
      ),
      choice(
        t("setup.goal"),
        [
          ["middle", t("setup.goal.second")],
          ["right", t("setup.goal.right")],
        ],
        state.goal,
        (goal) => set({ goal }),
      ),
      toggle(t("setup.scattered"), state.scattered, (scattered) => set({ scattered })),
    ],
    read: async () => ({
      code: `hanoi:${state.discs},pegs=${state.pegs},goal=${state.goal}${state.scattered ? ",scattered" : ""}`,
    }),
  };
}

/** @type {CreateForm} */
function memoryForm(view, library) {
  const board = /** @type {MemoryBoard} */ (view.board);
  const state = {
    pairs: board.cards.length / 2,
    deck: board.deck,
    players: board.computer ? "computer" : String(board.scores.length),
    skill: board.computer ?? "medium",
  };
  const photos = library.filter(({ name }) => name !== null).length;
  const note = el("p", { class: "note", role: "status" });
  /** @type {[typeof state.skill, string][]} */
  const skills = [
    ["easy", t("skill.easy")],
    ["medium", t("skill.medium")],
    ["hard", t("skill.hard")],
  ];
  const skillRow = choice(t("setup.skill"), skills, state.skill, (skill) => set({ skill }));
  /** @param {Partial<typeof state>} change */
  function set(change) {
    const { deck, pairs, players } = Object.assign(state, change);
    skillRow.hidden = players !== "computer";
    const count = deck === "photos" ? photos : (new Map(offer.decks).get(deck) ?? 0);
    note.textContent = t(
      pairs <= count ? `deck.${deck}.about` : deck === "photos" ? "deck.fewPhotos" : "deck.fewPairs",
      { count },
    );
  }
  set({});
  /** @type {[typeof board.deck, string][]} */
  const decks = offer.decks.map(([deck]) => [deck, t(`deck.${deck}`)]);
  return {
    rows: [
      stepper(t("setup.pairs"), offer.memory, state.pairs, (pairs) => set({ pairs })).element,
      choice(t("setup.deck"), decks, state.deck, (deck) => set({ deck })),
      note,
      choice(
        t("setup.players"),
        [
          ["1", "1"],
          ["2", "2"],
          ["computer", t("setup.computer")],
        ],
        state.players,
        (players) => set({ players }),
      ),
      skillRow,
    ],
    async read() {
      const players = state.players === "computer" ? `computer=${state.skill}` : `players=${state.players}`;
      return { code: `memory:${state.pairs},deck=${state.deck},${players}` };
    },
  };
}

/**
 * The framer, with a button that changes its picture.
 * @param {View} view
 * @param {PictureInfo[]} library
 * @param {PictureInfo | undefined} chosen
 * @param {(picture: string) => Promise<import("../types.js").Framing>} fit
 */
function pictureField(view, library, chosen, fit) {
  const [current] = view.pictures;
  let info = chosen ?? library.find(({ id }) => id === current?.picture) ?? library[0];
  const framer = createFramer();
  let fitted = Promise.resolve();
  function refit() {
    const picture = info;
    fitted = fit(picture.id).then((framing) => framer.show(picture, framing, current));
    return fitted;
  }
  const change = button("button", "picture", t("setup.changePicture"), async () => {
    info = (await openLibrary(info.id)) ?? info;
    // The picture may have been turned or removed there.
    const pictures = await call("pictures", {});
    info = pictures.find(({ id }) => id === info.id) ?? pictures[0];
    await refit();
  });
  return {
    element: el("div", { class: "picture-field" }, framer.element, change),
    refit,
    read: () => fitted.then(framer.read),
  };
}

/** @type {CreateForm} */
function slidingForm(view, library, chosen) {
  const { columns, rows } = /** @type {SlidingBoard} */ (view.board);
  const state = { columns, rows, hasPicture: view.pictures.length > 0 };
  const field = pictureField(view, library, chosen, (picture) => call("fit_frame", { picture, ...state }));
  /** @param {Partial<typeof state>} change */
  function set(change) {
    field.element.hidden = !Object.assign(state, change).hasPicture;
    if (state.hasPicture) field.refit();
  }
  set({});
  return {
    rows: [
      stepper(t("setup.columns"), offer.sliding, columns, (columns) => set({ columns })).element,
      stepper(t("setup.rows"), offer.sliding, rows, (rows) => set({ rows })).element,
      toggle(t("setup.pictureTiles"), state.hasPicture, (hasPicture) => set({ hasPicture })),
      field.element,
    ],
    read: async () => ({
      code: `sliding:${state.columns}x${state.rows}`,
      picture: state.hasPicture ? await field.read() : undefined,
    }),
  };
}

/** @type {CreateForm} */
function swapForm(view, library, chosen) {
  let { columns, rows } = /** @type {SlidingBoard} */ (view.board);
  let side = Math.round(Math.sqrt(columns * rows));
  const field = pictureField(view, library, chosen, async (picture) => {
    const framing = await call("fit_grid", { picture, side });
    ({ columns, rows } = framing);
    fill(size.shown, t("size.grid", { columns, rows }));
    return framing;
  });
  const size = stepper(t("setup.tiles"), offer.swap, side, (value) => {
    side = value;
    field.refit();
  });
  field.refit();
  return {
    rows: [
      field.element,
      size.element,
      toggle(t("settings.fitGrid"), settings.fitGrid, (isOn) => changeSetting("fitGrid", isOn).then(field.refit)),
    ],
    async read() {
      const picture = await field.read();
      return { code: `swap:${columns}x${rows}`, picture };
    },
  };
}

/** @type {Record<Kind, CreateForm>} */
const FORMS = { hanoi: hanoiForm, sliding: slidingForm, swap: swapForm, memory: memoryForm };

/**
 * @param {Match} match
 * @param {PictureInfo} [chosen] in place of the game's own picture
 */
export async function openSetup(match, chosen) {
  const form = FORMS[match.seat.game](match.view, await call("pictures", {}), chosen);
  const start = button("button primary", null, t("setup.start"), async () => {
    await match.replace(call("set_up_game", await form.read()));
    sheet.close();
  });
  const sheet = openSheet(t("setup.title"), form.rows, { actions: [start] });
}

/** @param {Match} match */
export async function choosePicture(match) {
  const chosen = await openLibrary(match.view.pictures[0]?.picture);
  if (chosen) await openSetup(match, chosen);
}
