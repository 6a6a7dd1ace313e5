// Every sentence that a player reads comes from `locales/`.

/** Each language in its own words. */
export const LANGUAGES = { en: "English", fr: "Français", ja: "日本語", pl: "Polski", ru: "Русский" };

/** @type {Record<string, string | Record<string, string>>} */
let messages = {};
/** The language with the system's region, which decides how dates and numbers are written. */
export let locale = "en";
let plurals = new Intl.PluralRules("en");
let numbers = new Intl.NumberFormat("en");

/**
 * @param {string} language
 * @returns {Promise<typeof messages>}
 */
export async function messagesOf(language) {
  return (await fetch(`locales/${language}.json`)).json();
}

/** @param {Rust.Language} chosen */
export async function loadLanguage(chosen) {
  const wanted = chosen === "system" ? navigator.languages.map((tag) => tag.split("-")[0]) : [chosen];
  const language = wanted.find((tag) => tag in LANGUAGES) ?? "en";
  messages = await messagesOf(language);
  locale = navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ?? language;
  plurals = new Intl.PluralRules(language);
  numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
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
  return new Intl.ListFormat(locale, { style: "narrow" }).format(items.map(String));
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

/**
 * A finished game's time: to a tenth of a second while it is under a minute.
 * @param {number} milliseconds
 */
export function formatTime(milliseconds) {
  return (milliseconds < 60_000 ? formatSeconds : formatClock)(milliseconds);
}

/**
 * To the millisecond: 7.042, or 1:07.042.
 * @param {number} milliseconds
 */
export function formatExactTime(milliseconds) {
  const [minutes, seconds] = [formatClock(milliseconds).slice(0, -2), (milliseconds % 60_000) / 1000];
  const digits = {
    minimumFractionDigits: 3,
    minimumIntegerDigits: milliseconds < 60_000 ? 1 : 2,
    numberingSystem: "latn",
  };
  return (milliseconds < 60_000 ? "" : minutes) + seconds.toLocaleString(locale, digits);
}

/** @param {number} moves */
export function formatOverPar(moves) {
  const options = /** @type {const} */ ({ signDisplay: "exceptZero", maximumFractionDigits: 1 });
  return moves.toLocaleString(locale, options).replace("-", "−");
}

/**
 * @param {string} date as `YYYY-MM-DD`
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function formatDay(date, parts = { day: "numeric", month: "long" }) {
  return new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/** @param {number} milliseconds since 1970 */
export function formatMoment(milliseconds) {
  return new Date(milliseconds).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** @param {unknown} error a `Failure` from Rust, or anything that was thrown */
export function describeError(error) {
  const { code, params } = /** @type {Rust.Failure} */ (Object(error));
  const key = [`error.${code}.${params?.rule}`, `error.${code}`].find((key) => key in messages);
  return key ? t(key, params) : t("error.unexpected", { reason: String(error) });
}
