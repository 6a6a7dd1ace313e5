// Holds the source to docs/architecture.md: who may name a game, and which way imports point.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./support/scratch.js";

/** A folder may import only from itself and from those before it. */
const LAYERS = ["art", "app", "widgets", "games", "play", "album", "review", "sheets", "screens", "main.js"];

function sources(folder, ending) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true }).filter((path) => ending.test(path));
  assert.ok(paths.length > 20, folder);
  return new Map(paths.map((path) => [path, readFileSync(join(ROOT, folder, path), "utf8")]));
}

const page = sources("ui", /\.(js|ts|css|html)$/);
const games = page
  .get("games/types.d.ts")
  .match(/type Kind = (.*);/)[1]
  .match(/\w+/g);

/** Lines that name a game, as a word or as a part of a name. */
function namings(files, isAllowed) {
  const name = new RegExp(`\\b(${[...games, "fifteen"].join("|")})\\b`, "i");
  const words = (line) => line.replace(/[a-z](?=[A-Z])/g, "$& ").replaceAll("_", " ");
  const isNaming = (line) => name.test(words(line.replaceAll("open_in_memory", "")));
  const checked = [...files].filter(([path]) => !isAllowed(path));
  return checked.flatMap(([path, text]) =>
    text
      .split("\n")
      .filter(isNaming)
      .map((line) => `${path}: ${line.trim()}`),
  );
}

/** Static, dynamic and type imports alike. */
const imports = new Map(
  [...page].map(([path, text]) => {
    const named = [...text.matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)].map(([, target]) =>
      join(dirname(path), target),
    );
    return [path, named.map((target) => (page.has(target) ? target : target.replace(/\.js$/, ".d.ts")))];
  }),
);

test("the page names a game only in ui/games, and each game's folder only its own", () => {
  assert.deepEqual(
    namings(page, (path) => path.startsWith("games/")),
    [],
  );
  for (const game of games) {
    assert.ok(existsSync(join(ROOT, "ui/games", game, "art.svg")), game);
    const reaching = [...imports].filter(([, targets]) =>
      targets.some((target) => target.startsWith(`games/${game}/`)),
    );
    assert.deepEqual(
      reaching.map(([path]) => path).filter((path) => !path.startsWith(`games/${game}/`)),
      ["games/index.js"],
    );
  }
});

test("the play crate names a game only in modes", () => {
  assert.deepEqual(
    namings(sources("src-tauri/crates/play/src", /\.(rs|sql)$/), (path) => path.startsWith("modes/")),
    [],
  );
});

test("every import is a literal path that points down the layers", () => {
  const layer = (path) => LAYERS.indexOf(path.split("/")[0]);
  for (const [path, targets] of imports) {
    assert.doesNotMatch(page.get(path), /\bimport\((?!")/, path);
    for (const target of targets) {
      assert.ok(page.has(target) && layer(target) >= 0 && layer(target) <= layer(path), `${path} imports ${target}`);
    }
  }
});

test("no module imports in a cycle", () => {
  const cleared = new Set();
  function visit(path, chain) {
    assert.ok(!chain.includes(path), [...chain, path].join(" > "));
    if (cleared.has(path)) return;
    for (const target of imports.get(path) ?? []) visit(target, [...chain, path]);
    cleared.add(path);
  }
  for (const path of imports.keys()) visit(path, []);
});

test("only core.js calls Rust", () => {
  const callers = [...page].filter(([path, text]) => path.endsWith(".js") && text.includes("__TAURI__"));
  assert.deepEqual(
    callers.map(([path]) => path),
    ["app/core.js"],
  );
});
