// Holds the source to docs/architecture.md: who may name a game or a colour, and which way imports point.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./support/scratch.js";

/** A folder may import only from itself and from those before it. */
const LAYERS = [
  "art",
  "app",
  "widgets",
  "games",
  "play",
  "album",
  "review",
  "sheets",
  "screens",
  "self-test",
  "main.js",
];

function sources(folder, ending) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true }).filter((path) => ending.test(path));
  assert.ok(paths.length > 10, folder);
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
  const isNaming = (line) => name.test(words(line).replaceAll("in memory", ""));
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

test("only tokens.css and the art hold colours", () => {
  const colour = /#[\da-f]{3,8}\b(?![-\w])|\b(rgba?|hsla?|hwb|oklch|oklab)\(\s*[\d.]/i;
  const isChecked = (path) => /\.(css|js)$/.test(path) && path !== "styles/tokens.css";
  const lines = [...page].flatMap(([path, text]) => text.split("\n").map((line) => [path, line]));
  assert.deepEqual(
    lines.filter(([path, line]) => isChecked(path) && colour.test(line)),
    [],
  );
});

const play = sources("src-tauri/crates/play/src", /\.(rs|sql)$/);
const code = new Map(
  [...play].map(([path, text]) => [path, text.split(/#\[cfg\(.*\btest\b/)[0].replace(/^\s*\/\/.*$/gm, "")]),
);
const modulesOf = (path) => [...code.get(path).matchAll(/^(?:pub )?mod (\w+);/gm)].map(([, name]) => name);

/** The first name of each path that follows `prefix`, whether it is written alone or in a list in braces. */
function namesAfter(prefix, text) {
  const innermost = /(?<!^)\{[^{}]*\}/g;
  return text
    .split(prefix)
    .slice(1)
    .flatMap((rest) => {
      if (rest[0] !== "{") return rest.match(/^\w+/);
      const list = rest.slice(0, rest.indexOf(";")).replace(innermost, "").replace(innermost, "");
      return [...list.matchAll(/[{,]\s*(\w+)/g)].map(([, name]) => name);
    });
}

/** Lists each use of a sibling module that `list` does not name before the module that uses it. */
function arrowsPointingUp(folder, list) {
  const order = modulesOf(folder + list);
  const files = [...code].filter(([path]) => path.startsWith(folder) && path !== folder + list);
  return files.flatMap(([path, text]) => {
    const inside = path
      .slice(folder.length)
      .replace(/(\/mod)?\.\w+$/, "")
      .split("/");
    const escapes = [...text.matchAll(/(?:super::)+/g)].filter(([supers]) => supers.length / 7 >= inside.length);
    const isAllowed = (name) => order.includes(name) && order.indexOf(name) <= order.indexOf(inside[0]);
    const wrong = namesAfter(`crate::${folder.replace("/", "::")}`, text).filter((name) => !isAllowed(name));
    return [...wrong, ...escapes.map(([supers]) => supers)].map((name) => `${path} uses ${name}`);
  });
}

test("each module of the play crate uses only those listed before it, and nothing through the crate's root", () => {
  assert.deepEqual(arrowsPointingUp("", "lib.rs"), []);
  assert.deepEqual(arrowsPointingUp("features/", "mod.rs"), []);
});

test("the play crate names a game only in game_facts.rs and in the slots' own deals", () => {
  assert.deepEqual(
    namings(play, (path) => path === "game_facts.rs" || /^features\/.*slot\.rs$/.test(path)),
    [],
  );
});

test("no type of the play crate has more than 60 methods", () => {
  const counts = new Map();
  for (const [, type, body] of [...code.values()]
    .join("\n")
    .matchAll(/^impl(?:<[^\n]*?>)? (\w+)(?:<[^\n]*>)? \{$(.*?)^\}/gms)) {
    counts.set(type, (counts.get(type) ?? 0) + (body.match(/^ {4}(pub\S* )?(const )?fn /gm) ?? []).length);
  }
  assert.ok(counts.get("State") > 10);
  assert.deepEqual(
    [...counts].filter(([, count]) => count > 60),
    [],
  );
});

test("one accessor takes the state's lock, only a job has a budget to search with, and no quick command starts a job", () => {
  const holders = (files, pattern) => [...files].flatMap(([path, text]) => (text.match(pattern) ?? []).map(() => path));
  assert.deepEqual(holders(code, /\bstate\s*\.(try_)?lock\(/g), ["app/mod.rs"]);
  assert.deepEqual([...new Set(holders(code, /Budget::(un\w+|default)\(/g))], ["app/job.rs"]);
  assert.deepEqual(
    holders(code, /Connection::open(_with_flags)?\(/g),
    ["storage/opening.rs"],
    "one place sets the syncs",
  );
  const starters = new Set(holders(sources("src-tauri/src", /\.rs$/), /\.(reporting_)?job\(/g));
  assert.deepEqual([...starters].sort(), ["commands/declare.rs", "lifecycle.rs"]);
});
