// Every screen and sheet, for the checks and pictures that cover them all. It finds controls by their
// locale keys, so it runs in any language.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { numbersTo, putHome, Table } from "./jigsaw.js";
import { locale } from "./locales.js";
import { INTRODUCED, until } from "./page.js";
import { builtIn, saveAs, saveFolder, sideways } from "./photos.js";
import { ROOT } from "./scratch.js";
import { solution, towerMoves, winMemory } from "./winning.js";

/** Plays the moves in one visit to the page, and gives the last view. */
function playAll(page, game, moves, slot = null) {
  const play = async (game, moves, slot) => {
    let view = null;
    for (const notation of moves) view = await __TAURI__.core.invoke("play", { game, slot, notation });
    return view;
  };
  return page.run(play, game, moves, slot);
}

const JOINED = "swap:3x3,joined,picture=market#k3f9";

const tower = (discs) => towerMoves(discs).map((move) => move.join("-"));

/** Gives the profile some history, so that no screen is empty. Returns the ids of wins to review, and of photos. */
export async function furnish(page) {
  for (const detours of [5, 3, 4, 1, 2, 0]) {
    await page.invoke("open_game", { code: "hanoi:3" });
    await playAll(page, "hanoi", [...Array(detours).fill(["1-3", "3-1"]).flat(), ...tower(3)]);
  }
  await playAll(page, "hanoi", tower(3), "level-1");
  await playAll(page, "hanoi", ["1-2", "2-1", "1-2", "2-1", ...tower(4)], "level-2");
  const { slot, games } = await page.invoke("daily_round");
  await playAll(page, "hanoi", solution(games[0].code), slot);
  await playAll(page, "swap", ["1-2", "1-2", ...solution(games[2].code)], slot);

  const code = "sliding:5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12";
  await page.invoke("open_game", { code });
  const sliding = await playAll(page, "sliding", [..."LDRULDRULDRU", ...solution(code)]);
  await playAll(page, "hanoi", ["1-3", "1-2", "3-2"], "learn-two-marks");
  await playAll(page, "hanoi", solution((await page.view("hanoi", "learn-two-alone")).code), "learn-two-alone");
  await playAll(page, "sliding", solution((await page.view("sliding", "challenge-1")).code), "challenge-1");
  const memory = await page.invoke("open_game", { code: "memory:6#k3f9" });
  await winMemory(page, (card) => playAll(page, "memory", [String(card + 1)]));
  await page.invoke("open_game", { code: "hanoi:3,goal=right,rule=cyclic,scattered#k3f9" });
  await playAll(page, "hanoi", solution("hanoi:3,goal=right,rule=cyclic,scattered#k3f9"), "free");
  await page.invoke("open_game", { code: "hanoi:3" });
  await playAll(page, "hanoi", tower(3));
  await page.invoke("open_game", { code: "jigsaw:3x2,picture=balloons" });
  const jigsaw = await playAll(
    page,
    "jigsaw",
    numbersTo(6).map((number) => putHome({ columns: 3 }, number)),
  );
  const files = ["reef", "orbit"].map((name) => saveAs(`${name}.jpg`, sideways(builtIn(name))));
  return {
    jigsaw: jigsaw.id,
    sliding: sliding.id,
    memory: memory.id,
    files,
    photos: (await page.addPhotos?.(...files)) ?? [],
  };
}

