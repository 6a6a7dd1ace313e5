// Every language has every sentence, and every sentence that the code asks for exists.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LANGUAGES } from "../../ui/app/i18n.js";
import { ROOT } from "../support/scratch.js";
import { locale } from "../support/tour.js";

const english = locale("en");
const source = (path) => readFileSync(join(ROOT, "ui", path), "utf8");
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

for (const language of Object.keys(LANGUAGES)) {
  test(`${language} has each key, placeholder and plural form`, () => {
    const messages = locale(language);
    assert.deepEqual(Object.keys(messages).sort(), Object.keys(english).sort());
    const categories = new Intl.PluralRules(language).resolvedOptions().pluralCategories.sort();
    for (const [key, model] of Object.entries(english)) {
      const isPlural = typeof model !== "string";
      if (isPlural) assert.deepEqual(Object.keys(messages[key]).sort(), categories, key);
      for (const text of isPlural ? Object.values(messages[key]) : [messages[key]]) {
        assert.deepEqual(placeholders(text), placeholders(model.other ?? model), key);
      }
    }
  });
}

test("each key that the page names exists", () => {
  const scripts = readdirSync(join(ROOT, "ui"), { recursive: true }).filter((path) => path.endsWith(".js"));
  const groups = new Set(Object.keys(english).map((key) => key.split(".")[0]));
  const keys = scripts.flatMap((path) => [...source(path).matchAll(/"((\w+)\.[\w.]+)"/g)]);
  const named = keys.filter(([, , group]) => groups.has(group)).map(([, key]) => key);
  assert.ok(named.length > 150);
  assert.deepEqual(
    named.filter((key) => !(key in english)),
    [],
  );
});

test("each of Rust's errors and reasons has a sentence that uses only its parameters", () => {
  const types = ["app/types.d.ts", "games/types.d.ts"].flatMap((path) => source(path).split(/^type /m));
  for (const [group, name] of [
    ["error", /^\w*Error /],
    ["reason", /^Reason /],
    ["fault", /^Fault /],
  ]) {
    const cases = [
      ...types
        .filter((type) => name.test(type))
        .join()
        .matchAll(/"code": "(\w+)"(?:, "params": \{([^}]*)\})?/g),
    ];
    assert.ok(cases.length > 8);
    for (const [, code, params = ""] of cases) {
      assert.ok(english[`${group}.${code}`], `${group}.${code}`);
      for (const used of placeholders(english[`${group}.${code}`].other ?? english[`${group}.${code}`]))
        assert.match(params, new RegExp(`\\b${used.slice(1, -1)}:`));
    }
  }
});
