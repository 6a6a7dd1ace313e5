// Every language has every sentence, and every sentence that the code asks for exists.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chooseLanguage, LANGUAGES, localeOf } from "../../ui/app/languages.js";
import { locale } from "../support/locales.js";
import { ROOT } from "../support/scratch.js";

const NUMBERS = [...Array(200).keys()];
const english = locale("en");
const source = (path) => readFileSync(join(ROOT, "ui", path), "utf8");
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

for (const language of Object.keys(LANGUAGES)) {
  test(`${language} has each key, placeholder and plural form`, () => {
    const messages = locale(language);
    assert.deepEqual(Object.keys(messages).sort(), Object.keys(english).sort());
    const rules = new Intl.PluralRules(language);
    const categories = rules.resolvedOptions().pluralCategories.sort();
    for (const [key, model] of Object.entries(english)) {
      const isPlural = typeof model !== "string";
      if (isPlural) assert.deepEqual(Object.keys(messages[key]).sort(), categories, key);
      for (const [form, text] of isPlural ? Object.entries(messages[key]) : [["other", messages[key]]]) {
        // A form for just one number may say it in a word, as Arabic's dual does.
        const isOneNumber = NUMBERS.filter((number) => rules.select(number) === form).length === 1;
        assert.deepEqual(
          placeholders(isPlural && isOneNumber ? `${text}{count}` : text),
          placeholders(model.other ?? model),
          key,
        );
      }
    }
  });
}

test("each file is on the list of languages", () => {
  assert.deepEqual(
    readdirSync(join(ROOT, "ui/locales")).sort(),
    Object.keys(LANGUAGES)
      .map((tag) => `${tag}.json`)
      .sort(),
  );
});

test("a language is chosen by the whole tag", () => {
  for (const [preferred, chosen] of [
    ["zh-CN", "zh-Hans"],
    ["zh", "zh-Hans"],
    ["zh-Hans-HK", "zh-Hans"],
    ["zh-TW ja", "ja"],
    ["zh-Hant-CN", "en"],
    ["hi-Latn de-CH", "de"],
    ["pt-PT", "pt-BR"],
    ["es-419", "es"],
    ["C fa ar_EG.UTF-8", "ar"],
    ["en-GB fr", "en"],
    ["xx", "en"],
  ]) {
    assert.equal(chooseLanguage(preferred.split(" ")), chosen, preferred);
  }
  assert.equal(chooseLanguage(["pt-PT"], ["pt-BR", "pt-PT"]), "pt-PT");
});

test("dates follow the player's region, in the Gregorian calendar", () => {
  const written = (language, ...preferred) =>
    new Date("2027-03-10").toLocaleDateString(localeOf(language, preferred), { dateStyle: "long", timeZone: "UTC" });
  assert.equal(written("en", "fa-IR", "en-GB"), "10 March 2027");
  assert.equal(written("en", "en-IR-u-ca-persian"), "March 10, 2027");
  assert.equal(written("ar", "ar-SA-u-ca-islamic"), "10 مارس 2027");
});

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