/** How to arrive at each stop, from wherever the page is. */
function stopsOf(page, furniture, language) {
  const words = locale(language);
  async function show(code, ...moves) {
    const { game, offers } = await page.deal(code);
    await until(async () => (await page.view(game)).room);
    await playAll(page, game, moves);
    await page.go(`#/${game}`);
    if (offers.par) await page.says(".par b", /\d/);
  }
  /** Shows a slot's game, restarted and with these moves played. */
  const inSlot =
    (game, slot, ...moves) =>
    async () => {
      await page.invoke("restart", { game, slot });
      await playAll(page, game, moves, slot);
      await page.go(`#/${game}/${slot}`);
    };
  /** Shows a speed session with a few solves, one of them given up. */
  async function race() {
    const { slot } = await page.invoke("speed_session", { game: "sliding", isNew: false });
    for (
      let solves = (await page.invoke("session", { game: "sliding", slot, solves: 0 })).count;
      solves < 6;
      solves++
    ) {
      const moves = solution((await page.invoke("open_game", { code: "sliding:3x3", slot })).code);
      await playAll(page, "sliding", solves === 4 ? moves.slice(0, 1) : moves, slot);
    }
    await page.go(`#/sliding/${slot}`);
    await page.has(".solves li");
  }
  async function relay() {
    await page.invoke("open_game", { code: "hanoi:5,relay", slot: "speed-1" });
    await page.go("#/hanoi/speed-1");
  }
  async function win() {
    await show("hanoi:3", ...tower(3).slice(0, -1));
    await page.press("1", "2");
    await page.has(".win");
  }
  async function chooseLongestSize() {
    await page.run(() => {
      const select = document.querySelector("select");
      select.value = [...select.options].sort((a, b) => b.text.length - a.text.length)[0].value;
      select.dispatchEvent(new Event("change"));
    });
  }
  async function restorePhotos() {
    const here = (await page.invoke("pictures")).map(({ id }) => id);
    if (furniture.photos.some((id) => !here.includes(id))) await page.addPhotos(...furniture.files);
  }
  async function beginPhoto() {
    const { slot } = await page.invoke("open_picture", { picture: furniture.photos[0] });
    await page.invoke("restart", { game: "swap", slot });
    await page.invoke("play", {
      game: "swap",
      slot,
      notation: (await page.invoke("hint", { game: "swap", slot })).notation,
    });
  }
  /** Removes one of the photos, and opens an export that still has it. */
  async function openOwnExport() {
    const file = saveAs("par-four-data.zip", "");
    await page.supplyFiles(file);
    await page.invoke("export_data", { title: "" });
    await page.invoke("remove", { things: [{ kind: "photo", id: furniture.photos[1] }] });
    await page.supplyFiles(file);
  }
  async function openChangedDeck() {
    const pairs = ["a", "b"].map((text) => [0, 1].map(() => ({ kind: "word", text })));
    const [known] = (await page.invoke("decks")).own.filter(({ name }) => name === "Week 1");
    const deck = await page.invoke("save_deck", { deck: { id: known?.id ?? "", name: "Week 2", pairs } });
    const file = saveAs("par-four-deck.zip", "");
    await page.supplyFiles(file);
    await page.invoke("send_deck", { id: deck.id, title: "" });
    const { own } = await page.invoke("decks");
    await page.invoke("remove", {
      things: own.filter(({ id }) => id !== deck.id).map(({ id }) => ({ kind: "deck", id })),
    });
    await page.invoke("save_deck", { deck: { ...deck, name: "Week 1" } });
    await page.handOver(pathToFileURL(file));
  }
  /** Makes a collection of three captioned photos, and shows it. */
  async function showCollection() {
    const find = async () => (await page.invoke("album")).collections.find(({ name }) => name === "Summer at the lake");
    if ((await find())?.pictures.length !== 3) {
      const files = ["garden", "forest", "balloons"].map((name) => [`${name}.jpg`, builtIn(name)]);
      await page.invoke("remove", { things: [{ kind: "collection", id: (await find())?.id ?? "" }] });
      for (const photo of await page.addPhotos(saveFolder("Summer at the lake", files)))
        await page.invoke("set_caption", { photo, text: `Ella at home, ${photo.slice(0, 2)}` });
    }
    const { id } = await find();
    await page.go(`#/album/${id}`);
    return id;
  }
  /** Sends a collection, removes it with its photo, and opens the file. */
  async function openGift() {
    const [photo] = await page.addPhotos(saveFolder("From Grandma", [["a.jpg", sideways(builtIn("harbour"))]]));
    const sent = (await page.invoke("album")).collections.filter(({ name }) => name?.startsWith("From Grandma"));
    const file = saveAs("par-four-puzzles.zip", "");
    await page.supplyFiles(file);
    const { id } = sent.find(({ name }) => name === "From Grandma");
    await page.invoke("send_collection", { id, size: { game: "swap", pieces: 9 }, title: "" });
    await page.invoke("remove", {
      things: [{ kind: "photo", id: photo }, ...sent.map(({ id }) => ({ kind: "collection", id }))],
    });
    await page.handOver(pathToFileURL(file));
  }
  const handOver = (games) => async () => {
    await page.adjust({ childShelf: { collection: "built-in", games, size: "small" }, lockedTo: "#/shelf" });
    await page.go("#/shelf");
  };
  const withhold = (...args) => page.run((...args) => activity.withhold(...args), ...args);
  /** The page gets no answer to the import, so its progress stays on show. */
  async function stallImport() {
    await withhold("import_photos");
    await page.supplyFiles(...furniture.files);
  }
  /** The page gets no answer to the export, so its progress stays on show. */
  async function stallExport() {
    await withhold("export_data");
    await page.supplyFiles(saveAs("par-four-data.zip", ""));
  }
  // A step is a function, a selector to wait for, or the locale's key of a control to tap.
  const hanoi = () => show("hanoi:5", ...tower(5).slice(0, 11));
  const cyclic = () => show("hanoi:4,rule=cyclic", "1-2", "2-3", "1-2");
  const sliding = () => show("sliding:4x4#k3f9");
  const picture = () => show("sliding:3x3,picture=balloons#k3f9");
  const swap = () => show("swap:4x4,picture=harbour#k3f9", "1-2");
  const joined = () => show(JOINED, ...solution(JOINED).slice(0, 2));
  const forTwo = () => show("memory:6,computer=easy#k3f9", "1");
  const memory = () => show("memory:8#k3f9", ...solution("memory:8#k3f9").slice(0, 15));
  const laid = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 17, 18, 25, 26, 33].map((number) =>
    putHome({ columns: 8 }, number),
  );
  const table = (desk) => () =>
    Table.deal(page, "jigsaw:8x6,picture=reef#k3f9", {
      moves: [...laid, "30@460,290;31@560,290;39@560,390", "44@270,430", "20t2"],
      desk,
    });
  const jigsaw = table({ trays: [{ number: 2, name: "Turtle" }] });
  const pickPiece = () => page.tap(".tray-pieces :first-child > [data-piece]:first-child");
  const setup = () => page.tap(".chip");
  async function moreHelp() {
    await page.choose(words["coach.help"]);
    await page.tap(".help[data-more]");
    await page.has(".sheet");
  }
  const at = (route) => () => page.go(route);
  const set = (settings) => () => page.adjust(settings);
  const home = at("#/");
  const toTop = () => page.run(() => document.querySelector(".album-scroller").scrollTo(0, 0));
  const tickFirst = () => page.tap("li:first-child .tick");
  const album = [restorePhotos, joined, at("#/album"), toTop, ".thumbnail[height]"];
  const deck = [forTwo, setup, "deck.make"];
  const calm = set({ calm: true });
  const routes = {
    introduction: [() => show("hanoi:3"), set({ introduced: [] }), at("#/hanoi"), ".rules"],
    hanoi: [hanoi],
    "hint-cost": [set({ knowsHintCost: false }), hanoi, "coach.help", ".sheet"],
    "hanoi-hint": [hanoi, "coach.help", "[data-hinted]"],
    "way-back": [hanoi, "action.new", ".toast"],
    "more-help": [hanoi, moreHelp],
    stars: [hanoi, () => page.tap(".par"), ".star-limits"],
    "hanoi-lesson": [() => show("hanoi:6", ...tower(6).slice(0, 8)), moreHelp, "coach.teach", ".goal-chain b"],
    "hanoi-12": [() => show("hanoi:12,pegs=4")],
    "hanoi-cyclic": [cyclic],
    "hanoi-setup": [cyclic, setup, ".sheet"],
    "hanoi-adjacent": [() => show("hanoi:8,goal=right,rule=adjacent", "1-2"), () => page.press("2")],
    "hanoi-won": [win],
    sliding: [sliding],
    "sliding-lesson": [sliding, moreHelp, "coach.teach", "[data-hinted]"],
    menu: [sliding, "menu.title", ".sheet"],
    "more-ways": [sliding, "menu.title", "menu.more", ".sheet .switch"],
    codes: [sliding, "menu.title", "menu.more", "code.title", ".stack .copyable"],
    "sliding-10": [() => show("sliding:10x10#k3f9")],
    "sliding-picture": [picture],
    "picture-lesson": [picture, moreHelp, "coach.teach", "[data-hinted]"],
    "sliding-setup": [picture, setup, ".sheet"],
    speed: [race],
    controls: [race, "controls.short", ".sheet"],
    relay: [relay],
    "relay-setup": [relay, setup, "series.marathon"],
    "swap-start": [swap, () => page.invoke("new_game", { game: "swap" }), at("#/swap"), "[data-previewing]"],
    swap: [swap],
    "swap-hint": [swap, "coach.help", "[data-hinted]"],
    "swap-wide": [() => show("swap:5x4,picture=reef#k3f9", "1-2")],
    paused: [swap, "action.pause", '[data-clock="paused"]'],
    "swap-setup": [swap, setup, ".sheet"],
    library: [restorePhotos, swap, "action.picture", ".thumbnail[height]"],
    joined: [joined],
    "joined-hint": [joined, "coach.help", "[data-hinted]"],
    "joined-20": [() => show("swap:20x20,joined,picture=peacock#k3f9", "1-2")],
    "joined-won": [() => show(JOINED, ...solution(JOINED)), ".win"],
    album: [...album, ".tag.progress"],
    "album-menu": [...album, "album.more", ".menu"],
    "album-find": [...album, "find.title", ".finder"],
    "collection-name": [...album, "album.more", "collection.new", ".counter"],
    "album-own-size": [set({ usualSide: 12 }), ...album],
    // The real window is given no photos.
    ...(furniture.photos.length > 0 && {
      "album-edit": [...album, "album.edit", () => page.tap(".tick")],
      "remove-question": [
        restorePhotos,
        beginPhoto,
        at("#/album"),
        toTop,
        "album.edit",
        tickFirst,
        "album.remove",
        ".facts",
      ],
      collection: [showCollection, ".deck-buttons button", ".thumbnail[height]"],
      "collection-edit": [showCollection, "album.edit", "album.all", ".tile-words"],
      "collection-move": [showCollection, "album.edit", "album.all", "collection.move", ".menu"],
      "collection-remove": [showCollection, "album.more", "collection.remove", ".danger"],
      caption: [showCollection, "album.edit", "album.all", "caption.title", "dialog .thumbnail[height]"],
      "memory-captions": [showCollection, () => page.tap(".deck-buttons :last-child"), ".card", setup, ".sheet"],
      gift: [showCollection, "album.more", "gift.send", ".copyable"],
      "gift-question": [home, openGift, ".gift-name"],
      wrapped: [home, openGift, "archive.addDeck", ".emblem-gift"],
      "import-question": [restorePhotos, home, openOwnExport, "settings.title", "data.title", "data.import", ".facts"],
      "deck-question": [home, openChangedDeck, ".file-name"],
      "import-progress": [...album, stallImport, "library.add", "dialog progress"],
      "transfer-progress": [home, stallExport, "settings.title", "data.title", "data.export_data", "progress[max]"],
    }),
    postcard: [() => show(JOINED, ...solution(JOINED)), "postcard.share", ".postcard[src]"],
    "jigsaw-album": [set({ albumGame: "jigsaw" }), jigsaw, ...album],
    "jigsaw-sizes": [
      set({ albumGame: "jigsaw" }),
      at("#/album/built-in"),
      toTop,
      () => page.tap('[data-id="forest"]'),
      ".cut-preview[height]",
    ],
    jigsaw: [jigsaw],
    "jigsaw-hint": [jigsaw, "coach.help", "[data-hinted]"],
    "jigsaw-turning": [() => Table.deal(page, "jigsaw:6x4,rotation,picture=market#k3f9"), pickPiece, "[data-choosing]"],
    "jigsaw-question": [jigsaw, () => page.run(() => document.querySelector(".spot").click()), "[data-choosing]"],
    "jigsaw-lid": [table({ showsLid: true }), ".lid[height]"],
    "jigsaw-sort": [jigsaw, "jigsaw.sort", ".swatches"],
    "jigsaw-trays": [jigsaw, pickPiece, "jigsaw.toTray", ".sheet"],
    "jigsaw-tray-name": [jigsaw, "jigsaw.sort", "jigsaw.newTray", ".sheet .line"],
    "jigsaw-won": [() => Table.deal(page, "jigsaw:2x2#k3f9", { moves: ["1@0,0;2@100,0;3@0,100;4@100,100"] }), ".win"],
    "jigsaw-finished": [at(`#/finished/${furniture.jigsaw}`), ".finished-jigsaw canvas[height]"],
    "records-jigsaw": [at("#/records/jigsaw")],
    "memory-5": [() => show("memory:5#k3f9")],
    "memory-32": [() => show("memory:32#k3f9", "1")],
    "memory-two": [forTwo],
    "memory-four": [() => show("memory:8,players=4,computers=4#k3f9", "1")],
    "memory-four-setup": [() => show("memory:8,players=4,computers=4#k3f9"), setup, ".seats"],
    "memory-setup": [forTwo, setup, ".sheet"],
    "memory-words": [() => show("memory:6,deck=words#k3f9", ...solution("memory:6,deck=words#k3f9").slice(0, 11))],
    deck: [...deck, "deck.addPair", ".pairs li"],
    "deck-list": [
      ...deck,
      "deck.paste",
      "textarea",
      () =>
        page.run(() => {
          const input = document.querySelector("textarea");
          input.value = "Word;Part;Meaning\ndog;n.;chien\ncat;n.;chat\nhen";
          input.dispatchEvent(new Event("input"));
        }),
      ".word-table",
    ],
    lock: [memory, "menu.title", "menu.more", "lock.title", ".menu small"],
    "child-setup": [memory, "menu.title", "menu.more", "lock.title", "child.title", ".sheet .switch"],
    child: [handOver(["hanoi", "sliding", "swap", "memory", "jigsaw"]), ".child-game"],
    "child-pictures": [handOver(["swap"]), ".thumbnail[height]"],
    "child-game": [handOver(["swap"]), () => page.tap("li:first-child .picture-choice"), ".board"],
    locked: [memory, set({ lockedTo: "#/memory" }), at("#/memory"), "[data-locked]"],
    memory: [memory],
    earlier: [memory, "menu.title", () => page.tap(".menu-item:nth-child(4)"), ".miniature .board"],
    help: [memory, "menu.title", "help.title", ".rules"],
    home: [hanoi, home, ".lead .board"],
    "home-photo": [swap, home, ".lead canvas"],
    settings: [home, "settings.title", ".sheet"],
    "more-settings": [home, "settings.title", "settings.more", ".sheet + .sheet"],
    data: [home, "settings.title", "data.title", ".sheet + .sheet"],
    about: [home, "settings.title", "about.title", ".sheet + .sheet"],
    privacy: [home, "settings.title", "about.title", "privacy.title", ".sheet + .sheet + .sheet"],
    daily: [at("#/daily")],
    path: [at("#/path/hanoi"), ".next-step .board"],
    "path-swap": [at("#/levels/swap"), ".next-step .board"],
    "path-challenges": [at("#/levels/sliding/challenges"), ".next-step .board"],
    challenge: [inSlot("hanoi", "challenge-30")],
    "drill-watch": [inSlot("hanoi", "learn-odd-watch"), "[data-hinted]"],
    "drill-marks": [inSlot("sliding", "learn-trap-marks"), "[data-hinted]"],
    "drill-wrong": [inSlot("sliding", "learn-pair-marks", "R", "D2"), '[data-tone="refusal"]'],
    "drill-alone": [inSlot("sliding", "learn-rows-alone")],
    "drill-won": [inSlot("hanoi", "learn-two-marks", "1-3"), () => page.press("1", "2", "3", "2"), ".win"],
    records: [at("#/records/hanoi")],
    "records-long": [at("#/records/hanoi"), chooseLongestSize],
    "records-swap": [at("#/records/swap")],
    stages: [at(`#/review/${furniture.sliding}`), "[data-hinted]"],
    review: [at(`#/review/${furniture.sliding}/moves`), "[data-slips]", "review.nextSlip", "[data-hinted]"],
    "review-memory": [at(`#/review/${furniture.memory}`), ".chart-line"],
    "calm-won": [calm, win],
    "calm-daily": [calm, at("#/daily")],
    "calm-path": [calm, at("#/learn/hanoi"), ".next-step .board"],
    "calm-table": [calm, () => show("memory:8,players=3#k3f9", ...solution("memory:8#k3f9").slice(0, 18)), ".pile i"],
    // This comes last, because a check may press its button and erase the furniture.
    erase: [home, "settings.title", "data.title", "data.erase", ".danger"],
  };
  async function arrive(steps) {
    if (await page.run(() => activity.releaseAnswers())) await page.settled();
    await page.adjust({ ...INTRODUCED, albumGame: "swap", calm: false, usualSide: 4, lockedTo: null });
    await page.run(() => document.querySelector(".toast")?.remove());
    for (const step of steps) {
      if (typeof step === "function") await step();
      else await (step in words ? page.choose(words[step]) : page.has(step));
    }
    await page.settled();
    await until(() =>
      page.run(() =>
        [...document.querySelectorAll(".stage canvas:not([hidden])")].every(
          (c) => c.clientWidth === 0 || c.hasAttribute("height"),
        ),
      ),
    );
  }
  return Object.entries(routes).map(([name, steps]) => ({
    name,
    arrive: () => arrive(steps).catch((cause) => Promise.reject(new Error(`${name}: ${cause.message}`, { cause }))),
  }));
}

