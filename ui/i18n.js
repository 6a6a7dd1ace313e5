// Every sentence that a player reads comes from `locales/`.

/** @import { Failure, Language } from "./types.js" */

/** Each language in its own words. */
export const LANGUAGES = { en: "English" };

/** @type {Record<string, string | Record<string, string>>} */
let messages = {};
let plurals = new Intl.PluralRules("en");
let numbers = new Intl.NumberFormat("en");

/** @param {Language} chosen */
export async function loadLanguage(chosen) {
  const wanted = chosen === "system" ? navigator.languages.map((tag) => tag.split("-")[0]) : [chosen];
  const language = wanted.find((tag) => tag in LANGUAGES) ?? "en";
  messages = await (await fetch(`locales/${language}.json`)).json();
  plurals = new Intl.PluralRules(language);
  numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
  document.documentElement.lang = language;
}

/**
 * A message with plural forms picks one by `count`.
 * @param {string} key
 * @param {Record<string, string | number>} params
 */
export function t(key, params = {}) {
  const message = messages[key] ?? key;
  const text = typeof message === "string" ? message : (message[plurals.select(Number(params.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = params[name];
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/** @param {number} value */
export function formatNumber(value) {
  return numbers.format(value);
}

/** @param {(string | number)[]} items */
export function formatList(items) {
  return new Intl.ListFormat(document.documentElement.lang, { style: "narrow" }).format(items.map(String));
}

/**
 * As a stopwatch shows it: 4:07, or 1:04:07.
 * @param {number} milliseconds
 */
export function formatClock(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, at) => String(part).padStart(at === 0 ? 1 : 2, "0")).join(":");
}

/** @param {number} milliseconds */
export function formatSeconds(milliseconds) {
  return t("unit.seconds", { seconds: Math.floor(milliseconds / 100) / 10 });
}

/** @param {unknown} error a `Failure` from Rust, or anything that was thrown */
export function describeError(error) {
  const { code, params } = /** @type {Failure} */ (Object(error));
  return `error.${code}` in messages ? t(`error.${code}`, params) : t("error.unexpected", { reason: String(error) });
}
