// Every sentence that a player reads comes from `locales/`.

import { chooseLanguage, FALLBACK, localeOf, RIGHT_TO_LEFT } from "./languages.js";

/** @typedef {Record<string, string | Record<string, string>>} Messages */

const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @type {Messages} */
let messages = {};
/** @type {Messages | undefined} */
let fallback;
let isMirrored = false;
let language = FALLBACK;
/**
 * The first use of `Intl` is slow, so these are made only when they are needed.
 * @type {{ locale?: string, plurals?: Intl.PluralRules, numbers?: Intl.NumberFormat }}
 */
let formats = {};

/** This is the language with the system's region, and decides how dates and numbers are written. */
export function locale() {
  formats.locale ??= localeOf(language, navigator.languages);
  return formats.locale;
}

/** @param {number} count */
function pluralOf(count) {
  formats.plurals ??= new Intl.PluralRules(language);
  return formats.plurals.select(count);
}

/**
 * @param {string} language
 * @returns {Promise<Messages>}
 */
export async function messagesOf(language) {
  return (await fetch(`locales/${language}.json`)).json();
}

/** @param {Rust.Language} chosen */
export async function loadLanguage(chosen) {
  const wanted = chooseLanguage([...(chosen === "system" ? [] : [chosen]), ...navigator.languages]);
  messages = await messagesOf(wanted);
  [language, formats, isMirrored] = [wanted, {}, RIGHT_TO_LEFT.includes(wanted)];
  Object.assign(document.documentElement, { lang: language, dir: isMirrored ? "rtl" : "ltr" });
}

/**
 * A missing message falls back to English. No released language lacks one, so a blocking load does no harm.
 * @param {string} key
 */
function messageFor(key) {
  if (key in messages) return messages[key];
  if (!fallback) {
    const request = new XMLHttpRequest();
    request.open("GET", `locales/${FALLBACK}.json`, false);
    request.send();
    fallback = JSON.parse(request.responseText);
  }
  return fallback?.[key];
}

/**
 * Keeps a code, a size or a player's words from being reordered with the sentence around them.
 * @param {string} text
 */
function isolate(text) {
  return isMirrored || RIGHT_TO_LEFT_LETTER.test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * Removes the invisible direction marks from text that another program will read.
 * @param {string} text
 */
export const withoutMarks = (text) => text.replace(/[\u2066-\u2069]/g, "");

/**
 * Returns a message in the player's language. If it has plural forms, `params.count` picks one.
 * @param {string} key
 * @param {Record<string, string | number>} params
 */
export function t(key, params = {}) {
  const message = messageFor(key) ?? key;
  const text = typeof message === "string" ? message : (message[pluralOf(Number(params.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = params[name];
    return typeof value === "number" ? formatNumber(value) : isolate(String(value));
  });
}

/** @param {number} value */
export function formatNumber(value) {
  // Every locale writes these alike, and a launch is quicker without a formatter.
  if (Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
  formats.numbers ??= new Intl.NumberFormat(locale(), { maximumFractionDigits: 1 });
  return formats.numbers.format(value);
}

/** @param {Rust.Grid} grid */
export function formatGrid({ columns, rows }) {
  return isolate(t("size.grid", { columns, rows }));
}

/** @param {(string | number)[]} items */
export function formatList(items) {
  return items.map((item) => isolate(String(item))).join(t("list.separator"));
}

/**
 * Writes a time as a stopwatch shows it, such as 4:07 or 1:04:07.
 * @param {number} milliseconds
 */
export function formatClock(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, at) => String(part).padStart(at === 0 ? 1 : 2, "0")).join(":");
}

/**
 * Writes a finished game's time, with tenths of a second if it is under a minute.
 * @param {number} milliseconds
 */
export function formatTime(milliseconds) {
  if (milliseconds >= 60_000) return formatClock(milliseconds);
  return t("unit.seconds", { seconds: Math.floor(milliseconds / 100) / 10 });
}

/**
 * Writes a time to the millisecond, such as 7.042 or 1:07.042.
 * @param {number} milliseconds
 */
export function formatExactTime(milliseconds) {
  const [minutes, seconds] = [formatClock(milliseconds).slice(0, -2), (milliseconds % 60_000) / 1000];
  const digits = {
    minimumFractionDigits: 3,
    minimumIntegerDigits: milliseconds < 60_000 ? 1 : 2,
  };
  return (milliseconds < 60_000 ? "" : minutes) + seconds.toLocaleString(locale(), digits);
}

/** @param {number} moves */
export function formatOverPar(moves) {
  const options = /** @type {const} */ ({ signDisplay: "exceptZero", maximumFractionDigits: 1 });
  return isolate(moves.toLocaleString(locale(), options).replace("-", "−"));
}

/**
 * @param {string} date It has the form `YYYY-MM-DD`.
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function formatDay(date, parts = { day: "numeric", month: "long" }) {
  return new Date(date).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
}

/** @param {number} milliseconds They count from the start of 1970. */
export const formatDate = (milliseconds) =>
  new Date(milliseconds).toLocaleDateString(locale(), { dateStyle: "medium" });

/** @param {number} milliseconds They count from the start of 1970. */
export function formatMoment(milliseconds) {
  return new Date(milliseconds).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** @param {unknown} error It is a `Failure` from Rust, or anything that was thrown. */
export function describeError(error) {
  const { code, params } = /** @type {Rust.Failure} */ (Object(error));
  const keys = [params?.rule && `error.${code}.${params.rule}`, code && `error.${code}`];
  const key = keys.find((key) => key && messageFor(key));
  return key ? t(key, params) : t("error.unexpected", { reason: String(error) });
}