/** A module that is still loading cannot be seen from the page, so `settled` is exact only once all are loaded. */
function loadModules(page) {
  const paths = readdirSync(join(ROOT, "ui"), { recursive: true }).filter((path) => path.endsWith(".js"));
  const load = async (paths) => void (await Promise.all(paths.map((path) => import(new URL(path, location.href)))));
  return page.run(load, paths);
}

/**
 * Yields each stop, or only those `wanted`, as its name and a function that shows it. Meanwhile the page's long timers
 * are held, so that no clock ticks and no toast goes while a check is looking.
 */
export async function* stops(page, furniture, language = "en", wanted = undefined) {
  const all = stopsOf(page, furniture, language);
  const unknown = wanted?.find((name) => !all.some((stop) => stop.name === name));
  if (unknown) throw new Error(`The tour has no stop called ${unknown}`);
  await page.watch();
  await loadModules(page);
  await page.run(() => activity.holdTimers(true));
  try {
    yield* all.filter(({ name }) => wanted?.includes(name) ?? true);
  } finally {
    await page.run(() => activity.releaseAnswers());
    await page.run(() => activity.holdTimers(false));
  }
}

/** Shows each stop in turn, or only those `wanted`, and yields its name. */
export async function* tour(page, furniture, language = "en", wanted = undefined) {
  for await (const { name, arrive } of stops(page, furniture, language, wanted)) {
    await arrive();
    yield name;
  }
}

/** Gives the faults that `check` finds on a tour, each with the name of its stop. */
export async function faultsOn(visits, check) {
  const faults = [];
  for await (const stop of visits) faults.push(...(await check()).map((fault) => `${stop}: ${fault}`));
  return [...new Set(faults)];
}
